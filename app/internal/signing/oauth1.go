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
	params := r.oauthParams().all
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
		switch part { // millions of small copies would outrun the collector
		case "&":
			base.WriteString("%26")
		case "=":
			base.WriteString("%3D")
		default:
			base.WriteString(percent.Strict.Escape(part))
		}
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

type oauthParams struct {
	all      *pairList // the request's own, of the query and of a form body, and then the Authorization header's
	own      int
	hasRealm bool // which is no parameter
}

func (r *Request) oauthParams() *oauthParams {
	if r.oauth != nil {
		return r.oauth
	}
	all := formPairs(r.Query, formBody(r))
	r.oauth = &oauthParams{all: all, own: all.count()}
	authorization, _ := r.header("authorization")
	scheme, list, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "OAuth") {
		return r.oauth
	}
	inHeader := commaPairs(list)
	all.grow(inHeader.count(), inHeader.text.Len())
	for p := range inHeader.all {
		if p.name == "realm" {
			r.oauth.hasRealm = true
		} else {
			all.add(pair{percent.Unescape(p.name, false), percent.Unescape(p.value, false)})
		}
	}
	return r.oauth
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
