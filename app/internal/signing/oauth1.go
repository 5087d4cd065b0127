package signing

import (
	"cmp"
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

const formType = "application/x-www-form-urlencoded"

// OAuth1 builds the signature base string of RFC 5849 section 3.4.1.
func OAuth1(r *Request) (Canonical, *locale.Error) {
	host, _ := r.header("host")
	if host == "" {
		return Canonical{}, missing("error.request.host")
	}
	params := formPairs(r.Query)
	if contentType, _ := r.header("content-type"); strings.HasPrefix(strings.ToLower(contentType), formType) {
		if r.bodyFile != "" {
			return Canonical{}, missing("error.curl.file", locale.Excerpt(r.bodyFile))
		}
		body := r.Body
		if r.DeclaredLength() < 0 { // a form writes its own line breaks as escapes
			body = strings.TrimRight(body, "\r\n")
		}
		params = append(params, formPairs(body)...)
	}
	authorization, _ := r.header("authorization")
	if scheme, list, _ := strings.Cut(authorization, " "); strings.EqualFold(scheme, "OAuth") {
		for _, p := range commaPairs(list) {
			if p.name != "realm" {
				params = append(params, pair{percent.Unescape(p.name, false), percent.Unescape(p.value, false)})
			}
		}
	}

	method := strings.ToUpper(r.Method)
	uri := r.Scheme + "://" + withoutDefaultPort(strings.ToLower(host), r.Scheme) + cmp.Or(r.Path, "/")
	normalized := canonicalQuery(params, "oauth_signature")
	escapedURI, escapedParams := percent.Strict.Escape(uri), percent.Strict.Escape(normalized)
	return Canonical{
		Text: percent.Strict.Escape(method) + "&" + escapedURI + "&" + escapedParams,
		Steps: []Step{
			{Key: "step.method", Text: method},
			{Key: "step.base-uri", Sent: uri, Text: escapedURI},
			{Key: "step.params", Text: normalized},
			{Key: "step.params-again", Text: escapedParams},
		},
	}, nil
}
