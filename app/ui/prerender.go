//go:build !js

package ui

import (
	"encoding/json"
	"strings"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/render"
	"pratishat/app/internal/session"
)

// Prerender returns the HTML of each slot of an empty page, so that the shell
// has the real layout before the wasm arrives. The slot "outline" is never
// seen: it has what the shell needs to show any other request until then.
func Prerender(lang string, isWidget bool) (map[string]string, error) {
	markup := map[string]string{}
	for _, part := range parts(session.New(lang, isWidget)) {
		if c, isControls := part.UI.(*controls); isControls {
			c.IsOutline = true
		}
		var err error
		if markup[part.Slot], err = render.HTML(part.UI); err != nil {
			return nil, err
		}
	}
	var err error
	markup["outline"], err = outline(language(lang))
	return markup, err
}

// The strings that the shell shows by itself.
var earlyKeys = []string{
	"button.copy", "button.copied", "input.preview", "file.waiting", "error.too-large",
	"notice.copy-failed", "notice.preview-end", "notice.link-version", "notice.one-file", "notice.drag-partial", "notice.file-overtaken",
	"notice.too-long-for-field", "notice.no-file-here",
}

// opOutline is one operation as web/js/types.d.ts has it.
type opOutline struct {
	Modes       []string          `json:"modes"`
	Names       map[string]string `json:"names"` // by mode
	CanSwap     bool              `json:"canSwap"`
	Inputs      map[string]string `json:"inputs"` // by mode
	Placeholder string            `json:"placeholder"`
	Hints       map[string]string `json:"hints"`   // by mode
	Outputs     map[string]string `json:"outputs"` // by mode
}

func outline(l language) (string, error) {
	ops, words, templates := map[string]opOutline{}, map[string]string{}, ""
	for _, key := range earlyKeys {
		words[key] = l.t(key)
	}
	for _, op := range operation.Table {
		o := opOutline{
			Modes: append([]string{}, op.Modes...), CanSwap: op.Inverse != nil, Placeholder: l.t("placeholder." + op.Name),
			Names: map[string]string{}, Inputs: map[string]string{}, Hints: map[string]string{}, Outputs: map[string]string{},
		}
		for _, mode := range append([]string{op.DefaultMode()}, op.Modes...) {
			o.Hints[mode], o.Outputs[mode] = l.t(modeKey("hint", op.Name, mode)), l.outputLabel(op.Name, mode)
			o.Names[mode], o.Inputs[mode] = l.modeName(op.Name, mode), l.t(inputKey(op.Name, mode))
		}
		tabs, err := render.HTML(&controls{Lang: l, Op: op.Name, Mode: op.DefaultMode(), IsOutline: true})
		if err != nil {
			return "", err
		}
		ops[op.Name], templates = o, templates+`<template id="controls-`+op.Name+`">`+tabs+`</template>`
	}
	boxes, err := fieldTemplates(l)
	if err != nil {
		return "", err
	}
	templates += boxes
	link, err := render.HTML(&linkResult{Lang: l})
	if err != nil {
		return "", err
	}
	templates += `<template id="link-result">` + link + `</template>`
	facts, err := json.Marshal(map[string]any{"screenUnits": limit.ScreenUnits, "inputBytes": limit.InputBytes, "ops": ops, "words": words})
	return `<div id="outline" hidden data-facts='` + strings.ReplaceAll(string(facts), "'", `\u0027`) + `'>` + templates + `</div>`, err
}

// fieldTemplates has each preset's boxes, and one box of a template for the shell to copy.
func fieldTemplates(l language) (templates string, err error) {
	for _, mode := range operation.Named(operation.BuildOp).Modes {
		f := &fields{Lang: l, IsPreset: !operation.ReadsInput(operation.BuildOp, mode)}
		for _, field := range operation.ShowFields(mode, "{name:1}") {
			f.Boxes = append(f.Boxes, session.Box{Field: field, Shape: session.Shapes()[0]})
		}
		boxes, err := render.HTML(f)
		if err != nil {
			return "", err
		}
		templates += `<template id="fields-` + mode + `">` + boxes + `</template>`
	}
	return templates, nil
}

func parts(s *session.Session) (drawn []render.Part) {
	for _, slot := range slots {
		drawn = append(drawn, render.Part{Slot: slot.name, UI: slot.draw(s)})
	}
	return drawn
}
