package shell

import "strings"

// Word is an argument, or an operator between commands.
type Word struct {
	Text       string
	Start, End int
	IsOperator bool
}

var noWord = Word{Start: -1, End: -1}

// Exists is false for the word after the last.
func (w Word) Exists() bool { return w.Start >= 0 }

// Script is one or more commands. It is read a word at a time, since a paste may have millions.
type Script struct {
	Text    string
	Dialect Dialect

	// isFlattened says that a backslash and a space before a word are what is left of a continuation.
	isFlattened bool
}

// WordFrom reads the first word from an offset that is not inside one.
func (s Script) WordFrom(offset int) Word {
	word, followsBlank := noWord, false
	var joined strings.Builder
	for p := (Piece{End: offset}); p.End < len(s.Text); {
		p = pieceAfter(p, s.Text, s.Dialect)
		followsBlank = p.Kind == Blank || s.isFlattened && followsBlank && p.Kind == Escaped && p.Text == " "
		switch {
		case word.Exists() && (followsBlank || p.Kind == Operator):
			return word
		case p.Kind == Operator:
			return Word{p.Text, p.Start, p.End, true}
		case followsBlank || p.Kind == Continuation:
			continue
		case !word.Exists():
			word.Start = p.Start
		}
		word.End = p.End
		if word.Text == "" { // most words are one piece, and need no copy
			word.Text = p.Text
		} else if p.Text != "" {
			joined.WriteString(word.Text[joined.Len():])
			joined.WriteString(p.Text)
			word.Text = joined.String()
		}
	}
	return word
}
