package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/render"
	"pratishat/app/internal/session"
)

// paced holds a part's last drawing until Version changes.
type paced struct {
	app.Compo
	Version int
	draw    func() app.UI
}

func (p *paced) Render() app.UI { return p.draw() }

// pacedParts returns a function like parts that leaves the costly ones as they are while the session is behind.
func pacedParts(s *session.Session) func() []render.Part {
	versions := map[string]int{}
	return func() (drawn []render.Part) {
		for _, part := range slots {
			if isCurrent(s, part.name) {
				versions[part.name]++
			}
			drawn = append(drawn, render.Part{Slot: part.name, UI: &paced{Version: versions[part.name], draw: func() app.UI { return el("div", "slot", part.draw(s)) }}})
		}
		return drawn
	}
}

func isCurrent(s *session.Session, slot string) bool {
	switch {
	case slot == "input-bar" || slot == "result" && s.OutputKeepsUp():
		return true
	case slot == "verdict" || slot == "result" || slot == "panel":
		return !s.IsBehind && !s.IsRedoing()
	}
	return !s.IsBehind
}
