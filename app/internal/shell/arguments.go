package shell

import (
	"iter"
	"slices"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

// Arguments is what a program would be given by the first command of a paste.
type Arguments struct {
	Words []Word

	// Expansions has, for each word, the first thing in it that the shell would replace, or "".
	Expansions []string

	// Stray is an operator that cuts the command where its author cannot have meant it.
	Stray string

	HasOpenQuote bool
}

// ReadArguments reads a paste from start, which is just past the program's name.
// It forgives what pasting does to a command of several lines.
func ReadArguments(paste string, start int) Arguments {
	d, text := dialectAsMeant(paste), paste[start:]
	count, isClosed := 0, true
	for range Words(withoutFlattenedContinuations(Scan(text, d))) {
		count++
	}
	for p := range Scan(text, d) {
		isClosed = p.Quoting == Bare
	}
	words := slices.AppendSeq(make([]Word, 0, count), Words(withoutFlattenedContinuations(Scan(text, d))))

	a := Arguments{Words: words[:0]} // filtered in place
	isCutShort := a.take(words, text, d)
	a.HasOpenQuote = !isClosed && !isCutShort
	a.Expansions = make([]string, len(a.Words))
	for i, word := range a.Words {
		a.Expansions[i] = expansion(text[word.Start:], word.End-word.Start, d)
	}
	return a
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

// A backslash and a space before a word are what is left of a continuation.
func withoutFlattenedContinuations(pieces iter.Seq[Piece]) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		followsBlank := false
		for p := range pieces {
			if p.Kind == Escaped && p.Quoting == Bare && p.Text == " " && followsBlank {
				p.Kind = Blank
			}
			followsBlank = p.Kind == Blank
			if !yield(p) {
				return
			}
		}
	}
}

// take keeps the words of the first command, less its redirections, and reports whether anything follows it.
func (a *Arguments) take(words []Word, text string, d Dialect) (isCutShort bool) {
	wordAt := func(i int) Word {
		if i < 0 || i >= len(words) {
			return Word{Start: -1, End: -1}
		}
		return words[i]
	}
	isArgument := func(w Word) bool {
		return strings.HasPrefix(w.Text, "-") || strings.HasPrefix(w.Text, "http://") || strings.HasPrefix(w.Text, "https://")
	}
	hasHereDocument := false
	for i := 0; i < len(words); i++ {
		before, word, next := wordAt(i-1), words[i], wordAt(i+1)
		touchesBefore := before.End == word.Start && !before.IsOperator
		touchesNext := next.Start == word.End && !next.IsOperator
		switch op := word.Text; {
		case !word.IsOperator && d == Bash && text[word.Start] == '#':
			return true
		case !word.IsOperator:
			a.Words = append(a.Words, word)
		case op == "\n":
			continues := next.Text == "\n" || isArgument(next) || ascii.In(ascii.At(text, next.Start), `'"`)
			if !continues || hasHereDocument {
				return true
			}
		case op == ">" && !touchesBefore && isArgument(next): // the prompt of a continued line
		case op == "<" && touchesBefore, op == "(", op == ")":
			a.Stray = op
			return true
		case op == "<", op == ">", op == "&" && next.Text == ">":
			hasHereDocument = hasHereDocument || next.Text == "<"
			if touchesBefore && len(before.Text) == 1 && ascii.IsDigit(before.Text[0]) && len(a.Words) > 0 {
				a.Words = a.Words[:len(a.Words)-1]
			}
			for wordAt(i).IsOperator {
				i++
			}
		case strings.HasPrefix(next.Text, "-"), touchesBefore && touchesNext && (op == "&" || strings.Contains(next.Text, "=")):
			a.Stray = op
			return true
		default:
			return true
		}
	}
	return false
}

// expansion finds the first variable, command or list in braces in the word of that length which starts a text.
func expansion(text string, length int, d Dialect) string {
	brace, hasComma := -1, false
	for p := range Scan(text, d) {
		if p.End > length {
			break
		}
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
