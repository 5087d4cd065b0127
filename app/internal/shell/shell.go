// Package shell reads a command line as bash or Windows cmd does. It removes
// quoting and expands nothing, so $HOME and `date` stay as text.
package shell

import (
	"iter"
	"strings"

	"pratishat/app/internal/ascii"
)

// Dialect is a shell's rules.
type Dialect uint8

// The dialects.
const (
	Bash Dialect = iota
	Cmd

	// olderDevTools is cmd as those browsers meant it: they also wrote carets
	// inside plain quotes, where cmd would keep them.
	olderDevTools
)

// DialectOf knows cmd by its carets, and by the prompt of a drive.
func DialectOf(command string) Dialect {
	first, _, _ := strings.Cut(command, "\n")
	if strings.Contains(command, ` ^"`) || strings.HasSuffix(strings.TrimRight(first, "\r"), " ^") || strings.HasPrefix(command[min(1, len(command)):], `:\`) {
		return Cmd
	}
	return Bash
}

// Quoting is the kind of quotes that a piece stands in.
type Quoting uint8

// The kinds of quoting.
const (
	Bare   Quoting = iota
	Single         // '…'
	Double         // "…"
	ANSI           // $'…'
	Caret          // ^"…^", in which cmd itself still sees no quotes
)

// Kind says what a Piece is.
type Kind uint8

// The kinds of piece. Only Literal and Escaped ones have Text that is part of a word.
const (
	Literal      Kind = iota
	Escaped           // one character that was written with an escape
	Quote             // a quotation mark, which Quoting then follows
	Continuation      // an escaped line break
	Blank
	Operator // a line break too
)

// Piece is a stretch of a command.
type Piece struct {
	Kind       Kind
	Start, End int
	Text       string
	Quoting    Quoting
}

// Scan yields pieces that cover a command in order. The last one's Quoting is not Bare if a quote is left open.
func Scan(command string, d Dialect) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for p := (Piece{}); p.End < len(command); {
			p = pieceAfter(p, command, d)
			if !yield(p) {
				return
			}
		}
	}
}

func pieceAfter(last Piece, command string, d Dialect) (p Piece) {
	rest, quoting := command[last.End:], last.Quoting
	if d == Bash {
		p = nextInBash(rest, quoting)
	} else {
		p = nextInCmd(rest, quoting, quoting != Double || d == olderDevTools)
	}
	p.Start, p.End = last.End, last.End+p.End
	if p.Kind != Quote {
		p.Quoting = quoting
	}
	return p
}

// literal is the piece up to the next of the special bytes, and at least one byte long.
func literal(rest, special string) Piece {
	end := ascii.Until(rest, 1, special)
	return Piece{Kind: Literal, End: end, Text: rest[:end]}
}

func quote(length int, then Quoting) Piece { return Piece{Kind: Quote, End: length, Quoting: then} }

func escaped(length int, text string) Piece { return Piece{Kind: Escaped, End: length, Text: text} }

// unquoted reads what separates words, or else a literal.
func unquoted(rest, operators, special string) Piece {
	switch {
	case ascii.In(rest[0], " \t\r"):
		return Piece{Kind: Blank, End: ascii.Skip(rest, 0, func(c byte) bool { return ascii.In(c, " \t\r") })}
	case ascii.In(rest[0], operators):
		return Piece{Kind: Operator, End: 1, Text: rest[:1]}
	}
	return literal(rest, " \t\r"+operators+special)
}

// continuationLength is the length of an escape and a line break at the start of s, or 0.
func continuationLength(s string, escape byte) int {
	for _, lineBreak := range []string{"\n", "\r\n"} {
		if s[0] == escape && strings.HasPrefix(s[1:], lineBreak) {
			return 1 + len(lineBreak)
		}
	}
	return 0
}
