//go:build !js

package ui

import (
	"go/build"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
	"pratishat/app/internal/suites"
	"pratishat/app/locale"
)

// Some keys are built at run time, so this draws every case in every mode.
func TestEveryViewHasItsStrings(t *testing.T) {
	var cases []struct{ Request operation.Request }
	suites.ReadJSON(t, "../engine/testdata/kinds.json", &cases)
	inputs := []operation.Text{""}
	for _, c := range cases {
		inputs = append(inputs, c.Request.Input)
	}
	for _, e := range exampleRequests {
		inputs = append(inputs, operation.Text(e.input))
	}
	typed := func(field string, text operation.Text) session.Event {
		return session.Event{Action: "edit", Arg: field, Edit: &session.Edit{Field: session.Field{Text: session.Text{Head: text, Size: len(text)}}}}
	}
	for _, op := range operation.Table {
		for _, mode := range append([]string{""}, op.Modes...) {
			for i, input := range inputs {
				s := session.New(locale.Languages[i%len(locale.Languages)], false)
				for _, e := range []session.Event{
					{Action: "op", Arg: op.Name}, {Action: "mode", Arg: mode}, {Action: "toggle", Arg: "more"}, {Action: "toggle", Arg: "share"},
					{Action: "toggle", Arg: "embed"}, {Action: "toggle", Arg: "code"}, typed(session.ExpectedField, "a+b"), typed(session.InputField, input),
				} {
					s.Handle(e)
				}
				frame := complete(session.Frame{}, s)
				drawn := frame.Announcement + frame.Placeholder
				for _, part := range parts(s) {
					drawn += app.HTMLString(part.UI)
				}
				if _, missing, found := strings.Cut(drawn, "⟦"); found {
					t.Fatalf("%s %s %q: no string for %.40s", op.Name, mode, input, missing)
				}
			}
		}
	}
}

func TestTheViewImportsNoCodecOrRule(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	allowed := []string{"session", "view", "operation", "render", "limit", "wtf8", "locale"}
	for _, imported := range pkg.Imports {
		if strings.HasPrefix(imported, "pratishat/") && !slices.Contains(allowed, path.Base(imported)) {
			t.Errorf("it imports %s", imported)
		}
	}
}
