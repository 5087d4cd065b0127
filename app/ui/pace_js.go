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
			isCurrent := !s.IsBehind || part.name == "input-bar" || part.name == "result" && s.Operation().ConvertsQuickly
			if isCurrent {
				versions[part.name]++
			}
			drawn = append(drawn, render.Part{Slot: part.name, UI: &paced{Version: versions[part.name], draw: func() app.UI { return el("div", "slot", part.draw(s)) }}})
		}
		return drawn
	}
}
