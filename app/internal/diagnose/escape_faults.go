package diagnose

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

// escapeFaults reports what the scanner could not decode: stray-percent,
// percent-u, truncated, split-surrogate and not-utf8.
func escapeFaults(s *subject) {
	if !strings.Contains(s.text, "%") {
		return
	}
	var run percent.Unit // adjacent faults of one kind are one finding
	var escapeCall occurrence
	invalid, wide := 0, 0
	flush := func() {
		switch at := between(run.Start, run.End); {
		case !s.hasEscapes && run.Kind != percent.PercentU:
		case run.Kind == percent.Stray:
			strayPercent(s, at)
		case run.Kind == percent.PercentU:
			escapeCall = percentU(s, at)
		case run.Kind == percent.SplitSurrogate:
			s.flag("split-surrogate", Error, at).say("split-surrogate", spelledRunes(s.of(at))).
				edit("fix.join-halves", at, percent.All.Escape(spelledRunes(s.of(at))))
		case run.Kind == percent.Truncated:
			truncated(s, at, wide > 0)
		case run.Kind == percent.Invalid:
			notUTF8(s, at)
		}
	}
	for u := range percent.Scan(s.text, s.Charset) {
		switch {
		case u.Kind == percent.Invalid:
			invalid++
		case u.Kind == percent.Char && u.Rune >= utf8.RuneSelf:
			wide++
		case u.Kind == percent.Truncated && u.End-u.Start == 3 && invalid >= max(wide, 1):
			u.Kind = percent.Invalid // the last letter of a legacy text, and no cut
		}
		if u.Kind == run.Kind && u.Kind != percent.Stray {
			run.End = u.End
			continue
		}
		flush()
		run = u
	}
	flush()
	if escapeCall.group != nil && s.hasEscapes && s.Charset.IsUTF8() {
		offerWholeUnescape(s, escapeCall)
	}
}

// spelledRunes reads a run of %uXXXX or of split surrogates.
func spelledRunes(run string) string {
	var text []byte
	for u := range percent.Scan(run, charset.UTF8) {
		text = utf8.AppendRune(text, u.Rune)
	}
	return string(text)
}

func strayPercent(s *subject, at span) {
	if s.Mode == percent.URL || s.isAddress && s.password.Contains(at.Start) {
		return // the mode escapes it, or password-chars does
	}
	s.flag("stray-percent", Warning, at).say("stray-percent").edit("fix.escape-percent", at, "%25")
}

func percentU(s *subject, at span) occurrence {
	text := spelledRunes(s.of(at))
	o := s.flag("percent-u", Warning, at).say("percent-u", s.of(at), text)
	if !s.hasEscapes {
		return o.edit("fix.write-characters", at, text)
	}
	return o.edit("fix.utf8-escapes", at, percent.Component.Encode(text, s.Charset))
}

// offerWholeUnescape also repairs é as %E9, which is escape()'s other habit.
func offerWholeUnescape(s *subject, last occurrence) {
	if _, isText := percent.Decode(s.text, "component", charset.UTF8); isText {
		return
	}
	for u := range percent.Scan(s.text, charset.UTF8) {
		at := between(u.Start, u.End)
		if u.Kind == percent.PercentU {
			last.edit("fix.unescape-all", at, percent.Component.Escape(string(u.Rune)))
		} else if u.IsBadBytes() {
			latin1, _ := charset.Lookup("latin1")
			last.edit("fix.unescape-all", at, percent.Component.Escape(percent.Read(s.of(at), false, latin1)))
		}
	}
}

func truncated(s *subject, at span, followsUTF8 bool) {
	o := s.flag("truncated", Error, at)
	// With no whole UTF-8 character before it, caf%E9 may as well be Latin-1.
	if len(s.of(at))%3 == 0 && !followsUTF8 {
		s.offerCharsets(o.say("truncated.or-charset", s.of(at)))
		return
	}
	o.say("truncated", s.of(at))
}
