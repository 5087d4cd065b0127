package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/host"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/wtf8"
)

var idnHost = rule{"idn-host", addresses, ascii.MarksOf("%") | ascii.NonASCII, checkIDNHost}

func checkIDNHost(s *subject) {
	at, name := s.host()
	if strings.HasPrefix(name, "[") || wtf8.IsASCII(name) && percent.Count(name) == 0 {
		return
	}
	if punycode, err := host.ToASCII(name); err == nil {
		s.flag(Note, at).say("idn-host", name, punycode).edit("fix.punycode", at, punycode)
	} else if s.url.Is(scheme.Web) { // other schemes put a socket's path here
		s.flag(Note, at).say(err.Key, err.Args...)
	}
}
