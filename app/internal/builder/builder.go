// Package builder makes a link from the values of named fields: those of an
// RFC 6570 template, or of a preset for one kind of link.
package builder

import (
	"slices"
	"strings"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/urlparts"
	"pratishat/app/locale"
)

// TemplateMode takes its fields from a template. Every other mode is a preset.
const TemplateMode = "template"

// Modes lists the ways to build, the default first.
var Modes = []string{TemplateMode, "whatsapp", "mailto", "upi"}

// A preset writes one kind of link.
type preset struct {
	fields []string
	lists  []string // those of its fields that also take a list
	write  func(*Link, Values) *Error
}

var presets = map[string]preset{"whatsapp": whatsApp, "mailto": mail, "upi": payment}

// Field is something to fill in.
type Field struct {
	Name       string
	TakesMany  bool // a list or pairs may stand in it
	IsExploded bool // the template expects them
}

// Link is a built link, and where its pieces came from.
type Link struct {
	Pieces  []Piece
	Remarks []Remark
	text    strings.Builder
}

// Piece is the bytes of a link that one field wrote.
type Piece struct {
	urlparts.Span
	Field string
}

// Remark is a doubt about a value that was written all the same.
type Remark struct {
	Piece
	Key       string
	IsWarning bool
}

// Error has the field at fault, or else its place in the template.
type Error struct {
	*locale.Error
	Field string
	At    *urlparts.Span
}

// Fields lists what a mode has to fill in. A bad template gives those of its good expressions.
func Fields(mode, template string) []Field {
	if mode == TemplateMode {
		return parse(template).fields
	}
	var fields []Field
	for _, name := range presets[mode].fields {
		fields = append(fields, Field{Name: name})
	}
	return fields
}

// Build writes the link. Only TemplateMode reads the template.
func Build(mode, template string, values Values) (*Link, *Error) {
	link := &Link{}
	var err *Error
	if mode == TemplateMode {
		err = link.expand(parse(template), values)
	} else if err = presets[mode].check(mode, values); err == nil {
		err = presets[mode].write(link, values)
	}
	if err == nil && link.isTooLarge() {
		err = &Error{Error: locale.NewError("too-large", "error.link-too-large")}
	}
	return link, err
}

// check refuses what the preset would otherwise drop unseen.
func (p preset) check(mode string, values Values) *Error {
	for _, name := range values.Names() {
		switch shape := values[name].Shape; {
		case !slices.Contains(p.fields, name):
			return badValue(name, "error.value.unknown", mode, strings.Join(p.fields, ", "))
		case shape == Pairs || shape == List && !slices.Contains(p.lists, name):
			return badValue(name, "error.value.text-only")
		}
	}
	return nil
}

// badValue gives the message the field's name as its first argument.
func badValue(field, key string, args ...string) *Error {
	return &Error{Error: locale.NewError("bad-value", key, append([]string{locale.Excerpt(field)}, args...)...), Field: field}
}

// String is the link itself.
func (l *Link) String() string { return l.text.String() }

func (l *Link) isTooLarge() bool { return l.text.Len() > limit.InputBytes }

func (l *Link) add(text string) { l.text.WriteString(text) }

func (l *Link) addFrom(field, text string) {
	start := l.text.Len()
	l.add(text)
	if text != "" {
		l.Pieces = append(l.Pieces, Piece{urlparts.Span{Start: start, End: l.text.Len()}, field})
	}
}

// addParam leaves an empty one out.
func (l *Link) addParam(field, escaped string) {
	if escaped == "" {
		return
	}
	delimiter := "?"
	if strings.Contains(l.String(), delimiter) {
		delimiter = "&"
	}
	l.add(delimiter + field + "=")
	l.addFrom(field, escaped)
}

// doubt remarks on the piece that was written last.
func (l *Link) doubt(key string) {
	l.Remarks = append(l.Remarks, Remark{l.Pieces[len(l.Pieces)-1], key, true})
}
