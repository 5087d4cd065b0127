package session

import "slices"

type snapshot struct {
	Options
	input Text
}

const (
	maxSnapshots      = 50
	maxLargeSnapshots = 3
)

// CanUndo reports that a change can be taken back.
func (s *Session) CanUndo() bool { return len(s.undo) > 0 }

// CanRedo reports that an undo can be taken back.
func (s *Session) CanRedo() bool { return len(s.redo) > 0 }

// remember saves the state before a change. Changes that give the same
// non-empty name, one after another, are saved once.
func (s *Session) remember(edit string) {
	if edit != "" && edit == s.lastEdit || s.IsEmpty() {
		return
	}
	s.undo, s.redo, s.lastEdit = append(s.undo, snapshot{s.Options, s.Input}), nil, edit
	large := 0
	for i, old := range slices.Backward(s.undo) {
		if old.input.Whole != nil {
			large++
		}
		if large > maxLargeSnapshots || len(s.undo)-i > maxSnapshots {
			s.undo = slices.Delete(s.undo, 0, i+1)
			return
		}
	}
}

// travel restores the last snapshot of one stack, and saves the present on the other.
func (s *Session) travel(from, to *[]snapshot) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	target := (*from)[last]
	*from, *to = (*from)[:last], append(*to, snapshot{s.Options, s.Input})
	s.Options, s.lastEdit = target.Options, ""
	s.setInput(target.input)
}
