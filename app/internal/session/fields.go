package session

import (
	"maps"
	"slices"
	"strings"

	"pratishat/app/internal/builder"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
)

// An entry is what a field of Build holds. It is kept by name, so it outlives a change of the template.
type entry struct {
	builder.Value
	typed string
}

// Box is a field of Build as it is drawn.
type Box struct {
	view.Field
	Shape, Typed string
}

// Shapes lists what a field can hold.
func Shapes() (names []string) {
	for _, shape := range builder.Shapes {
		names = append(names, string(shape))
	}
	return names
}

// ReadsInput is false while Build shows only a preset's fields.
func (o Options) ReadsInput() bool { return operation.ReadsInput(o.Op, o.Mode()) }

// IsBlank reports that nothing has been given to work on.
func (s *Session) IsBlank() bool {
	if s.ReadsInput() {
		return s.Input.Text.IsEmpty()
	}
	return len(s.values(s.presetFields())) == 0
}

func (s *Session) presetFields() []view.Field { return operation.ShowFields(s.Mode(), "") }

// Boxes lists the fields of the present mode.
func (s *Session) Boxes() []Box {
	boxes := make([]Box, len(s.fields))
	for i, field := range s.fields {
		e := s.entryOf(field)
		boxes[i] = Box{field, string(e.Shape), e.typed}
	}
	return boxes
}

func (s *Session) entryOf(field view.Field) entry {
	e, isGiven := s.entries[field.Name]
	switch {
	case !s.ReadsInput():
		e.Value = builder.FromLines(builder.Text, e.typed)
	case !isGiven && field.IsExploded && field.TakesMany:
		e.Shape = builder.List
	case !isGiven:
		e.Shape = builder.Text
	}
	return e
}

// values leaves the empty fields out.
func (s *Session) values(fields []view.Field) builder.Values {
	values := builder.Values{}
	for _, field := range fields {
		if e := s.entryOf(field); e.typed != "" && e.Items != nil {
			values[field.Name] = e.Value
		}
	}
	return values
}

// valuesToBuild gives a template every entry, since its fields are known only once it has run.
func (s *Session) valuesToBuild() builder.Values {
	if !s.ReadsInput() {
		return s.values(s.presetFields())
	}
	var all []view.Field
	for name := range s.entries {
		all = append(all, view.Field{Name: name})
	}
	return s.values(all)
}

// valuesToShare has only what is on screen, or is "".
func (s *Session) valuesToShare() string {
	if values := s.values(s.fields); len(values) > 0 {
		return string(values.JSON())
	}
	return ""
}

func (s *Session) fieldNamed(name string) (field view.Field, exists bool) {
	if i := slices.IndexFunc(s.fields, func(f view.Field) bool { return f.Name == name }); i >= 0 {
		return s.fields[i], true
	}
	return field, false
}

// FieldID is the id of a field's box.
func FieldID(name string) string { return "field-" + name }

func fieldSelector(name string) string { return `[id="` + FieldID(name) + `"]` }

func (s *Session) editField(e Event) {
	field, exists := s.fieldNamed(e.Arg)
	old := s.entryOf(field)
	switch {
	case !exists || old.typed == string(e.Value):
		return
	case wtf8.Len16(string(e.Value)) > limit.ScreenUnits:
		s.notify("notice.too-long-for-field")
		return
	}
	edit := run{field: FieldID(e.Arg), kind: e.Run}
	if e.Run == "" || s.history.run != edit {
		s.step()
	}
	s.history.run = edit
	s.enter(e.Arg, old.Shape, string(e.Value))
}

func (s *Session) chooseShape(e Event) {
	field, exists := s.fieldNamed(e.Arg)
	if shape := builder.Shape(e.Value); exists && slices.Contains(builder.Shapes, shape) {
		s.step()
		s.enter(e.Arg, shape, s.entryOf(field).typed)
	}
}

// enter copies the entries, which the steps of the history share.
func (d *Document) enter(name string, shape builder.Shape, typed string) {
	entries := map[string]entry{}
	maps.Copy(entries, d.entries)
	entries[name] = entry{builder.FromLines(shape, typed), typed}
	d.entries = entries
}

// clearFields leaves a widget's template, which is its host's, for a second Clear.
func (s *Session) clearFields() {
	s.step()
	for _, field := range s.fields {
		s.enter(field.Name, s.entryOf(field).Shape, "")
	}
	if s.frame.Focus = fieldSelector(s.fields[0].Name); s.ReadsInput() && !s.IsWidget {
		s.Input, s.frame.Focus = Field{}, "#input"
		s.forgetOrigin()
	}
}

// takeValues replaces the entries with those of a JSON object, or says why it cannot.
func (s *Session) takeValues(json string) {
	values, err := builder.ParseValues([]byte(strings.TrimSpace(json)))
	if err != nil {
		s.notify(err.Key, err.Args...)
	}
	s.entries = map[string]entry{}
	for name, value := range values {
		if typed := value.Lines(); wtf8.Len16(typed) <= limit.ScreenUnits {
			s.entries[name] = entry{value, typed}
		} else {
			s.notify("notice.too-long-for-field")
		}
	}
}

// changedField is a field on screen whose text differs in another document.
func (s *Session) changedField(other Document) (name string, exists bool) {
	for _, field := range s.fields {
		if s.entries[field.Name].typed != other.entries[field.Name].typed {
			return field.Name, other.Op == s.Op && other.Mode() == s.Mode() && other.Input.Text == s.Input.Text
		}
	}
	return "", false
}
