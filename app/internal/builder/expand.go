package builder

import (
	"slices"
	"strings"

	stduritemplate "github.com/std-uritemplate/std-uritemplate/go/v2"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/locale"
)

// expand gives the library one variable at a time, to learn what each wrote.
func (l *Link) expand(t *template, values Values) *Error {
	if t.err != nil {
		return t.err
	}
	var err *Error
	t.walk(func(at urlparts.Span) { l.add(keepingReserved(t.text[at.Start:at.End])) }, func(e expression, at urlparts.Span) bool {
		err = l.expandExpression(e, values)
		if err != nil && err.Field != "" {
			err.At = &at
		}
		return err == nil && !l.isTooLarge()
	})
	return err
}

// separators has what stands between the values of an expression, where that is no comma (RFC 6570 appendix A).
var separators = map[string]string{".": ".", "/": "/", ";": ";", "?": "&", "&": "&"}

func (e expression) separator() string {
	if separator, found := separators[e.operator]; found {
		return separator
	}
	return ","
}

func (e expression) lead() string { return strings.TrimPrefix(e.operator, "+") }

func (l *Link) expandExpression(e expression, values Values) *Error {
	delimiter := e.lead()
	for _, v := range e.variables {
		value := values[v.name]
		if value.Items == nil || l.isTooLarge() {
			continue
		}
		if v.prefix > 0 && value.Shape != Text {
			return &Error{Error: locale.NewError("bad-template", "error.template.prefix-of-many", v.name, locale.Number(v.prefix)), Field: v.name}
		}
		l.add(delimiter)
		l.addFrom(v.name, e.expandVariable(v, value))
		delimiter = e.separator()
	}
	return nil
}

func (e expression) expandVariable(v variable, value Value) string {
	items := slices.Clone(value.Items)
	if v.prefix > 0 {
		items[0] = firstRunes(items[0], v.prefix)
	}
	if e.operator == "+" || e.operator == "#" { // there the library lets " < > and controls through, and loses text after a stray %
		for i, item := range items {
			items[i] = keepingReserved(item)
		}
	}
	switch {
	case value.Shape == Text:
		return e.byLibrary(v.name, items[0])
	case !v.isExploded:
		return e.byLibrary(v.name, items)
	case value.Shape == List:
		return e.byLibrary(v.name+"*", items)
	}
	var pairs []string // one by one, as the library would sort them and drop a repeated name
	for pair := range slices.Chunk(items, 2) {
		written := e.byLibrary(v.name+"*", map[string]string{pair[0]: pair[1]})
		if e.operator == ";" {
			written = strings.TrimSuffix(written, "=")
		}
		pairs = append(pairs, written)
	}
	return strings.Join(pairs, e.separator())
}

func (e expression) byLibrary(spec string, value any) string {
	written, err := stduritemplate.Expand("{"+e.operator+spec+"}", stduritemplate.Substitutions{strings.TrimSuffix(spec, "*"): value})
	if err != nil {
		panic(err) // the template has been checked
	}
	return written[len(e.lead()):]
}

func firstRunes(text string, count int) string {
	for i := range text {
		if count--; count < 0 {
			return text[:i]
		}
	}
	return text
}

var reserved = percent.Custom("reserved", "-._~:/?#[]@!$&'()*+,;=", false)

// keepingReserved escapes all but the delimiters and the escapes that are there (RFC 6570 section 3.1).
func keepingReserved(text string) string {
	var out strings.Builder
	done := 0
	for i := range len(text) {
		if _, isEscape := percent.At(text, i); isEscape {
			out.WriteString(reserved.Escape(text[done:i]) + "%")
			done = i + 1
		}
	}
	return out.String() + reserved.Escape(text[done:])
}
