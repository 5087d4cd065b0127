package code

import (
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"pratishat/app/internal/percent"
)

// isHidden reports a character that a reader could not see, or an editor might change.
func isHidden(r rune) bool {
	return r != ' ' && percent.IsUnseen(r) || utf8.RuneError <= r && r <= 0xFFFF
}

// doubleQuoted writes a string literal in which a backslash guards each of special.
func doubleQuoted(text, special string, escape func(rune) string) string {
	out := append(make([]byte, 0, len(text)+2), '"')
	for _, r := range text {
		switch control := strings.IndexRune("\n\r\t", r); {
		case control >= 0:
			out = append(out, '\\', "nrt"[control])
		case strings.ContainsRune(special, r):
			out = append(out, '\\', byte(r))
		case isHidden(r):
			out = append(out, escape(r)...)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(append(out, '"'))
}

// quoteUTF16 serves JavaScript, Java and C#.
func quoteUTF16(text string) string {
	return doubleQuoted(text, `"\`, func(r rune) string {
		if r <= 0xFFFF {
			return fmt.Sprintf(`\u%04X`, r)
		}
		high, low := utf16.EncodeRune(r)
		return fmt.Sprintf(`\u%04X\u%04X`, high, low)
	})
}

// quoteCodePoints serves Python and Go.
func quoteCodePoints(text string) string {
	return doubleQuoted(text, `"\`, func(r rune) string {
		if r <= 0xFFFF {
			return fmt.Sprintf(`\u%04X`, r)
		}
		return fmt.Sprintf(`\U%08X`, r)
	})
}
