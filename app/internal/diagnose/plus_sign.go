package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
)

var plusSign = rule{"plus-sign", anyText | addresses, ascii.MarksOf("+ "), checkPlusSign}

func checkPlusSign(s *subject) {
	if s.Purpose == Inspecting {
		checkLostPlus(s)
	}
	switch {
	case s.isValue() || !strings.Contains(s.text, "+"):
	case !s.isAddress:
		plusInValue(s, "", s.whole())
	case s.url.Is(scheme.Mail):
		for p := range s.url.Pairs(s.url.Query).All {
			plusInMail(s, p.Value)
		}
	case s.url.Known.KeepsPlus:
	default:
		plusInPath(s)
		for p := range s.params {
			// An unescaped URL's plus signs are for nested-url to repair.
			if bareURLStart(s.of(p.Value)) < 0 && !s.claimed.overlaps(p.Value) {
				plusInValue(s, s.of(p.Name), p.Value)
			}
		}
	}
}

func plusInValue(s *subject, name string, value span) {
	at, found := s.first(value, "+")
	if !found {
		return
	}
	typed := s.of(value)
	key := meantPlus(percent.Unescape(typed, false))
	if key == "" && name != "" && holdsCredential(name) {
		key = "plus-sign.secret"
	}
	if key != "" {
		o := s.flagToEscape(Warning, at).say(key, percent.Read(typed, true, s.Charset))
		s.escapeEach(o, "fix.keep-plus", value, "+")
		return
	}
	switch {
	case s.DecodeMode == "form":
	case s.DecodeMode == "component" && !strings.Contains(s.url.Of(s.url.Path), "/"):
		o := s.flagToEscape(Note, at).say("plus-sign.kept").option("fix.form-mode", Options{Mode: "form"})
		s.plusToSpace(o, value)
	default:
		o := s.flagToEscape(Note, at).say("plus-sign.space", percent.Read(typed, true, s.Charset))
		s.plusToSpace(o, value)
		s.escapeEach(o, "fix.meant-plus", value, "+")
	}
}

func plusInMail(s *subject, value span) {
	hasOtherSpaces := strings.Contains(percent.Unescape(s.of(value), false), " ")
	if at, found := s.first(value, "+"); found && !hasOtherSpaces && meantPlus(percent.Unescape(s.of(value), false)) == "" {
		s.plusToSpace(s.flagToEscape(Warning, at).say("plus-sign.mailto"), value)
	}
}

func plusInPath(s *subject) {
	path := s.url.Of(s.url.Path)
	if s.url.Scheme.Present() && !s.url.Host.Present() || s.DecodeMode == "form" || meantPlus(path) != "" {
		return
	}
	if at, found := s.first(s.url.Path, "+"); found {
		s.plusToSpace(s.flagToEscape(Note, at).say("plus-sign.path"), s.url.Path)
	}
}

func (s *subject) plusToSpace(o occurrence, within span) {
	for i := range s.each(within, "+").all {
		o.edit("fix.plus-to-space", between(i, i+1), "%20")
	}
}

// meantPlus returns the message for a value whose + is data, or "" if it is a space.
func meantPlus(value string) string {
	switch {
	case hasTaggedEmail(value):
		return "plus-sign.email"
	case hasUTCOffset(value):
		return "plus-sign.offset"
	case len(value) >= 8 && value[0] == '+' && strings.Trim(value, "+0123456789 -().") == "":
		return "plus-sign.phone"
	case isBase64(value):
		return "plus-sign.base64"
	case hasPlusInName(value):
		return "plus-sign.name"
	}
	return ""
}

// hasTaggedEmail finds asha+news@mail.example, but not write+to+asha@mail.example.
func hasTaggedEmail(value string) bool {
	for address := range emailSearch(value).all {
		local, _, _ := strings.Cut(value[address.Start:address.End], "@")
		if n := strings.Count(local, "+"); n == 1 || n == 2 && address == between(0, len(value)) && strings.ContainsAny(local, "0123456789.") {
			return true
		}
	}
	return false
}

// hasUTCOffset finds 10:00:00+05:30, GMT+5 and a bare +05:30.
func hasUTCOffset(value string) bool {
	for i := range len(value) {
		if value[i] != '+' {
			continue
		}
		before, digits := value[:i], ascii.Skip(value, i+1, ascii.IsDigit)-i-1
		isOffset := digits == 4 && value[i+1] < '2' || digits == 2 && (i+3 == len(value) || value[i+3] == ':')
		afterTime := ascii.IsDigit(ascii.At(value, i-1)) && strings.ContainsAny(before[max(0, i-13):], ":T")
		if isOffset && (i == 0 || afterTime) || digits > 0 && (strings.HasSuffix(before, "GMT") || strings.HasSuffix(before, "UTC")) {
			return true
		}
	}
	return false
}

// isBase64 tells random characters from words joined by plus signs.
func isBase64(value string) bool {
	body := strings.TrimRight(value, "=")
	if len(value) < 4 || !ascii.All(body, func(c byte) bool { return ascii.IsAlnum(c) || c == '+' || c == '/' }) {
		return false
	}
	if padding := len(value) - len(body); padding > 0 {
		return padding <= 2 && (len(value)%4 == 0 || padding == 2 && len(body) >= 12 || looksRandom(body))
	}
	return len(body) >= 12 && looksRandom(body)
}

// looksRandom counts the changes of case and of kind that words seldom have.
func looksRandom(text string) bool {
	changes, humps := 0, 0
	for i := 1; i < len(text); i++ {
		a, b := text[i-1], text[i]
		if ascii.IsLower(a) && ascii.IsUpper(b) {
			humps++
		} else if ascii.IsAlnum(a) && ascii.IsAlnum(b) && ascii.IsDigit(a) != ascii.IsDigit(b) {
			changes++
		}
	}
	isMixedCase := text != strings.ToLower(text) && text != strings.ToUpper(text)
	return isMixedCase && (changes+humps)*4 >= len(text) && strings.Count(text, "+")*6 <= len(text)
}

// hasPlusInName finds C++, a blood group such as O+, and image/svg+xml.
func hasPlusInName(value string) bool {
	if i := strings.Index(value, "++"); i > 0 && strings.IndexByte("cCgG", value[i-1]) >= 0 && !ascii.IsLetter(ascii.At(value, i-2)) {
		return true
	}
	isMediaType := strings.Contains(value, "/") && (strings.HasSuffix(value, "+xml") || strings.HasSuffix(value, "+json"))
	return isMediaType || strings.HasSuffix(value, "++") && strings.Trim(value, "+") != "" ||
		len(value) <= 3 && ascii.IsAlnum(ascii.At(value, 0)) && strings.HasSuffix(value, "+")
}

// holdsCredential reports a name whose value has no spaces, so that a + in it is data.
func holdsCredential(name string) bool {
	return isPasswordName(name) || signatureNames.Has(name) || weakSignatureNames.Has(name) ||
		ascii.HasAnySuffix(squashed(name), "token", "secret", "apikey", "signature")
}
