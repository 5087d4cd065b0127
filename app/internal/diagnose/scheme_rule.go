package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/urlparts"
)

var schemeRule = rule{"scheme-rule", links, always, checkSchemeRule}

var schemeChecks = map[scheme.Kind]func(*subject){
	scheme.Payment: checkPayment, scheme.Mail: checkMail, scheme.Phone: checkPhone, scheme.Message: checkPhone,
	scheme.OneTimePassword: checkOneTimePassword, scheme.File: checkFile, scheme.Data: checkData,
	scheme.Connection: checkConnection, scheme.JDBC: checkConnection,
}

func checkSchemeRule(s *subject) {
	u := &s.url
	if u.Known.RefusesSlashes && u.Host.Present() {
		at := between(u.Scheme.End+1, u.Scheme.End+len("://"))
		s.breach(Warning, at, "scheme-rule.slashes", "", u.Of(u.Scheme))
	} else if rest := s.text[u.Scheme.End+1:]; u.Known.HasRecipient && isEnclosed(rest) {
		s.breach(Warning, between(u.Scheme.End+1, len(s.text)), "scheme-rule.enclosed", rest[1:len(rest)-1])
	} else if check := schemeChecks[u.Known.Kind]; check != nil {
		check(s)
	} else if isChatLink(u) {
		checkChat(s)
	}
}

// isEnclosed reports a text in one pair of quotes or brackets.
func isEnclosed(text string) bool {
	i := strings.IndexByte(`"'<{[`, ascii.At(text, 0))
	return i >= 0 && len(text) > 2 && strings.IndexByte(text[1:], `"'>}]`[i]) == len(text)-2
}

// breach flags a span that a scheme wants written as right.
func (s *subject) breach(severity Severity, at span, message, right string, args ...string) {
	if right != s.of(at) && !s.holes.overlaps(at) {
		s.claim(severity, at).say(message, args...).edit("fix.by-the-rule", at, right)
	}
}

// param returns the first parameter of that name in the query.
func (s *subject) param(name string) (p urlparts.Param, found bool) {
	for p := range s.url.Pairs(s.url.Query).All {
		if strings.EqualFold(s.of(p.Name), name) {
			return p, true
		}
	}
	return p, false
}

func keepOnly(text, chars string) string {
	return strings.Map(func(r rune) rune {
		if !strings.ContainsRune(chars, r) {
			return -1
		}
		return r
	}, withASCIIDigits(text).Text)
}

const decimalDigits = "0123456789"
