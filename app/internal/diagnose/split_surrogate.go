package diagnose

import (
	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

var splitSurrogate = rule{"split-surrogate", escapedText, ascii.MarksOf("%"), checkSplitSurrogate}

func checkSplitSurrogate(s *subject) {
	for at := range s.escapeFaults(percent.SplitSurrogate).all {
		meant := spelledRunes(s.of(at))
		s.flag(Error, at).say("split-surrogate", meant).edit("fix.join-halves", at, percent.All.Escape(meant))
	}
}
