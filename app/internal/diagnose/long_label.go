package diagnose

import (
	"strconv"
	"strings"

	"pratishat/app/internal/host"
)

var longLabel = rule{"long-label", hostNames, always, checkLongLabel}

func checkLongLabel(s *subject) {
	at, name := s.host()
	ascii, _ := host.ToASCII(name)
	for label := range strings.SplitSeq(ascii, ".") {
		if len(label) > 63 {
			s.flag(Warning, at).say("long-label", label, strconv.Itoa(len(label)))
			return
		}
	}
}
