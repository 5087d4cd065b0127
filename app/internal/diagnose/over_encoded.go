package diagnose

import (
	"unicode/utf8"

	"pratishat/app/internal/percent"
)

var overEncoded = rule{"over-encoded", anyText, always, checkOverEncoded}

func checkOverEncoded(s *subject) {
	if s.Mode == percent.All {
		s.flag(Warning, s.whole()).say("over-encoded.mode").
			option("fix.strict-mode", Options{Mode: percent.Strict.Name})
	}
	if !s.hasEscapes || !s.units.has(percent.Char) || !s.Charset.KeepsASCII() {
		return
	}
	directive := percent.TextDirectiveStart(s.text)
	var run span
	flush := func() {
		if run.End > run.Start {
			plain := percent.Unescape(s.of(run), false)
			s.flag(Note, run).say("over-encoded", s.of(run), plain).edit("fix.unescape", run, plain)
		}
	}
	afterBadBytes := false // then it may be the second byte of a legacy character
	for u := range percent.UnitsOf(s.text, s.Charset).All {
		isNeedless := u.Kind == percent.Char && u.Rune < utf8.RuneSelf && percent.Strict.Keeps(byte(u.Rune)) &&
			!afterBadBytes && !percent.FollowsStray(s.text, u.Start) && !(u.Rune == '-' && u.Start > directive)
		if afterBadBytes = u.IsBadBytes(); !isNeedless {
			continue
		}
		if u.Start != run.End {
			flush()
			run.Start = u.Start
		}
		run.End = u.End
	}
	flush()
}
