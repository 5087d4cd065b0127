package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
)

// result is the output with its tools.
type result struct {
	app.Compo
	Lang                        language
	Op, Mode, Done              string
	Output                      string
	Units                       int
	Pieces                      []view.Piece
	IsBinary, CanSwap, ReadOnly bool
	CanCopy, CanDownload        bool
	IsSecond, IsRepeat          bool // something else is the main thing to copy; it is the very same text
	Status                      status
	Settings                    settings
}

// results puts the link itself first in Inspect.
func results(s *session.Session) app.UI {
	return el("div", "results", when(s.Op == operation.InspectOp, func() app.UI { return newLinkResult(s) }), newResult(s))
}

func newResult(s *session.Session) app.UI {
	r := &result{
		Lang: language(s.Lang), Op: s.Op, Mode: s.Mode(), Done: s.Done,
		Output: s.Result.Output, Units: s.Result.OutputUnits, IsBinary: s.Result.IsBinary, CanSwap: s.CanSwap(), ReadOnly: s.ReadOnly,
		Status: status{s.IsBusy() && !s.IsRedoing(), s.Progress(), s.Result.Error}, Settings: newSettings(s),
	}
	r.CanCopy, r.CanDownload, r.IsSecond = s.CanCopy(), s.CanDownload(), s.Op == operation.InspectOp
	r.IsRepeat = r.IsSecond && r.Output == string(s.Input.Text.Head)
	if s.IsCancelled {
		r.Status.Error = &view.Error{ID: "cancelled", Message: r.Lang.t("status.cancelled")}
	}
	if fieldError(s) != nil {
		r.Status.Error = nil
	}
	r.Pieces = outputPieces(s)
	return r
}

func outputPieces(s *session.Session) []view.Piece {
	switch cluster, compared := pointedCluster(s), s.Result.Comparison; {
	case s.Result.Written != nil:
		return builtPieces(s)
	case cluster != nil:
		return view.Mark(s.Result.Output, cluster.Out)
	case compared != nil && compared.Place != nil:
		return view.Mark(s.Result.Output, compared.Place.At)
	}
	return []view.Piece{{Text: s.Result.Output}}
}

func (r *result) Render() app.UI {
	l, hasOutput := r.Lang, r.Output != ""
	download := "button.download"
	if r.IsBinary {
		download = "button.download-bytes"
	}
	class, copyClass := "result", "primary"
	if r.IsSecond {
		class, copyClass = "result second", "quiet"
	}
	if r.IsRepeat {
		class += " repeat"
	}
	return el("div", class,
		el("div", "bar",
			el("span", "",
				label("span", "", l.outputLabel(r.Op, r.Mode)).Attr("id", "output-label"),
				label("small", "", l.modeName(r.Op, r.Mode)).Attr("id", "mode-name")),
			enabledIf(r.CanSwap, button("quiet", l.t("button.swap"), "swap", "")).Attr("id", "swap").
				Attr("hidden", r.ReadOnly || operation.Named(r.Op).Inverse == nil),
			enabledIf(r.CanDownload, button("quiet", l.t(download), "download", "")).Attr("id", "download"),
			enabledIf(r.CanCopy, l.copyButton(copyClass, "copy", "", "", r.Done)).Attr("id", "copy"),
		),
		resultBox("output", "copy", r.Pieces),
		label("p", "hint", l.t("output.same")).Attr("hidden", !r.IsRepeat || !hasOutput),
		el("div", "notes",
			r.Status.draw(l),
			l.previewNote("output.preview", wtf8.Len16(r.Output), r.Units),
			// Below the result, so that a line break moves neither field on a phone.
			r.Settings.draw(l)),
	)
}

// resultBox is not live, which would announce every keystroke; #status speaks after a pause instead.
func resultBox(id, copyAction string, pieces []view.Piece) app.UI {
	return verbatim("output", "box", marked(pieces)...).Attr("id", id).Attr("tabindex", 0).Attr("data-copies", copyAction).
		Attr("role", "textbox").Attr("aria-readonly", "true").Attr("aria-multiline", "true").
		Attr("aria-live", "off").Attr("aria-labelledby", id+"-label")
}

func (l language) outputLabel(op, mode string) string {
	if op == "sign" { // each of its modes gives another thing
		return l.t(modeKey("output", op, mode))
	}
	return l.t("output." + op)
}

type status struct {
	IsBusy   bool
	Progress float64
	Error    *view.Error
}

func (s status) draw(l language) app.UI {
	return el("div", "slot",
		el("div", "working",
			el("progress", "").Attr("value", s.Progress).Attr("aria-label", l.t("status.working")),
			label("span", "hint", l.t("status.working")),
			button("", l.t("button.cancel"), "cancel", "").Attr("id", "cancel"),
		).Attr("hidden", !s.IsBusy),
		when(s.Error != nil, func() app.UI {
			return el("div", "notice failure",
				verbatim("p", "prose", text(s.Error.Message)).Attr("data-error", s.Error.ID),
				button("", l.t("button.retry"), "retry", "").Attr("id", "rerun").Attr("hidden", s.Error.ID != "cancelled" && s.Error.ID != "worker"))
		}))
}
