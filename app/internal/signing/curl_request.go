package signing

import (
	"cmp"
	"encoding/base64"
	"strconv"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/locale"
)

// request builds what curl would send.
func (c *curlCommand) request() (*Request, *locale.Error) {
	if c.switches["crlf"] {
		return nil, unreadOption("crlf")
	}
	method, err := c.impliedMethod()
	if err != nil {
		return nil, err
	}
	u, err := c.url()
	if err != nil {
		return nil, err
	}
	r := &Request{Method: cmp.Or(c.values["request"], method), Scheme: strings.ToLower(u.Of(u.Scheme))}
	if r.Path, r.Query, err = c.target(&u); err != nil {
		return nil, err
	}
	if method == "POST" && c.unknownData == "" {
		r.Body = c.data.String()
	}
	r.bodyFile = cmp.Or(c.values["upload-file"], c.unknownData)
	c.writeHeaders(r, &u, method)
	if err := c.checkSignedHeaders(r); err != nil {
		return nil, err
	}
	return r, nil
}

// impliedMethod is the method without -X. curl refuses options that imply two.
func (c *curlCommand) impliedMethod() (string, *locale.Error) {
	method, chosenBy := "GET", ""
	for _, choice := range []struct {
		isMade         bool
		option, method string
	}{
		{c.switches["head"], "--head", "HEAD"},
		{c.values["upload-file"] != "", "--upload-file", "PUT"},
		{c.isForm, "--form", "POST"},
		{c.hasData && !c.switches["get"], "--data", "POST"},
	} {
		if choice.isMade && chosenBy != "" {
			return "", badRequest("error.curl.conflict", chosenBy, choice.option)
		} else if choice.isMade {
			method, chosenBy = choice.method, choice.option
		}
	}
	return method, nil
}

func (c *curlCommand) writeHeaders(r *Request, u *urlparts.URL, impliedMethod string) {
	hasHost := false
	r.headers = c.headers[:0] // filtered in place
	for _, h := range c.headers {
		if h.name != "host" || !hasHost { // curl sends only the first
			r.addHeader(h.name, h.value)
		}
		hasHost = hasHost || h.name == "host"
	}
	offer := func(name, value string) {
		if value != "" && !c.removed[name] {
			r.setDefault(name, value)
		}
	}
	offer("host", hostHeader(u))
	offer("authorization", c.authorization(u))
	offer("user-agent", c.values["user-agent"]) // the default has curl's version, which is not known
	offer("referer", strings.TrimSuffix(c.values["referer"], ";auto"))
	offer("cookie", strings.Join(c.cookies, ";"))
	if bytes := c.values["range"]; bytes != "" && (impliedMethod == "GET" || impliedMethod == "HEAD") {
		if !strings.Contains(bytes, "-") {
			bytes += "-"
		}
		offer("range", "bytes="+bytes)
	}
	if c.isJSON {
		offer("content-type", "application/json")
		offer("accept", "application/json")
	}
	offer("accept", "*/*")
	if impliedMethod == "POST" && c.hasData {
		offer("content-type", formType)
		if r.bodyFile == "" && !r.isChunked() {
			offer("content-length", strconv.Itoa(len(r.Body)))
		}
	}
}

func (c *curlCommand) authorization(u *urlparts.URL) string {
	_, authority, _ := strings.Cut(u.Text[:u.Host.Start], "//")
	user := cmp.Or(c.values["user"], percent.Unescape(strings.TrimSuffix(authority, "@"), false))
	switch {
	case c.switches["digest"], c.switches["ntlm"], c.switches["negotiate"], c.switches["anyauth"]:
	case c.values["oauth2-bearer"] != "":
		return "Bearer " + c.values["oauth2-bearer"]
	case strings.Contains(user, ":"):
		return "Basic " + base64.StdEncoding.EncodeToString([]byte(user))
	}
	return ""
}

// checkSignedHeaders refuses a header that the result depends on, if its value cannot be known.
func (c *curlCommand) checkSignedHeaders(r *Request) *locale.Error {
	authorization, _ := r.header("authorization")
	scheme, list, _ := strings.Cut(authorization, " ")
	fields := commaPairs(list)
	inHeader, _ := fields.lookup("SignedHeaders")
	inQuery, _ := r.queryValue("X-Amz-SignedHeaders")
	signed := ascii.WordsOf(strings.ToLower(strings.ReplaceAll(inHeader+";"+inQuery, ";", " ")))
	if c.isForm && signed["content-type"] { // curl adds its boundary to it
		return unreadOption("form")
	}
	for _, name := range []string{"host", "x-amz-date", "x-amz-content-sha256"} {
		signed[name] = true
	}
	if _, hasAmzDate := r.header("x-amz-date"); !hasAmzDate && inHeader != "" {
		signed["date"] = true
	}
	if inHeader+inQuery == "" && c.hasData { // OAuth signs a body by its type
		signed["content-type"] = true
	}
	if inQuery == "" && hasSignedVariable(scheme, fields) {
		signed["authorization"] = true
	}
	for _, h := range c.variableHeaders {
		if signed[h.name] {
			return variableError(h.value)
		}
	}
	return nil
}

// hasSignedVariable lets a variable stand for the access key or the signature, which are not hashed.
func hasSignedVariable(scheme string, fields *pairList) bool {
	isVariable := func(text string) bool {
		return strings.ContainsAny(text, "$`") || strings.Count(text, "%") > percent.Count(text)
	}
	for field := range fields.all {
		switch field.name {
		case "Signature", "oauth_signature", "realm":
			continue
		case "Credential":
			if _, scope, found := strings.Cut(field.value, "/"); found {
				field.value = scope
			}
		}
		if isVariable(field.name) || isVariable(field.value) {
			return true
		}
	}
	return isVariable(scheme)
}
