package shell

import (
	"slices"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

// Arguments is what a program would be given by the first command of a paste.
type Arguments struct {
	script Script

	Last Word
	// Stray is an operator that cuts the command where its author cannot have meant it.
	Stray        string
	HasOpenQuote bool
}

// ReadArguments reads a paste from start, which is just past the program's name.
// It forgives what pasting does to a command of several lines.
func ReadArguments(paste string, start int) Arguments {
	a := Arguments{script: Script{Text: paste[start:], Dialect: dialectAsMeant(paste), isFlattened: true}}
	var isCutShort bool
	isCutShort, a.Stray = a.walk(func(word Word) bool {
		a.Last = word
		return true
	})
	for p := range Scan(a.script.Text, a.script.Dialect) {
		a.HasOpenQuote = p.Quoting != Bare && !isCutShort
	}
	return a
}

// Words yields them in order.
func (a *Arguments) Words(yield func(Word) bool) { a.walk(yield) }

// Expansion is the first thing in one of the Words that the shell would replace, or "".
func (a *Arguments) Expansion(word Word) string {
	return expansion(a.script.Text[word.Start:], word.End-word.Start, a.script.Dialect)
}

func dialectAsMeant(paste string) Dialect {
	has := func(mark string) bool { return strings.Contains(paste, mark) }
	isCmd := DialectOf(paste) == Cmd
	switch {
	case !has(` "`) || !isCmd && has(` '`):
	case has(`^%^`), has(`^\^"`), isCmd && slices.ContainsFunc([]string{`^\[`, `^]`, `^{`, `^&`, `^$`, `^@`}, has):
		return olderDevTools
	}
	return DialectOf(paste)
}

// walk yields the words of the first command, less its redirections, and reports whether anything follows it.
func (a *Arguments) walk(yield func(Word) bool) (isCutShort bool, stray string) {
	s := a.script
	isArgument := func(w Word) bool {
		return strings.HasPrefix(w.Text, "-") || strings.HasPrefix(w.Text, "http://") || strings.HasPrefix(w.Text, "https://")
	}
	hasHereDocument := false
	for before, word := noWord, s.WordFrom(0); word.Exists(); {
		next := s.WordFrom(word.End)
		touchesBefore := before.End == word.Start && !before.IsOperator
		touchesNext := next.Start == word.End && !next.IsOperator
		switch op := word.Text; {
		case !word.IsOperator && s.Dialect == Bash && s.Text[word.Start] == '#':
			return true, ""
		case !word.IsOperator:
			if !s.isRedirectedStream(word, next) && !yield(word) {
				return true, ""
			}
		case op == "\n":
			continues := next.Text == "\n" || isArgument(next) || ascii.In(ascii.At(s.Text, next.Start), `'"`)
			if !continues || hasHereDocument {
				return true, ""
			}
		case op == ">" && !touchesBefore && isArgument(next): // the prompt of a continued line
		case op == "<" && touchesBefore, op == "(", op == ")":
			return true, op
		case op == "<", op == ">", op == "&" && next.Text == ">":
			hasHereDocument = hasHereDocument || next.Text == "<"
			for word.IsOperator && next.Exists() { // up to the file's name
				word, next = next, s.WordFrom(next.End)
			}
		case strings.HasPrefix(next.Text, "-"), touchesBefore && touchesNext && (op == "&" || strings.Contains(next.Text, "=")):
			return true, op
		default:
			return true, ""
		}
		before, word = word, next
	}
	return false, ""
}

// isRedirectedStream reports the 2 of 2>file.
func (s Script) isRedirectedStream(word, next Word) bool {
	return len(word.Text) == 1 && ascii.IsDigit(word.Text[0]) && next.IsOperator && next.Start == word.End &&
		(next.Text == ">" || next.Text == "&" && s.WordFrom(next.End).Text == ">")
}

// expansion finds the first variable, command or list in braces in the word of that length which starts a text.
func expansion(text string, length int, d Dialect) string {
	brace, hasComma := -1, false
	for p := (Piece{}); p.End < length; {
		p = pieceAfter(p, text, d)
		if p.Kind != Literal || p.Quoting == Single || p.Quoting == ANSI {
			continue
		}
		for i := p.Start; i < p.End; i++ {
			switch c, next := text[i], ascii.At(text, i+1); {
			case d != Bash:
				if name := cmdVariable(text[i:p.End]); name != "" {
					return name
				}
			case c == '$' && ascii.IsWord(next):
				return text[i:ascii.Skip(text, i+1, ascii.IsWord)]
			case c == '$' && ascii.In(next, "{("), c == '`':
				word := text[:length]
				return word[i:min(len(word), ascii.Until(word, i+1, "})`")+1)]
			case c == '$' && ascii.In(next, "$@*#?!"):
				return text[i : i+2]
			case p.Quoting != Bare:
			case c == '{':
				brace, hasComma = i, false
			case c == ',':
				hasComma = true
			case c == '}' && brace >= 0 && hasComma:
				return text[brace : i+1]
			}
		}
	}
	return ""
}

// cmdVariable is the %NAME% that starts a text, unless it reads as well as two escapes.
func cmdVariable(text string) string {
	if text[0] != '%' || ascii.IsDigit(ascii.At(text, 1)) {
		return ""
	}
	end := ascii.Skip(text, 1, ascii.IsWord)
	_, opensEscape := percent.At(text, 0)
	if end == 1 || ascii.At(text, end) != '%' {
		return ""
	}
	if _, closesEscape := percent.At(text, end); opensEscape && closesEscape {
		return ""
	}
	return text[:end+1]
}
