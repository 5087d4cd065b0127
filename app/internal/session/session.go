// Package session owns the state of one open page. The browser sends it events
// and gets frames back, all plain data, so it is tested natively.
package session

import (
	"slices"

	"pratishat/app/internal/view"
	"pratishat/app/locale"
)

// Document is what a step of the history brings back.
type Document struct {
	Options
	Input, Expected Field
	File            *File // the file that the input came from

	entries map[string]entry // of Build

	repair   *view.Repair // how the text of repaired came about
	repaired Text
}

// Session is what the page shows.
type Session struct {
	Document
	Lang               string
	IsWidget, ReadOnly bool

	// Result is that of the document, or empty while that is outstanding.
	Result      view.Result
	IsCancelled bool
	IsBehind    bool // only its output is; the rest is of a few keys ago

	Unread  *File           // a file that waits for the user to say how to read it
	Notices []locale.Phrase // about the last action
	Done    string          // the copy that just succeeded
	Point   int             // the cluster or the field that is pointed at, or -1
	Embed   Embed

	history      history
	open         map[string]bool // the sections that the user folded or unfolded
	list         listView
	fields       []view.Field // of Build; they stay while a result is outstanding
	codeLanguage int
	output       Text
	isAfterKey   bool
	resultFor    conversion
	jobs         map[lane]*runningJob
	lastID       int
	addresses    addresses

	onScreen map[string]Text // what the text fields hold
	frame    Frame           // the one that is being made
}

// New starts an empty session.
func New(lang string, isWidget bool) *Session {
	return &Session{
		Document: Document{Options: defaults()}, Lang: lang, IsWidget: isWidget, Point: -1,
		open: map[string]bool{}, jobs: map[lane]*runningJob{}, onScreen: map[string]Text{},
	}
}

// Handle carries out an event. One that no longer fits the state does nothing.
func (s *Session) Handle(e Event) Frame {
	s.frame = Frame{Fields: map[string]Field{}}
	for id, selection := range e.Selections {
		if field := s.field(id); field != nil {
			field.Selection = selection
		}
	}
	if e.Edit != nil {
		s.onScreen[e.Arg] = e.Edit.Text
	}

	if s.IsBehind && e.Edit == nil { // no action works on what is out of date
		s.convert()
	}
	input := s.Input.Text
	a, isKnown := actions[e.Action]
	if isKnown && !a.isPassive {
		s.Notices, s.Done = nil, ""
	}
	if a.needsResult && s.IsRedoing() {
		s.notify("notice.still-checking")
	} else if isKnown && !(a.changesInput && s.ReadOnly) {
		a.do(s, e)
	}
	if s.Input.Text != input && e.Start == nil {
		s.abandonReplacement()
	}
	if e.IsHurried && s.canHurry() {
		s.hurry()
	} else {
		s.convert()
	}
	return s.finishFrame()
}

func (s *Session) finishFrame() Frame {
	for _, id := range []string{InputField, ExpectedField} {
		if field := s.field(id); field.Text != s.onScreen[id] {
			s.frame.Fields[id], s.onScreen[id] = *field, field.Text
		}
	}
	f := s.frame
	f.Held, f.Request, f.IsBehind = s.held(), s.request(), s.IsBehind
	f.IsBusy, f.ReadOnly, f.CanUndo, f.CanRedo = s.IsBusy() || s.IsBehind, s.ReadOnly, s.CanUndo(), s.CanRedo()
	return f
}

func (s *Session) field(id string) *Field {
	switch id {
	case InputField:
		return &s.Input
	case ExpectedField:
		return &s.Expected
	}
	return nil
}

func (s *Session) notify(key string, args ...string) {
	if key != "" && !slices.ContainsFunc(s.Notices, func(p locale.Phrase) bool { return p.Key == key }) {
		s.Notices = append(s.Notices, locale.Phrase{Key: key, Args: args})
	}
}

func (s *Session) emit(effect Effect) { s.frame.Effects = append(s.frame.Effects, effect) }

// HasResult reports that there is something to copy or download.
func (s *Session) HasResult() bool { return s.Result.Output != "" }

// IsChecked reports a result that has its findings too.
func (s *Session) IsChecked() bool { return s.HasResult() && !s.Result.IsOutputAlone }

// IsOpen reports whether a section is unfolded.
func (s *Session) IsOpen(section string) bool {
	if isOpen, isChosen := s.open[section]; isChosen || section != "compare" {
		return isOpen
	}
	return !s.Expected.Text.IsEmpty() || s.Operation().IsForComparing
}
