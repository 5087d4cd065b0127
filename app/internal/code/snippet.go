package code

import (
	"slices"
	"strings"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

// A language is how one language writes each thing that a snippet needs.
type language struct {
	name, commentMark string
	indent, plus      string
	hasCharsets       bool

	quote       func(text string) string
	importLines func(names []string) string
	declare     func(name, expression string) string

	// variable is how an expression reads a variable, before its name.
	variable string

	// continued lays out the lines of one long concatenation.
	continued func(lines []string) string

	// encoder picks the library's call for a text that is to be written in a mode.
	encoder func(s *snippet, t text, mode *percent.Mode) call

	// declareQuery puts the parameters into a variable with the library's query
	// builder, and returns the expression that reads it. It returns "", or is
	// nil, if no builder keeps their order and their names.
	declareQuery func(s *snippet, p *parts) string

	// respell changes how an expression's result writes some characters.
	respell func(s *snippet, expression string, changes []change) string

	// encodeMatches applies a call to what a pattern matches in the variable text.
	encodeMatches func(s *snippet, pattern string, encoder call) string

	// escapeAll escapes every byte of the variable text.
	escapeAll func(s *snippet, t text) string
}

// A call is an encoder's code around its argument, and the mode that it equals.
type call struct {
	before, after string
	mode          *percent.Mode
}

func (c call) on(argument string) string { return c.before + argument + c.after }

// A change replaces one spelling of a character with another.
type change struct{ from, to string }

// A snippet is the lines of one language, as they are being written.
type snippet struct {
	*language
	cs                         charset.Charset
	imports, setup, statements []string
}

func (s *snippet) use(imports ...string) {
	for _, name := range imports {
		if !slices.Contains(s.imports, name) {
			s.imports = append(s.imports, name)
		}
	}
}

// prepare puts a line before the statements, once.
func (s *snippet) prepare(line string) {
	if !slices.Contains(s.setup, line) {
		s.setup = append(s.setup, line)
	}
}

func (s *snippet) note(comment string) { s.prepare(s.commentMark + " " + comment) }

func (s *snippet) add(statement string) { s.statements = append(s.statements, statement) }

// canEncode reports whether the language can get the text's bytes from its
// plain form. If not, it leaves a comment that says why.
func (s *snippet) canEncode(t text) bool {
	switch {
	case t.kind == bytesOnly:
		s.note("What is not " + s.cs.Name() + " text is given already encoded.")
	case t.kind != unicodeText && !s.hasCharsets:
		s.note(s.name + " has no built-in " + s.cs.Name() + " encoder, so that text is given already encoded.")
	case t.kind == disputedText:
		s.note("Libraries differ on this text in " + s.cs.Name() + ", so it is given already encoded.")
	default:
		return true
	}
	return false
}

// block lays out the items of a list, one on a line.
func (s *snippet) block(opening string, items []string, closing string) string {
	return opening + "\n" + s.indent + strings.Join(items, ",\n"+s.indent) + ",\n" + closing
}

// pairs writes each parameter's name and value between the given marks.
func (s *snippet) pairs(params []param, opening, between, closing string) []string {
	items := make([]string, len(params))
	for i, p := range params {
		items[i] = opening + s.quote(p.name.plain) + between + s.quote(p.value.plain) + closing
	}
	return items
}

func (s *snippet) String() string {
	body := strings.Join(append(s.setup, s.statements...), "\n")
	if len(s.imports) == 0 {
		return body
	}
	slices.Sort(s.imports)
	return s.importLines(s.imports) + "\n\n" + body
}

func eachOnALine(opening string, names []string, closing string) string {
	return opening + strings.Join(names, closing+"\n"+opening) + closing
}

// chained respells with a method that takes two strings.
func (s *snippet) chained(expression, method string, changes []change) string {
	for _, c := range changes {
		expression += "." + method + "(" + s.quote(c.from) + ", " + s.quote(c.to) + ")"
	}
	return expression
}
