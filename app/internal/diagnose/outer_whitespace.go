package diagnose

import (
	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
)

var outerWhitespace = rule{"outer-whitespace", anyText | hostNames, always, checkOuterWhitespace}

func checkOuterWhitespace(s *subject) {
	if s.text == "" {
		return // someone is asking what a space becomes
	}
	if at := between(-s.lead, 0); s.lead > 0 {
		s.flag(Warning, at).say("outer-whitespace.start", percent.All.Escape(wtf8.Prefix(s.link.Text()[:s.lead], 8))).
			edit("fix.trim", at, "")
	}
	if tail := s.link.Text()[s.lead+len(s.text):]; tail != "" {
		at := between(len(s.text), len(s.text)+len(tail))
		s.flag(Warning, at).say("outer-whitespace.end", percent.All.Escape(wtf8.Prefix(tail, 8))).
			edit("fix.trim", at, "")
	}
}
