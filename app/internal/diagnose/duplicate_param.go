package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
)

var duplicateParam = rule{"duplicate-param", addresses, ascii.MarksOf("&"), checkDuplicateParam}

func checkDuplicateParam(s *subject) {
	if !s.hasFormParams() || !strings.Contains(s.url.Of(s.url.Query), "&") {
		return
	}
	isReported := map[string]bool{}
	for p := range s.url.Pairs(s.url.Query).All {
		name := s.read(p.Name)
		reported, isRepeat := isReported[name]
		if isRepeat && !reported {
			s.flag(Note, p.Span()).say("duplicate-param", name)
		}
		isReported[name] = isRepeat
	}
}
