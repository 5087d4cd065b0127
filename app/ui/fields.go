package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
	"pratishat/app/internal/view"
)

// fields are the boxes of Build, each with what it wrote or what is wrong with it.
type fields struct {
	app.Compo
	Lang                         language
	Boxes                        []session.Box
	Wrote, Doubts                map[string]string
	Error                        *view.Error
	IsPreset, LacksAny, ReadOnly bool
}

func newFields(s *session.Session) app.UI {
	f := &fields{Lang: language(s.Lang), Boxes: s.Boxes(), IsPreset: !s.ReadsInput(), ReadOnly: s.ReadOnly, Error: fieldError(s)}
	f.LacksAny = s.Op == operation.BuildOp && len(f.Boxes) == 0 && s.HasResult()
	if s.Result.Written != nil {
		f.Wrote, f.Doubts = map[string]string{}, map[string]string{}
	}
	for _, finding := range s.Result.Findings {
		if f.IsPreset && finding.Field != "" && finding.ID == "scheme-rule" && finding.Severity != "note" { // it must be seen before Copy
			f.Doubts[finding.Field] = finding.Message
		}
	}
	for _, w := range slices.Backward(s.Result.Written) {
		f.Wrote[w.Field] = view.Short(s.Result.Output[w.At.Start:min(w.At.End, len(s.Result.Output))], wroteUnits)
	}
	return f
}

const wroteUnits = 300

// fieldError is an error that is shown at its field, and so not at the result.
func fieldError(s *session.Session) *view.Error {
	if err := s.Result.Error; err != nil && err.Field != "" {
		return err
	}
	return nil
}

// The presets' fields that have an example, a keyboard of their own, or room for a message.
var (
	withExample = []string{"phone", "to", "pa", "am"}
	keyboards   = map[string]string{"phone": "tel", "to": "email", "cc": "email", "pa": "email", "am": "decimal"}
	messages    = []string{"text", "body"}
)

func (f *fields) Render() app.UI {
	rows := make([]app.UI, len(f.Boxes))
	for i, box := range f.Boxes {
		rows[i] = f.row(i, box)
	}
	if f.LacksAny {
		rows = append(rows, label("p", "hint", f.Lang.t("field.none")))
	}
	return el("div", "fields", rows...).Attr("id", "fields")
}

func (f *fields) row(index int, box session.Box) app.UI {
	id, isMany := session.FieldID(box.Name), box.Shape != session.Shapes()[0]
	name, example, keyboard, rows := verbatim("label", "name", text(box.Name)), "", "text", 1
	if isMany {
		example = f.Lang.t("field.example." + box.Shape)
	}
	if f.IsPreset {
		name = label("label", "", f.Lang.t("field."+box.Name))
		if slices.Contains(withExample, box.Name) {
			example = f.Lang.t("field.example." + box.Name)
		}
		if own, hasOwn := keyboards[box.Name]; hasOwn {
			keyboard = own
		}
		if slices.Contains(messages, box.Name) {
			rows = 3
		}
	}
	isFaulty := f.Error != nil && f.Error.Field == box.Name
	// An escape is what there is to see; plain text would only be said twice.
	note := el("p", "wrote", label("span", "unseen", f.Lang.t("field.wrote")+" "), verbatim("code", "", text(f.Wrote[box.Name]))).
		Attr("hidden", f.Wrote[box.Name] == "" || f.Wrote[box.Name] == box.Typed)
	if isFaulty {
		note = verbatim("div", "notice failure prose", text(f.Error.Message)).Attr("data-error", f.Error.ID)
	} else if doubt := f.Doubts[box.Name]; doubt != "" {
		note = verbatim("div", "notice prose", text(doubt))
	}
	return el("div", "build-field",
		name.Attr("for", id),
		act(textBox(id), "field", box.Name).Attr("rows", min(max(rows, strings.Count(box.Typed, "\n")+1), 6)).
			Attr("placeholder", example).Attr("inputmode", keyboard).Attr("readonly", f.ReadOnly).
			Attr("aria-invalid", strconv.FormatBool(isFaulty)).Attr("aria-describedby", "note-"+box.Name),
		when(box.TakesMany || isMany, func() app.UI {
			return f.shapeMenu(box).Attr("data-usual", strconv.FormatBool(!isMany && !box.IsExploded))
		}),
		note.Attr("id", "note-"+box.Name),
	).Attr("data-field", box.Name).Attr("data-point", index)
}

func shapeID(name string) string { return "shape-" + name }

func (f *fields) shapeMenu(box session.Box) app.HTMLElem {
	var options []app.UI
	for _, shape := range session.Shapes() {
		options = append(options, label("option", "", f.Lang.t("field.shape."+shape)).Attr("value", shape))
	}
	return act(el("select", "", options...), "shape", box.Name).Attr("id", shapeID(box.Name)).
		Attr("aria-label", f.Lang.t("field.shape", box.Name)).Attr("disabled", f.ReadOnly)
}

// builtPieces cuts a built link, which is ASCII, at what each field wrote. The one that is pointed at is marked.
func builtPieces(s *session.Session) []view.Piece {
	pointed := ""
	if boxes := s.Boxes(); 0 <= s.Point && s.Point < len(boxes) {
		pointed = boxes[s.Point].Name
	}
	var pieces []view.Piece
	output, done := s.Result.Output, 0
	for _, w := range s.Result.Written {
		end := min(w.At.End, len(output))
		pieces = append(pieces, view.Piece{Text: output[done:w.At.Start]}, view.Piece{Text: output[w.At.Start:end], From: w.Field, IsMarked: w.Field == pointed})
		done = end
	}
	return append(pieces, view.Piece{Text: output[done:]})
}
