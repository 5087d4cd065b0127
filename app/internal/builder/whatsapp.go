package builder

import (
	"strings"
	"unicode"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

var whatsApp = preset{fields: []string{"phone", "text"}, write: writeWhatsApp}

// The lengths of a whole international number (E.164), and of a national one in India and North America.
const (
	shortestNumber, longestNumber = 7, 15
	nationalNumber                = 10
)

func writeWhatsApp(l *Link, values Values) *Error {
	typed := values.text("phone")
	bare := strings.Map(withoutLayout, strings.ReplaceAll(ascii.WithLatinDigits(typed), "(0)", ""))
	number := strings.TrimPrefix(strings.TrimPrefix(bare, "+"), "00")
	switch {
	case strings.TrimSpace(typed) == "":
	case !ascii.All(number, ascii.IsDigit):
		return badValue("phone", "error.value.phone-digits", locale.Excerpt(typed))
	case number[0] == '0' || len(number) < shortestNumber || len(number) > longestNumber:
		return badValue("phone", "error.value.phone-country", locale.Excerpt(typed))
	}
	l.add("https://wa.me/")
	l.addFrom("phone", number)
	if number == bare && len(number) == nationalNumber {
		l.doubt("scheme-rule.chat-country")
	} else if national, isIndian := strings.CutPrefix(number, "91"); isIndian && (len(national) != nationalNumber || national[0] == '0') {
		l.doubt("scheme-rule.chat-india")
	}
	l.addParam("text", percent.Strict.Escape(values.text("text")))
	return nil
}

// withoutLayout drops what only makes a number easy to read, and the direction marks that contact lists copy with it.
func withoutLayout(r rune) rune {
	if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) || strings.ContainsRune("().", r) {
		return -1
	}
	return r
}
