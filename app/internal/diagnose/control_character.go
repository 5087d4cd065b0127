package diagnose

import (
	"unicode"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
)

var controlCharacter = rule{"control-character", anyText | hostNames, ascii.Control | ascii.NonASCII, checkControlCharacter}

// checkControlCharacter names what no editor shows. Tabs and line breaks are ordinary.
func checkControlCharacter(s *subject) {
	text := s.plain.Text
	for i, r := range text {
		if !unicode.IsControl(r) || r == '\t' || r == '\n' || r == '\r' || isInMojibake(text, i) {
			continue
		}
		at := s.plain.Source(between(i, i+utf8.RuneLen(r)))
		if s.claimed.overlaps(at) {
			continue
		}
		// Someone took the trouble to escape it. In a page's name it is still what is left of a lost letter.
		severity, isEscaped := Warning, s.text[at.Start] == '%'
		isInName := isEscaped && s.url.Is(scheme.Web) && s.url.Path.Contains(at.Start) && s.isAddress
		if isEscaped && !isInName {
			severity = Note
		}
		o := s.flag(severity, at)
		if r == 0 {
			o.say("control-character.nul")
		} else {
			o.sayOf("control-character", r)
		}
		if !isInName {
			o.edit("fix.remove", at, "")
		}
	}
}
