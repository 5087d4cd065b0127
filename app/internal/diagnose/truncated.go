package diagnose

import (
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

var truncated = rule{"truncated", escapedText, ascii.MarksOf("%"), checkTruncated}

func checkTruncated(s *subject) {
	for at := range s.escapeFaults(percent.Truncated).all {
		o := s.flag(Error, at)
		// With no whole UTF-8 character before it, caf%E9 may as well be Latin-1.
		if len(s.of(at))%3 == 0 && !hasWideCharacter(s.text, s.Charset) {
			o.say("truncated.or-charset", s.of(at))
			// A lone byte that ends a word is a letter far more often than a cut.
			if len(s.of(at)) == 3 && ascii.IsAlnum(ascii.At(s.text, at.Start-1)) {
				newRewriter(s).offerFixes(o, at)
			} else {
				s.offerCharsets(o)
			}
		} else {
			o.say("truncated", s.of(at))
		}
	}
}

func hasWideCharacter(text string, cs charset.Charset) bool {
	for u := range percent.UnitsOf(text, cs).All {
		if u.Kind == percent.Char && u.Rune >= utf8.RuneSelf {
			return true
		}
	}
	return false
}
