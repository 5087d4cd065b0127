// Package signing rebuilds what AWS Signature Version 4 and OAuth 1.0 hash,
// from a request that is already signed. It needs no secret, and only ever
// parses the request.
package signing

import (
	"strconv"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/host"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/locale"
)

// Request is an HTTP request as it was sent.
type Request struct {
	Method, Scheme, Path, Query, Body string

	headers  []pair // names in lower case
	bodyFile string // curl would have read the body from it

	// The parameters are decoded once, when they are first needed.
	params *pairList
	oauth  *oauthParams
}

type pair struct{ name, value string }

// Step is one stage of building a canonical form.
type Step struct {
	Key        string // of its title
	Sent, Text string // Sent is what Text was made from, where that differs
}

// Canonical is what a signer hashes, and how it came about.
type Canonical struct {
	Text, StringToSign string
	Steps              []Step
}

// Parse reads raw HTTP, a curl command, the output of curl -v or a URL.
func Parse(text string) (*Request, *locale.Error) {
	text = strings.TrimLeft(text, " \t\r\n\uFEFF")
	r, err := parseAsTyped(text)
	if err != nil {
		if head, rest, found := cutCurlTrace(text); found {
			r, err = parseCurlTrace(text, head, rest)
		}
	}
	if err != nil {
		return nil, err
	}
	if r.isSignedForGoogle() {
		return nil, badRequest("error.request.goog4")
	}
	return r, nil
}

func parseAsTyped(text string) (*Request, *locale.Error) {
	if start, found := curlArgumentsStart(text); found {
		return parseCurl(text, start)
	}
	u := urlparts.Split(text[:ascii.Until(text, 0, " \t\r\n")])
	if link := strings.TrimSpace(text); u.IsAbsolute() && u.Host.Present() && !strings.Contains(link, "\n") {
		r := &Request{Method: "GET"}
		r.setURL(link)
		return r, nil
	}
	return parseHTTP(text)
}

func (r *Request) isSignedForGoogle() bool {
	authorization, _ := r.header("authorization")
	_, inQuery := r.queryValue("X-Goog-Algorithm")
	return inQuery || strings.HasPrefix(authorization, "GOOG4-")
}

// queryValue looks up one parameter without decoding the others.
func (r *Request) queryValue(name string) (value string, found bool) {
	for param := range strings.SplitSeq(r.Query, "&") {
		if ascii.At(param, len(name)) == '=' && ascii.HasPrefixFold(param, name) {
			return percent.Unescape(param[len(name)+1:], true), true
		}
	}
	return "", false
}

// signsBody reports whether the signature depends on the bytes of the body.
func (r *Request) signsBody() bool {
	authorization, _ := r.header("authorization")
	credential, isPresigned := r.queryValue("X-Amz-Credential")
	if !isPresigned && !strings.HasPrefix(authorization, "AWS4-") {
		contentType, _ := r.header("content-type")
		return ascii.HasPrefixFold(contentType, formType)
	}
	_, hashInHeader := r.header("x-amz-content-sha256")
	_, hashInQuery := r.queryValue("x-amz-content-sha256")
	return !hashInHeader && !hashInQuery && !strings.Contains(credential, "/s3")
}

func badRequest(key string, args ...string) *locale.Error {
	return locale.NewError("bad-request", key, args...)
}

// setURL takes the target from a whole URL, and the host too unless a header gave it.
// The host is in lower case, as browsers send it.
func (r *Request) setURL(text string) {
	u := urlparts.Split(text)
	r.Scheme, r.Path, r.Query = strings.ToLower(u.Of(u.Scheme)), u.Of(u.Path), u.Of(u.Query)
	if u.Of(u.Host) != "" {
		r.setDefault("host", strings.ToLower(hostHeader(&u)))
	}
}

func hostHeader(u *urlparts.URL) string {
	name := u.Of(u.Host)
	if !ascii.All(name, isASCII) {
		if punycode, err := host.ToASCII(name); err == nil {
			name = punycode
		}
	}
	if port := u.Of(u.Port); port != "" {
		name += ":" + port
	}
	return withoutDefaultPort(name, strings.ToLower(u.Of(u.Scheme)))
}

func isASCII(c byte) bool { return c < 0x80 }

func withoutDefaultPort(host, scheme string) string {
	if scheme == "http" {
		return strings.TrimSuffix(host, ":80")
	}
	return strings.TrimSuffix(host, ":443")
}

func (r *Request) addHeader(name, value string) {
	r.headers = append(r.headers, pair{strings.ToLower(strings.TrimSpace(name)), strings.Trim(value, " \t")})
}

func (r *Request) setDefault(name, value string) {
	if _, found := r.header(name); !found {
		r.addHeader(name, value)
	}
}

func (r *Request) header(name string) (value string, found bool) { return lookup(r.headers, name) }

func lookup(pairs []pair, name string) (value string, found bool) {
	for _, p := range pairs {
		if strings.EqualFold(p.name, name) {
			return p.value, true
		}
	}
	return "", false
}

// DeclaredLength is the Content-Length, or -1 if there is none.
func (r *Request) DeclaredLength() int {
	value, _ := r.header("content-length")
	if n, err := strconv.Atoi(value); err == nil && n >= 0 {
		return n
	}
	return -1
}

// queryParams are the parameters that SigV4 signs.
func (r *Request) queryParams() *pairList {
	if r.params == nil {
		r.params = formPairs(r.Query)
	}
	return r.params
}
