// Package ui draws a session with go-app. It holds no logic of its own: each
// control names an action, which the session carries out.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/session"
)

// The parts of the page that Go draws. The shell has a slot for each, around
// the textarea, which must outlive the start.
var slots = []struct {
	name string
	draw func(*view) app.UI
}{
	{"controls", (*view).controls},
	{"input-bar", (*view).inputBar},
	{"marks", (*view).marks},
	{"input-notes", (*view).inputNotes},
	{"result", (*view).result},
	{"panel", (*view).panel},
}

func newView(s *session.Session) *view {
	v := &view{Session: s, fieldValues: map[string]any{}}
	v.mapCharacters()
	return v
}

// drawSlots gives each slot a wrapper that go-app never replaces, so that the
// wrappers can be moved from its root to their places in the shell.
func (v *view) drawSlots() []app.UI {
	wrappers := make([]app.UI, len(slots))
	for i, slot := range slots {
		wrappers[i] = el("div", "slot", slot.draw(v)).Attr("data-live", slot.name)
	}
	return wrappers
}
