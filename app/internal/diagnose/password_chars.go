package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

var passwordChars = rule{"password-chars", addresses, ascii.MarksOf("@"), checkPasswordChars}

func checkPasswordChars(s *subject) {
	if s.claimed.overlaps(s.authority()) && s.url.Host.Present() && !s.holes.overlaps(s.authority()) {
		return // what looks like a login comes of a mistyped scheme
	}
	refused := s.login.refused
	checkLoginPart(s, s.login.user, "@#/? "+strings.ReplaceAll(refused, ":", ""), "password-chars.user", "fix.encode-user")
	checkLoginPart(s, s.login.password, `@#/?\ []`+refused, "password-chars", "fix.encode-password")
}

func checkLoginPart(s *subject, at span, refused, message, fix string) {
	typed := s.of(at)
	_, isText := percent.Decode(typed, "component", s.Charset)
	hasStray := percent.Count(typed) < strings.Count(typed, "%") || !isText && s.hasEscapes
	if !hasStray && !strings.ContainsAny(typed, refused) || s.holes.overlaps(at) {
		return
	}
	s.claimed.add(at)
	culprit := "%"
	if i := strings.IndexAny(typed, refused); i >= 0 {
		culprit = typed[i : i+1]
	}
	o := s.flagToEscape(Error, at).say(message, strings.ReplaceAll(culprit, " ", "␣"))
	if !hasStray && percent.Count(typed) > 0 { // perhaps it was partly escaped by hand
		o.edit(fix, at, percent.Component.Escape(percent.Unescape(typed, false)))
		o.edit("fix.encode-password-percent", at, percent.Component.Escape(typed))
		return
	}
	o.edit(fix, at, percent.Component.Encode(typed, s.Charset))
}
