package view

import (
	"slices"

	"pratishat/app/internal/wtf8"
)

// Span is a range of UTF-16 units.
type Span struct{ Start, End int }

// Piece is a stretch of text.
type Piece struct {
	Text     string
	IsMarked bool   `json:",omitempty"`
	IsFolded bool   `json:",omitempty"` // shown as an ellipsis
	From     string `json:",omitempty"` // the field of Build that wrote it
}

// Mark splits text at spans, which may touch, overlap or pass its end. Marked
// and unmarked pieces alternate, starting with an unmarked one.
func Mark(text string, spans ...Span) []Piece {
	spans = slices.SortedFunc(slices.Values(spans), func(a, b Span) int { return a.Start - b.Start })
	index := wtf8.NewIndex(text)
	var pieces []Piece
	done := 0
	for i := 0; i < len(spans) && spans[i].Start <= index.At(len(text)); {
		merged := spans[i]
		for i++; i < len(spans) && spans[i].Start <= merged.End; i++ {
			merged.End = max(merged.End, spans[i].End)
		}
		start, end := index.Byte(merged.Start), index.Byte(merged.End)
		pieces = append(pieces, Piece{Text: text[done:start]}, Piece{Text: text[start:end], IsMarked: true})
		done = end
	}
	return append(pieces, Piece{Text: text[done:]})
}

// Short cuts a text to a number of UTF-16 units, and shows that it was cut.
func Short(text string, units int) string {
	if short := wtf8.Prefix(text, units); len(short) < len(text) {
		return wtf8.Clean(short) + "…"
	}
	return wtf8.Clean(text)
}

// ExcerptOf quotes the bytes from start to end of a text.
func ExcerptOf(text string, start, end int) Excerpt {
	const context, most = 18, 90
	before := wtf8.Suffix(text[:start], context)
	e := Excerpt{wtf8.Clean(before), Short(text[start:end], most), Short(text[end:], context)}
	if len(before) < start {
		e.Before = "…" + e.Before
	}
	if len(wtf8.Prefix(text[start:end], most)) < end-start {
		e.After = ""
	}
	return e
}
