package source

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/trace"
	"pratishat/app/internal/urlparts"
)

// Role says what a found text is.
type Role uint8

// The roles. A header's value is no link, but has escapes of its own.
const (
	Address Role = iota
	Disposition
	OAuthHeader
)

// Link is one link as its program gets it, and where it stands in the input.
type Link struct {
	Start int    // of Raw, in the input
	Raw   string // with the escapes of what holds it
	Role  Role

	// HasVariables says that ${NAME} is filled in before the link is used.
	HasVariables bool

	holder holder
	read   trace.Text
	write  writer
}

// A holder is the escaping of what a link stands in. It reads a link, and says how to write into it.
type holder interface {
	open(raw string) (trace.Text, writer)
}

// A writer spells text so that it can replace a span of a link's Raw.
type writer func(at urlparts.Span, text string) string

// Edit replaces a span of a text.
type Edit struct {
	urlparts.Span
	Text string
}

func newLink(input string, start, end int, h holder) *Link {
	raw := input[start:end]
	read, write := h.open(raw)
	return &Link{Start: start, Raw: raw, holder: h, read: read, write: write}
}

// Whole is a text that is a link as it stands, and starts at an offset of the input.
func Whole(text string, start int) *Link {
	link := newLink(text, 0, len(text), asTyped{})
	link.Start = start
	return link
}

// Text is the link itself.
func (l *Link) Text() string { return l.read.Text }

// End is where Raw ends in the input.
func (l *Link) End() int { return l.Start + len(l.Raw) }

// Locate turns a span of Text into one of the input.
func (l *Link) Locate(at urlparts.Span) urlparts.Span {
	at = l.read.Source(at)
	return urlparts.Span{Start: l.Start + at.Start, End: l.Start + at.End}
}

// Write turns an edit of Text into one of the input.
func (l *Link) Write(e Edit) Edit {
	return Edit{l.Locate(e.Span), l.write(l.read.Source(e.Span), e.Text)}
}

// Edited is the link after edits of the input, as if it started the input.
func (l *Link) Edited(edits []Edit) *Link {
	raw := Apply(l.Raw, l.Start, edits)
	edited := newLink(raw, 0, len(raw), l.holder)
	edited.Role, edited.HasVariables = l.Role, l.HasVariables
	return edited
}

// Apply makes edits, which come in order, to a text that starts at an offset of theirs.
func Apply(text string, offset int, edits []Edit) string {
	if len(edits) == 0 {
		return text
	}
	size := len(text)
	for _, e := range edits {
		size += len(e.Text) - (e.End - e.Start)
	}
	var out strings.Builder
	out.Grow(size)
	done := 0
	for _, e := range edits {
		out.WriteString(text[done : e.Start-offset])
		out.WriteString(e.Text)
		done = e.End - offset
	}
	out.WriteString(text[done:])
	return out.String()
}

// Difference is the one edit, of whole characters, that turns a text into another.
func Difference(before, after string) Edit {
	start, kept := 0, 0
	for start < min(len(before), len(after)) && before[start] == after[start] {
		start++
	}
	for start > 0 && start < len(before) && !utf8.RuneStart(before[start]) {
		start--
	}
	for start+kept < min(len(before), len(after)) && before[len(before)-1-kept] == after[len(after)-1-kept] {
		kept++
	}
	for kept > 0 && !utf8.RuneStart(before[len(before)-kept]) {
		kept--
	}
	return Edit{urlparts.Span{Start: start, End: len(before) - kept}, after[start : len(after)-kept]}
}
