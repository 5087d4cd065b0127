package session

import (
	"slices"

	"pratishat/app/internal/limit"
)

const (
	maxSteps     = 1000
	maxHeldUnits = 4 * limit.InputBytes
)

// history is the documents that Undo and Redo walk through.
type history struct {
	past, future []Document
	run          run
	isTrimmed    bool // its oldest steps were let go
}

// A run is successive edits that are undone together.
type run struct {
	field, kind string
	caret       Selection // where the last of them left off
}

// isTyping is false after a paste, which leaves a run of no kind.
func (r run) isTyping() bool { return r.kind != "" }

// CanUndo reports that a step can be taken back.
func (s *Session) CanUndo() bool { return len(s.history.past) > 0 && !s.ReadOnly }

// CanRedo reports that an undo can be taken back.
func (s *Session) CanRedo() bool { return len(s.history.future) > 0 && !s.ReadOnly }

// IsBeingTyped reports that the last thing done was an edit in that control.
func (s *Session) IsBeingTyped(id string) bool { return s.history.run.field == id }

// step saves the document before a change.
func (s *Session) step() {
	h := &s.history
	h.past, h.future, h.run = append(h.past, s.Document), nil, run{}
	s.Unread = nil
	h.trim()
}

// trim lets the oldest steps go, but never the last one.
func (h *history) trim() {
	counted, units := map[int]bool{}, 0
	for i := len(h.past) - 1; i >= 0; i-- {
		for _, t := range h.past[i].texts() {
			if t.IsHeld() && !counted[t.ID] {
				counted[t.ID], units = true, units+t.Size
			}
		}
		if kept := len(h.past) - i; kept > maxSteps || units > maxHeldUnits && kept > 1 {
			h.past, h.isTrimmed = slices.Delete(h.past, 0, i+1), true
			return
		}
	}
}

func (s *Session) undo(e Event) {
	s.travel(&s.history.past, &s.history.future, e.Arg == byKey)
	if s.CanUndo() {
		return
	}
	if s.history.isTrimmed {
		s.notify("notice.history-ends")
	}
	if e.Arg != byKey {
		s.frame.Focus = "#redo"
	}
}

func (s *Session) redo(e Event) {
	s.travel(&s.history.future, &s.history.past, e.Arg == byKey)
	if !s.CanRedo() && e.Arg != byKey {
		s.frame.Focus = "#undo"
	}
}

// byKey marks an undo or a redo that no button asked for, so the focus stays.
const byKey = "key"

// travel restores the last document of one stack, and saves the present one on the other.
func (s *Session) travel(from, to *[]Document, isByKey bool) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	target := (*from)[last]
	*from, *to = (*from)[:last], append(*to, s.Document)
	if target.Expected.Text != s.Expected.Text {
		s.open["compare"] = true
	}
	if name, isChanged := s.changedField(target); isChanged && isByKey {
		s.frame.Focus = fieldSelector(name)
	}
	s.Document, s.history.run, s.Unread = target, run{}, nil
	s.frame.Fields[InputField], s.frame.Fields[ExpectedField] = s.Input, s.Expected
}
