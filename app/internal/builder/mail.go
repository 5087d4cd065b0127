package builder

import (
	"strings"
	"unicode"

	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

// mail follows RFC 6068.
var mail = preset{fields: []string{"to", "cc", "subject", "body"}, lists: []string{"to", "cc"}, write: writeMail}

var withCRLF = strings.NewReplacer("\r\n", "\r\n", "\r", "\r\n", "\n", "\r\n")

func writeMail(l *Link, values Values) *Error {
	to, err := addresses("to", values)
	if err != nil {
		return err
	}
	cc, err := addresses("cc", values)
	if err != nil {
		return err
	}
	l.add("mailto:")
	l.addFrom("to", to)
	l.addParam("cc", cc)
	for _, field := range []string{"subject", "body"} {
		text := withCRLF.Replace(values.text(field))
		l.addParam(field, percent.Strict.Escape(text))
		if field == "subject" && strings.Contains(text, "\n") {
			l.doubt("scheme-rule.mail-subject")
		}
	}
	return nil
}

// addresses takes them as people part them: by commas, semicolons or lines.
func addresses(field string, values Values) (string, *Error) {
	var written []string
	for _, address := range splitOutsideQuotes(values.text(field), ",;\r\n") {
		if address = strings.TrimSpace(address); address == "" {
			continue
		}
		at := strings.LastIndexByte(address, '@')
		if at < 0 || !isAddressPart(address[:at], `""`) || !isAddressPart(address[at+1:], "[]") {
			return "", badValue(field, "error.value.address", locale.Excerpt(address))
		}
		written = append(written, percent.Strict.Escape(address[:at])+"@"+percent.Strict.Escape(address[at+1:]))
	}
	return strings.Join(written, ","), nil
}

func splitOutsideQuotes(text, separators string) []string {
	var parts []string
	start, isQuoted := 0, false
	for i := 0; i < len(text); i++ {
		switch {
		case isQuoted && text[i] == '\\':
			i++
		case text[i] == '"':
			isQuoted = !isQuoted
		case !isQuoted && strings.IndexByte(separators, text[i]) >= 0:
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}

// isAddressPart takes words with dots between them, or any line inside the given marks (RFC 5322 section 3.4.1).
func isAddressPart(part, marks string) bool {
	if len(part) > 2 && part[0] == marks[0] && part[len(part)-1] == marks[1] {
		return !strings.ContainsFunc(part, unicode.IsControl)
	}
	for word := range strings.SplitSeq(part, ".") {
		if word == "" || strings.ContainsAny(word, `()<>[]:;@\,"`) || strings.ContainsFunc(word, isBlank) {
			return false
		}
	}
	return true
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
