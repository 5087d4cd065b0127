// Package trace rewrites a text so that its offsets can be traced back to the source.
package trace

import (
	"strings"

	"pratishat/app/internal/urlparts"
)

// Text is a rewritten text. With only Text set, it equals its source.
type Text struct {
	Text      string
	stretches *stretches
}

// Builder makes a Text from pieces that come in the source's order. What lies
// between two pieces, such as a quotation mark, is left out.
type Builder struct {
	text      strings.Builder
	stretches stretches
	open      stretch // the last, which may yet grow
}

// Grow makes room for a text of that length.
func (b *Builder) Grow(size int) { b.text.Grow(size) }

// Add says that the source from start to end reads as text.
func (b *Builder) Add(start, end int, text string) {
	if text == "" {
		return
	}
	next := stretch{b.open.end, b.open.end + len(text), start, end}
	if ratio := next.ratio(); ratio > 0 && b.open.sourceEnd == start && b.open.ratio() == ratio {
		b.open.end, b.open.sourceEnd = next.end, end
	} else {
		b.stretches.add(b.open)
		b.open = next
	}
	b.text.WriteString(text)
}

// Text returns what was built.
func (b *Builder) Text() Text {
	if b.text.Len() == 0 {
		return Text{}
	}
	all := b.stretches
	all.add(b.open)
	return Text{b.text.String(), &all}
}

// Source is the span of the source that a span came from. It takes in nothing
// that was left out at either of its ends.
func (t *Text) Source(at urlparts.Span) urlparts.Span {
	if t.stretches == nil {
		return at
	}
	end := t.offset(at.End, at.End-1)
	if at.Start == at.End {
		return urlparts.Span{Start: end, End: end}
	}
	return urlparts.Span{Start: t.offset(at.Start, at.Start), End: end}
}

// offset traces i within the stretch that holds the byte at inside.
func (t *Text) offset(i, inside int) int {
	s := t.stretches.at(inside)
	if s.ratio() == 0 && i > inside && inside >= 0 {
		return s.sourceEnd
	}
	return s.sourceStart + (i-s.start)*s.ratio()
}
