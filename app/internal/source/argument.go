package source

import (
	"iter"
	"slices"
	"sort"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/shell"
	"pratishat/app/internal/trace"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// inCommand is an argument of a command.
type inCommand struct {
	dialect shell.Dialect
	globs   bool // the program takes [ ] and { } for patterns, unless a backslash precedes them
}

func (h inCommand) open(raw string) (trace.Text, writer) {
	var pieces []shell.Piece // only an edit needs them all at once
	return h.read(raw), func(at urlparts.Span, text string) string {
		if pieces == nil {
			pieces = slices.Collect(shell.Scan(raw, h.dialect))
		}
		return h.write(raw, pieces, at, text)
	}
}

func (h inCommand) read(raw string) trace.Text {
	var b trace.Builder
	b.Grow(len(raw))
	add := func(p shell.Piece, next string) {
		switch {
		case p.Kind == shell.Blank:
			b.Add(p.Start, p.End, raw[p.Start:p.End])
		case p.Kind == shell.Escaped && p.Text == `\` && h.globs && ascii.In(ascii.At(next, 0), "[]{}"):
		case p.Kind == shell.Literal && h.globs:
			addWithoutGlobEscapes(&b, p)
		default:
			b.Add(p.Start, p.End, wtf8.Repair(p.Text))
		}
	}
	var previous shell.Piece
	for p := range shell.Scan(raw, h.dialect) {
		add(previous, p.Text)
		previous = p
	}
	add(previous, "")
	return b.Text()
}

func addWithoutGlobEscapes(b *trace.Builder, p shell.Piece) {
	for i := 0; i < len(p.Text); {
		end := ascii.Until(p.Text, i+1, `\`)
		if p.Text[i] == '\\' && ascii.In(ascii.At(p.Text, i+1), "[]{}") {
			b.Add(p.Start+i, p.Start+i+2, p.Text[i+1:i+2])
			i += 2
		}
		b.Add(p.Start+i, p.Start+max(i, end), p.Text[i:max(i, end)])
		i = max(i, end)
	}
}

// write keeps the quotation marks inside the span, since what follows depends on them.
func (h inCommand) write(raw string, pieces []shell.Piece, at urlparts.Span, text string) string {
	i := sort.Search(len(pieces), func(i int) bool { return pieces[i].Start >= at.Start })
	quoting := shell.Bare
	if i > 0 {
		quoting = pieces[i-1].Quoting
	}
	text = shell.Escape(text, h.dialect, quoting)
	for ; i < len(pieces) && pieces[i].End <= at.End; i++ {
		if pieces[i].Kind == shell.Quote {
			text += raw[pieces[i].Start:pieces[i].End]
		}
	}
	return text
}

// Argument is a link that stands in a command.
type Argument struct {
	Dialect shell.Dialect
	Pieces  iter.Seq[shell.Piece] // of Raw
	Globs   bool
}

// Argument returns how the link stands in a command, or nil if it is in none.
func (l *Link) Argument() *Argument {
	h, isArgument := l.holder.(inCommand)
	if !isArgument {
		return nil
	}
	return &Argument{h.dialect, shell.Scan(l.Raw, h.dialect), h.globs}
}
