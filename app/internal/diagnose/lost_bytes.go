package diagnose

import (
	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
)

var lostBytes = rule{"lost-bytes", anyText, always, checkLostBytes}

func checkLostBytes(s *subject) {
	text := s.plain.Text
	for at := range runsOf(text, "\uFFFD").all {
		s.flag(Error, s.plain.Source(at)).say("lost-bytes")
	}
	if s.Purpose != Inspecting {
		return
	}
	for at := range runsOf(text, "?").all {
		// After a word they are someone's punctuation.
		if at.End-at.Start >= 3 && !ascii.IsLetter(ascii.At(text, at.Start-1)) || at.End-at.Start == 2 && ascii.At(text, at.Start-1) == '=' {
			s.claim(Warning, s.plain.Source(at)).say("lost-bytes.marks")
		}
	}
	for _, ellipsis := range []string{"…", "..."} {
		for at := range runsOf(s.text, ellipsis).all {
			isCut := ellipsis == "…" || at.End == len(s.text) // three dots are syntax elsewhere, as in main...topic
			if isCut && s.url.Is(scheme.Web) && !s.isInText(at.Start) && !isReference(s.url.Of(s.url.Path)) {
				s.claim(Warning, at).say("lost-bytes.shortened")
			}
		}
	}
}
