package builder

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

const (
	maxFields = 100
	operators = "+#./;?&"
)

// A template is checked against the grammar of RFC 6570 section 2. The library
// names no variables, takes some bad templates, and places its errors in prose.
type template struct {
	text   string
	fields []Field
	err    *Error // the first
}

// An expression is what stands in one pair of braces.
type expression struct {
	operator  string
	variables []variable
}

type variable struct {
	name       string
	prefix     int // how many characters to take, or 0 for all
	isExploded bool
}

func parse(text string) *template {
	t := &template{text: text}
	t.walk(t.checkLiteral, func(e expression, at urlparts.Span) bool {
		for _, v := range e.variables {
			t.addField(v, at)
		}
		return true
	})
	return t
}

// walk goes through the literals and the good expressions, until onExpression returns false.
func (t *template) walk(onLiteral func(urlparts.Span), onExpression func(expression, urlparts.Span) bool) {
	for i := 0; i < len(t.text); {
		open := ascii.Until(t.text, i, "{")
		onLiteral(urlparts.Span{Start: i, End: open})
		if open == len(t.text) {
			return
		}
		i = ascii.Until(t.text, open+1, "{}")
		if ascii.At(t.text, i) != '}' {
			t.fail(open, i, "error.template.unclosed")
			continue
		}
		i++
		if e, isGood := t.readExpression(open+1, i-1); isGood && !onExpression(e, urlparts.Span{Start: open, End: i}) {
			return
		}
	}
}

func (t *template) checkLiteral(at urlparts.Span) {
	for i := at.Start; i < at.End && t.err == nil; {
		r, size := wtf8.DecodeRune(t.text[i:])
		switch isOuter := i == 0 || i+size == len(t.text); {
		case r == '}':
			t.fail(i, i+size, "error.template.unopened")
		case unicode.IsControl(r) || utf16.IsSurrogate(r) || isOuter && unicode.IsSpace(r):
			t.fail(i, i+size, "error.template.literal", locale.Character(r))
		}
		i += size
	}
}

func (t *template) readExpression(start, end int) (e expression, isGood bool) {
	if ascii.In(t.text[start], operators) {
		e.operator = t.text[start : start+1]
	}
	for i := start + len(e.operator); i <= end; {
		stop := ascii.Until(t.text[:end], i, ",")
		v, isGood := t.readVariable(i, stop)
		if !isGood {
			return e, false
		}
		e.variables, i = append(e.variables, v), stop+1
	}
	return e, true
}

func (t *template) readVariable(start, end int) (v variable, isGood bool) {
	text := t.text[:end]
	i := start
	for ; i < end; i++ {
		_, isEscape := percent.At(text, i)
		isInnerDot := text[i] == '.' && i > start && (ascii.IsWord(ascii.At(text, i+1)) || ascii.At(text, i+1) == '%')
		if !ascii.IsWord(text[i]) && !isEscape && !isInnerDot {
			break
		}
	}
	v.name, v.isExploded = text[start:i], text[i:] == "*"
	switch digits, hasPrefix := strings.CutPrefix(text[i:], ":"); {
	case start == end:
		t.fail(start-1, end+1, "error.template.empty")
	case v.name != "" && (i == end || v.isExploded):
		return v, true
	case v.name != "" && hasPrefix:
		if ascii.All(digits, ascii.IsDigit) && len(digits) <= 4 && digits[0] != '0' {
			v.prefix, _ = strconv.Atoi(digits)
			return v, true
		}
		t.fail(i, end, "error.template.prefix")
	default:
		r, size := wtf8.DecodeRune(text[i:])
		t.fail(i, i+size, "error.template.name", locale.Character(r), locale.Excerpt(text[start:]))
	}
	return v, false
}

func (t *template) addField(v variable, at urlparts.Span) {
	i := slices.IndexFunc(t.fields, func(f Field) bool { return f.Name == v.name })
	switch {
	case i >= 0:
		f := &t.fields[i]
		f.TakesMany, f.IsExploded = f.TakesMany && v.prefix == 0, f.IsExploded || v.isExploded
	case len(t.fields) == maxFields:
		t.fail(at.Start, at.End, "error.template.fields", locale.Number(maxFields))
	default:
		t.fields = append(t.fields, Field{v.name, v.prefix == 0, v.isExploded})
	}
}

// fail gives the message the place, counted from 1, and what stands there.
func (t *template) fail(start, end int, key string, args ...string) {
	if t.err == nil {
		args = append([]string{locale.Number(wtf8.Len16(t.text[:start]) + 1), locale.Excerpt(t.text[start:end])}, args...)
		t.err = &Error{Error: locale.NewError("bad-template", key, args...), At: &urlparts.Span{Start: start, End: end}}
	}
}
