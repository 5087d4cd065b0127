package diagnose

import (
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

// spelledRunes reads a run of %uXXXX or of split surrogates.
func spelledRunes(run string) string {
	var text []byte
	for u := range percent.UnitsOf(run, charset.UTF8).All {
		text = utf8.AppendRune(text, u.Rune)
	}
	return string(text)
}

// escapeFaults finds each stretch that the scanner could not decode for one
// reason. Adjacent faults of a kind are one stretch, but for stray signs.
func (s *subject) escapeFaults(kind percent.Kind) faultSearch { return faultSearch{s, kind} }

type faultSearch struct {
	*subject
	kind percent.Kind
}

func (s faultSearch) all(yield func(span) bool) {
	if s.hasEscapes && !s.units.has(s.kind) {
		return
	}
	var run percent.Unit
	invalid, wide := 0, 0
	for u := range percent.UnitsOf(s.text, s.Charset).All {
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
		if run.Kind == s.kind && !yield(between(run.Start, run.End)) {
			return
		}
		run = u
	}
	if run.Kind == s.kind {
		yield(between(run.Start, run.End))
	}
}

// A kindSet holds kinds of unit.
type kindSet uint16

func (set kindSet) has(kind percent.Kind) bool { return set&(1<<kind) != 0 }
