//go:build !js

package ui

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/engine"
	"pratishat/app/internal/session"
	"pratishat/app/internal/suites"
	"pratishat/app/locale"
)

type idleBrowser struct{ session.Browser }

func (idleBrowser) Address(file string) string { return file }
func (idleBrowser) Changed()                   {}

// Some keys are built at run time, so this draws every case in every mode.
func TestEveryViewHasItsStrings(t *testing.T) {
	var cases []struct{ Request engine.Request }
	suites.ReadJSON(t, "../engine/testdata/kinds.json", &cases)
	inputs := []string{""}
	for _, c := range cases {
		inputs = append(inputs, string(c.Request.Input))
	}
	for _, e := range examples {
		inputs = append(inputs, e.input)
	}
	for _, op := range []string{"encode", "decode", "inspect", "host", "sign"} {
		for _, mode := range append(engine.Modes(op), "") {
			for i, input := range inputs {
				s := session.New(idleBrowser{}, locale.Languages[i%2], false)
				s.Do(session.Action{Name: "op", Arg: op})
				s.Do(session.Action{Name: "mode", Arg: mode})
				s.Expected, s.Open = "a+b", map[string]bool{"more": true, "share": true, "embed": true}
				s.Typed(session.Text{Shown: input}, false)
				v := newView(s)
				v.browserSends = func(string) (sent, bool) { return sent{host: "a"}, i%3 > 0 }
				html := app.HTMLString(el("div", "", v.drawSlots()...)) + v.announcement() + v.t("placeholder."+op)
				if _, missing, found := strings.Cut(html, "⟦"); found {
					t.Fatalf("%s %s %q: no string for %.40s", op, mode, input, missing)
				}
			}
		}
	}
}
