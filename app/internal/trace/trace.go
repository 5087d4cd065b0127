// Package trace rewrites a text so that its offsets can be traced back to the source.
package trace

import (
	"sort"
	"strings"

	"pratishat/app/internal/urlparts"
)

// Text is a rewritten text. With only Text set, it equals its source.
type Text struct {
	Text      string
	stretches []stretch
}

// In a stretch each byte stands for ratio bytes of the source. With a ratio of
// 0 it is one character, which has no offsets inside it.
type stretch struct{ start, sourceStart, sourceEnd, ratio int32 }

// Builder makes a Text from pieces that come in the source's order. What lies
// between two pieces, such as a quotation mark, is left out.
type Builder struct {
	text      strings.Builder
	stretches []stretch
}

// Grow makes room for a text of that length.
func (b *Builder) Grow(size int) { b.text.Grow(size) }

// Add says that the source from start to end reads as text.
func (b *Builder) Add(start, end int, text string) {
	if text == "" {
		return
	}
	ratio := int32(0)
	if end-start == len(text) || end-start == 3*len(text) {
		ratio = int32((end - start) / len(text))
	}
	if n := len(b.stretches) - 1; n >= 0 && ratio > 0 && b.stretches[n].ratio == ratio && int(b.stretches[n].sourceEnd) == start {
		b.stretches[n].sourceEnd = int32(end)
	} else {
		b.stretches = append(b.stretches, stretch{int32(b.text.Len()), int32(start), int32(end), ratio})
	}
	b.text.WriteString(text)
}

// Text returns what was built.
func (b *Builder) Text() Text { return Text{b.text.String(), b.stretches} }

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
	n := sort.Search(len(t.stretches), func(n int) bool { return int(t.stretches[n].start) > inside })
	s := t.stretches[max(n-1, 0)]
	if s.ratio == 0 && i > inside && inside >= 0 {
		return int(s.sourceEnd)
	}
	return int(s.sourceStart) + (i-int(s.start))*int(s.ratio)
}
