package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
)

var quotedPrintable = rule{"quoted-printable", links, ascii.MarksOf("="), checkQuotedPrintable}

// checkQuotedPrintable finds a link that was copied from the source of an email,
// where = is written =3D and a long line is broken after a =.
func checkQuotedPrintable(s *subject) {
	var all span
	escapes, breaks := 0, 0
	for i := range s.each(s.whole(), "=").all {
		at, found := addedByMail(s.text, i)
		switch {
		case !found:
			return
		case at.Start == i:
			breaks++
		default:
			escapes++
		}
		if escapes+breaks == 1 {
			all.Start = at.Start
		}
		all.End = at.End
	}
	if escapes == 0 && (breaks == 0 || s.url.Query.Present()) {
		return
	}
	severity := Warning
	if breaks == 0 && escapes == 1 { // q=3D+printer, or a token that starts so by chance
		severity = Note
	}
	o := s.flag(severity, all).say("quoted-printable")
	for i := range s.each(s.whole(), "=").all {
		at, _ := addedByMail(s.text, i)
		s.claimed.add(at)
		o.edit("fix.undo-quoted-printable", at, "")
	}
}

// addedByMail is the 3D after the = at an offset, or that = with its line break.
func addedByMail(text string, equals int) (at span, found bool) {
	switch rest := text[equals+1:]; {
	case strings.HasPrefix(rest, "3D"):
		return between(equals+1, equals+3), true
	case strings.HasPrefix(rest, "\n") || strings.HasPrefix(rest, "\r\n"):
		return between(equals, equals+strings.IndexByte(rest, '\n')+2), true
	}
	return at, false
}
