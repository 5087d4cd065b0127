package signing

import (
	"cmp"
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

const formType = "application/x-www-form-urlencoded"

// OAuth1 builds the signature base string of RFC 5849 section 3.4.1.
// The step with the parameters encoded once may stop after stepBytes.
func OAuth1(r *Request, stepBytes int) (Canonical, *locale.Error) {
	host, _ := r.header("host")
	if host == "" {
		return Canonical{}, missing("error.request.host")
	}
	if hasFormBody(r) && r.bodyFile != "" {
		return Canonical{}, missing("error.curl.file", locale.Excerpt(r.bodyFile))
	}
	params, _, _ := oauthParams(r)
	method := strings.ToUpper(r.Method)
	uri := r.Scheme + "://" + withoutDefaultPort(strings.ToLower(host), r.Scheme) + cmp.Or(r.Path, "/")
	sorted := sortQuery(params, "oauth_signature")

	var base, normalized strings.Builder
	base.Grow(percent.Strict.EscapedLength(method) + percent.Strict.EscapedLength(uri) + sorted.roomTwice() + len("&&"))
	normalized.Grow(min(sorted.room(), stepBytes))
	for _, part := range []string{method, uri} {
		percent.Strict.EscapeInParts(part, func(escaped string) { base.WriteString(escaped) })
		base.WriteByte('&')
	}
	sorted.writeTo(func(part string) {
		base.WriteString(percent.Strict.Escape(part))
		if normalized.Len() < stepBytes {
			normalized.WriteString(part)
		}
	})
	escaped := strings.SplitN(base.String(), "&", 3)
	escapedURI, escapedParams := escaped[1], escaped[2]
	return Canonical{
		Text: base.String(),
		Steps: []Step{
			{Key: "step.method", Text: method},
			{Key: "step.base-uri", Sent: uri, Text: escapedURI},
			{Key: "step.params", Text: normalized.String()},
			{Key: "step.params-again", Text: escapedParams},
		},
	}, nil
}

func hasFormBody(r *Request) bool {
	contentType, _ := r.header("content-type")
	return strings.HasPrefix(strings.ToLower(contentType), formType)
}

// oauthParams lists the request's own parameters, of the query and of a form
// body, and then those of the Authorization header, whose realm is none.
func oauthParams(r *Request) (params *pairList, own int, hasRealm bool) {
	params = formPairs(r.Query, formBody(r))
	own = params.count()
	authorization, _ := r.header("authorization")
	scheme, list, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "OAuth") {
		return params, own, false
	}
	inHeader := commaPairs(list)
	params.grow(inHeader.count(), inHeader.text.Len())
	for p := range inHeader.all {
		if p.name == "realm" {
			hasRealm = true
		} else {
			params.add(pair{percent.Unescape(p.name, false), percent.Unescape(p.value, false)})
		}
	}
	return params, own, hasRealm
}

func formBody(r *Request) string {
	switch {
	case !hasFormBody(r):
		return ""
	case r.DeclaredLength() < 0: // a form writes its own line breaks as escapes
		return strings.TrimRight(r.Body, "\r\n")
	}
	return r.Body
}
