package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

// Each search is a value with a method to range over. The wasm is built without
// inlining, and there a loop over a returned function allocates several times.

type charSearch struct {
	text   string
	within span
	chars  string
}

// each finds the offset of each of the ASCII chars within a span.
func (s *subject) each(within span, chars string) charSearch {
	return charSearch{s.text, within, chars}
}

func (c charSearch) all(yield func(int) bool) {
	for i := c.within.Start; i < c.within.End; i++ {
		i = ascii.Until(c.text[:c.within.End], i, c.chars)
		if i == c.within.End || !yield(i) {
			return
		}
	}
}

// first is the span of the first of chars within a span.
func (s *subject) first(within span, chars string) (span, bool) {
	for i := range s.each(within, chars).all {
		return between(i, i+1), true
	}
	return span{}, false
}

type escapeSearch charSearch

// escapesOf finds each escape of one of the chars within a span. They are neither letters nor digits.
func (s *subject) escapesOf(within span, chars string) escapeSearch {
	if s.hasEscapes && s.marks&ascii.MarksOf(chars) == 0 {
		return escapeSearch{}
	}
	return escapeSearch{s.text, within, chars}
}

func (e escapeSearch) all(yield func(span) bool) {
	for i := range (charSearch{e.text, e.within, "%"}).all {
		b, isEscape := percent.At(e.text[:e.within.End], i)
		if isEscape && ascii.In(b, e.chars) && !yield(between(i, i+3)) {
			return
		}
	}
}

type runSearch struct{ text, repeated string }

// runsOf finds each stretch in which a string stands once or more.
func runsOf(text, repeated string) runSearch { return runSearch{text, repeated} }

func (r runSearch) all(yield func(span) bool) {
	for end := 0; ; {
		n := strings.Index(r.text[end:], r.repeated)
		if n < 0 {
			return
		}
		start := end + n
		for end = start; strings.HasPrefix(r.text[end:], r.repeated); {
			end += len(r.repeated)
		}
		if !yield(between(start, end)) {
			return
		}
	}
}
