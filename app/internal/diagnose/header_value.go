package diagnose

import (
	"iter"
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

var headerValue = rule{"header-value", headers, always, checkHeaderValue}

func checkHeaderValue(s *subject) {
	if s.link.Role == source.OAuthHeader {
		for p := range headerParams(s.text, len("OAuth "), ",") {
			checkOAuthValue(s, p)
		}
		return
	}
	hasExtended := strings.Contains(strings.ToLower(s.text), "filename*=")
	for p := range headerParams(s.text, 0, ";") {
		switch strings.ToLower(s.of(p.Name)) {
		case "filename":
			checkFilename(s, p, hasExtended)
		case "filename*":
			checkExtendedFilename(s, p.Value)
		}
	}
}

// headerParams yields name=value pairs. A value keeps its quotes.
func headerParams(text string, i int, separator string) iter.Seq[urlparts.Param] {
	return func(yield func(urlparts.Param) bool) {
		for ; i < len(text); i++ {
			start := ascii.Skip(text, i, ascii.IsSpace)
			i = ascii.Until(text, start, "="+separator)
			if ascii.At(text, i) != '=' {
				continue
			}
			name, from := between(start, i), i+1
			if ascii.At(text, from) == '"' {
				from = ascii.Until(text, from+1, `"`)
			}
			end := ascii.Until(text, from, separator)
			if !yield(urlparts.Param{Name: name, Value: between(i+1, max(i+1, ascii.SkipBack(text, end, ascii.IsSpace)))}) {
				return
			}
			i = end
		}
	}
}

const utf8Prefix = "UTF-8''"

// checkFilename follows RFC 6266: a token or a quoted string, in ASCII.
func checkFilename(s *subject, p urlparts.Param, hasExtended bool) {
	typed := s.of(p.Value)
	name := strings.Trim(typed, `"`)
	decoded := percent.Unescape(name, false)
	switch {
	case !wtf8.IsASCII(name) && !hasExtended:
		s.flag(Warning, p.Span()).say("header-value.filename").edit("fix.extended-filename", p.Span(), "filename*="+utf8Prefix+percent.Strict.Encode(name, charset.UTF8))
	case !wtf8.IsASCII(decoded) && utf8.ValidString(decoded) && !hasExtended:
		s.flag(Warning, p.Span()).say("header-value.escaped").edit("fix.extended-filename", p.Span(), "filename*="+utf8Prefix+percent.Strict.Escape(decoded))
	case name == typed && strings.ContainsAny(name, " ,()[]@:/?={}"):
		s.flag(Warning, p.Value).say("header-value.unquoted").edit("fix.quote-name", p.Value, `"`+name+`"`)
	}
}

// The attr-char of RFC 8187.
var extendedValue = percent.Custom("", "!#$&+-.^_`|~", false)

func checkExtendedFilename(s *subject, value span) {
	typed := strings.Trim(s.of(value), `"`)
	prefix, name := utf8Prefix, typed
	if parts := strings.SplitN(typed, "'", 3); len(parts) == 3 && ascii.All(parts[0], ascii.IsName) {
		prefix, name = typed[:len(typed)-len(parts[2])], strings.Trim(parts[2], `"`)
	}
	isRight := prefix+name == s.of(value) && strings.Count(name, "%") == percent.Count(name) &&
		ascii.All(name, func(c byte) bool { return c == '%' || extendedValue.Keeps(c) })
	if !isRight && name != "" {
		s.flag(Warning, value).say("header-value.extended").edit("fix.extended-filename", value, prefix+percent.Strict.Escape(percent.Unescape(name, false)))
	}
}

// checkOAuthValue follows RFC 5849, section 3.5.1. The realm alone is not escaped.
func checkOAuthValue(s *subject, p urlparts.Param) {
	typed := strings.Trim(s.of(p.Value), `"`)
	plain := percent.Unescape(typed, false)
	isSignature := s.of(p.Name) == "oauth_signature" && !strings.Contains(s.text, "PLAINTEXT")
	if isSignature {
		plain = percent.Unescape(plain, false) // base64 has no %, so what is left was escaped twice
	}
	if right := percent.Strict.Escape(plain); !strings.EqualFold(right, typed) && s.of(p.Name) != "realm" {
		s.flag(Warning, p.Value).say("header-value.oauth", s.of(p.Name)).edit("fix.encode-value", p.Value, `"`+right+`"`)
	}
}
