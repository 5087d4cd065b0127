package diagnose

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

var notNFC = rule{"not-nfc", anyText, ascii.NonASCII, checkNotNFC}

func checkNotNFC(s *subject) {
	text := s.plain.Text
	for i := 0; i < len(text); {
		if i += norm.NFC.QuickSpanString(text[i:]); i == len(text) {
			return
		}
		end := i + max(norm.NFC.NextBoundaryInString(text[i:], true), 1)
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end++
		}
		typed := text[i:end]
		// norm breaks up a very long run of marks with a joiner, which is not NFC's doing.
		if normal := norm.NFC.String(typed); normal != typed && !strings.Contains(normal, "\u034F") {
			at := s.plain.Source(between(i, end))
			s.flag(Note, at).say("not-nfc", typed, percent.Component.Escape(typed), percent.Component.Escape(normal)).
				edit("fix.nfc", at, s.respell(at, normal))
		}
		i = end
	}
}
