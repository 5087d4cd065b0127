package diagnose

import (
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

var looksLikeUTF8 = rule{"looks-like-utf8", escapedText, always, checkLooksLikeUTF8}

// checkLooksLikeUTF8 notices a charset that was left on from another text. Legacy
// bytes are seldom valid multi-byte UTF-8 by chance.
func checkLooksLikeUTF8(s *subject) {
	if s.Charset.IsUTF8() {
		return
	}
	var first span
	for u := range percent.UnitsOf(s.text, charset.UTF8).All {
		switch {
		case u.IsBadBytes():
			return
		case u.Kind == percent.Char && u.Rune >= utf8.RuneSelf && (first.End == 0 || first.End == u.Start):
			if first.End == 0 {
				first.Start = u.Start
			}
			first.End = u.End
		}
	}
	if first.End > 0 {
		s.flag(Warning, first).say("looks-like-utf8", percent.Unescape(s.of(first), false), s.Charset.Name()).
			option("fix.use-utf8", Options{Charset: "utf-8"})
	}
}
