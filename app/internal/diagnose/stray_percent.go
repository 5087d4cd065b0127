package diagnose

import (
	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

var strayPercent = rule{"stray-percent", escapedText, ascii.MarksOf("%"), checkStrayPercent}

func checkStrayPercent(s *subject) {
	if s.Mode == percent.URL {
		return // the mode escapes it
	}
	for at := range s.escapeFaults(percent.Stray).all {
		if !s.claimed.overlaps(at) {
			s.flag(Warning, at).say("stray-percent").edit("fix.escape-percent", at, "%25")
		}
	}
}
