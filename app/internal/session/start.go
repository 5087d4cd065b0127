package session

import (
	"maps"
	"slices"
	"strings"

	"pratishat/app/internal/builder"
	"pratishat/app/locale"
)

// takeOver makes the requests that waited for Go the start of the history.
func (s *Session) takeOver(e Event) {
	start := e.Start
	if start == nil || start.Present < 0 || start.Present >= len(start.Steps) {
		return
	}
	s.setLang(Event{Arg: start.Lang})
	s.IsWidget, s.ReadOnly, s.addresses = start.IsWidget, start.ReadOnly, addresses{start.PageAddress, start.ScriptAddress}
	maps.Copy(s.open, start.Open)

	var documents []Document
	var notices []locale.Phrase
	for i, pending := range start.Steps {
		s.Notices = nil
		s.takePending(pending)
		documents = append(documents, s.Document)
		if i == start.Present {
			notices = s.Notices
		}
	}
	s.history.past, s.history.future = slices.Clone(documents[:start.Present]), slices.Clone(documents[start.Present+1:])
	slices.Reverse(s.history.future)
	s.Document, s.Notices = documents[start.Present], notices
	s.notify(start.Notice.Key, start.Notice.Args...)

	present := start.Steps[start.Present]
	s.onScreen[InputField] = present.Input.Text
	s.history.run = run{InputField, start.Run, present.Input.Selection}
	if field, kind, isInField := strings.Cut(start.Run, " "); isInField {
		s.history.run = run{field: FieldID(field), kind: kind}
	}
	if selection, isKnown := e.Selections[InputField]; isKnown && s.Input.Text == present.Input.Text {
		s.Input.Selection = selection
	}
	if present.FileName != "" {
		s.openFile(Event{Arg: present.FileName, Text: present.FileBytes})
	}
}

func (s *Session) takePending(p Pending) {
	s.Document = Document{Options: defaults(), Input: p.Input, Expected: p.Expected}
	for op, mode := range p.Modes {
		if s.setOp(op) {
			s.setMode(mode)
		}
	}
	s.applyFields(p.Fields)
	for name, typed := range p.Typed {
		s.enter(name, builder.Text, string(typed))
	}
	if p.Link != "" { // read again here, since the browser's form parser is not exact
		s.takeTexts(parseFields(p.Link))
		s.checkLink(p.Link)
	}
}
