// Package session is the state of one open page and all that changes it. It
// knows the browser only as an interface, so it is tested natively.
package session

import (
	"encoding/json"

	"pratishat/app/engine"
	"pratishat/app/internal/task"
	"pratishat/app/internal/wtf8"
)

// Text is an input or a result. Where it is too large for this thread, or is
// not text at all, the browser holds it as Whole and Shown is only its start.
type Text struct {
	Shown   string
	Whole   any
	Size    int // in UTF-16 units, or in bytes if IsBytes
	IsBytes bool
}

// Browser does what only a browser can.
type Browser interface {
	// ShowInput puts a text into the input field, and returns it as held there.
	ShowInput(Text) Text
	SelectInput(start, end int)

	// Work does a task off this thread. It abandons any earlier one, whose
	// callbacks are then never called.
	Work(t task.Task, text Text, progress func(float64), done func(task.Reply, Text))
	Cancel()

	Copy(text Text, done func(ok bool))
	Download(text Text, name string)

	// Address is the absolute URL of one of the site's files.
	Address(file string) string

	// Changed says that the session must be drawn again.
	Changed()
}

// Options are the settings of a request.
type Options struct {
	Op, Mode, Charset, Newline, PathRule, Expected string
	Lines                                          bool
}

var defaults = Options{Op: "encode", Mode: "component", Charset: "utf-8", Newline: "keep", PathRule: "auto"}

// Session is what the page shows.
type Session struct {
	Options
	Lang               string
	IsWidget, ReadOnly bool

	Input  Text
	Reply  task.Reply
	output Text // all of it, or its exact bytes where it is not text

	IsBusy, IsCancelled bool
	Progress            float64

	File   *File
	Notice string          // the key of a message about the last action
	Done   string          // the action that just succeeded, such as a copy
	Open   map[string]bool // which sections are unfolded
	Point  int             // the cluster that is pointed at, or -1
	Focus  string          // a selector for the control that should get the focus next

	browser    Browser
	undo, redo []snapshot
	lastEdit   string // successive edits of one field are undone together
}

// New starts an empty session. Without a browser it can only be drawn.
func New(browser Browser, lang string, isWidget bool) *Session {
	return &Session{Options: defaults, Lang: lang, IsWidget: isWidget, Open: map[string]bool{}, Point: -1, browser: browser}
}

// Request is the request for the text that is on screen.
func (s *Session) Request() engine.Request {
	r := engine.Request{Op: s.Op, Mode: s.Mode, Input: engine.Text(s.Input.Shown), Lang: s.Lang,
		Charset: s.Charset, Newline: s.Newline, PathRule: s.PathRule, Lines: s.Lines}
	if s.Expected != "" {
		r.Expected = new(engine.Text(s.Expected))
	}
	return r
}

// RequestJSON is the request without its input, as pratishat.run takes it.
func (s *Session) RequestJSON() string {
	r := s.Request()
	r.Input = ""
	data, _ := json.Marshal(r)
	return string(data)
}

// IsEmpty reports that there is no input.
func (s *Session) IsEmpty() bool { return s.Input.Shown == "" && s.Input.Whole == nil }

// HasResult reports that there is something to copy or download.
func (s *Session) HasResult() bool { return s.Reply.Output != "" }

// Typed takes the text that the user put into the field. isReplacement says
// that the field's own undo cannot bring back what was there.
func (s *Session) Typed(text Text, isReplacement bool) {
	if isReplacement {
		s.remember("")
	}
	s.Input, s.File, s.Notice, s.Done, s.redo, s.lastEdit = text, nil, "", "", nil, ""
	s.convert()
}

// Refuse reports, by the id of the error, a text or a file that could not be
// taken. The earlier text stays.
func (s *Session) Refuse(id string) {
	s.Notice = "error." + id
	s.browser.Changed()
}

func (s *Session) convert() {
	s.Reply, s.Point = task.Reply{}, -1
	s.work(task.Task{Kind: task.Summarize, Request: s.Request()}, s.Input, func(reply task.Reply, out Text) {
		if s.IsEmpty() { // nothing is wrong yet
			reply.Error, reply.Findings, reply.FindingCount = nil, nil, nil
		}
		s.Reply, s.output = reply, out
		s.output.IsBytes = reply.IsBinary
	})
}

// work does a task here if the text is small, and in the background if not.
func (s *Session) work(t task.Task, text Text, done func(task.Reply, Text)) {
	defer s.browser.Changed()
	s.stop()
	t.Request.Input = ""
	if text.Whole == nil {
		reply, out := task.Do(t, text.Shown, false)
		done(reply, Text{Shown: out, Size: wtf8.Len16(out)})
		return
	}
	s.IsBusy = true
	s.browser.Work(t, text, func(progress float64) {
		s.Progress = progress
		s.browser.Changed()
	}, func(reply task.Reply, out Text) {
		s.IsBusy = false
		done(reply, out)
		s.browser.Changed()
	})
}

// derive is work for a side task, which leaves the result on screen as it is.
func (s *Session) derive(t task.Task, done func(Text)) {
	s.work(t, s.Input, func(reply task.Reply, out Text) {
		if reply.Error != nil {
			s.Notice = "error.worker"
			return
		}
		done(out)
	})
}

func (s *Session) stop() {
	if s.IsBusy {
		s.browser.Cancel()
	}
	s.IsBusy, s.IsCancelled, s.Progress = false, false, 0
}

func (s *Session) setInput(text Text) {
	s.Input, s.File = s.browser.ShowInput(text), nil
	s.convert()
}
