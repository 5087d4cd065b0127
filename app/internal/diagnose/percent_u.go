package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

var percentU = rule{"percent-u", anyText, ascii.MarksOf("%"), checkPercentU}

func checkPercentU(s *subject) {
	if !strings.Contains(s.text, "%u") {
		return
	}
	var last occurrence
	for at := range s.escapeFaults(percent.PercentU).all {
		text := spelledRunes(s.of(at))
		last = s.flag(Warning, at).say("percent-u", s.of(at), text)
		if s.hasEscapes {
			last.edit("fix.utf8-escapes", at, percent.Component.Encode(text, s.Charset))
		} else {
			last.edit("fix.write-characters", at, text)
		}
	}
	if last.group != nil && s.hasEscapes && s.Charset.IsUTF8() {
		offerWholeUnescape(s, last)
	}
}

// offerWholeUnescape also repairs é as %E9, which is escape()'s other habit.
func offerWholeUnescape(s *subject, last occurrence) {
	if _, isText := percent.Decode(s.text, "component", charset.UTF8); isText {
		return
	}
	for u := range percent.UnitsOf(s.text, charset.UTF8).All {
		at := between(u.Start, u.End)
		if u.Kind == percent.PercentU {
			last.edit("fix.unescape-all", at, percent.Component.Escape(string(u.Rune)))
		} else if u.IsBadBytes() {
			latin1, _ := charset.Lookup("latin1")
			last.edit("fix.unescape-all", at, percent.Component.Escape(percent.Read(s.of(at), false, latin1)))
		}
	}
}
