package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/explain"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

func (v *view) result() app.UI {
	download, title := "button.download", "output."+v.Op
	if v.Reply.IsBinary {
		download = "button.download-bytes"
	}
	if v.Op == "sign" {
		title += "." + v.Mode
	}
	isIdle := strconv.FormatBool(!v.HasResult())
	shown := wtf8.Len16(string(v.Reply.Output))
	return el("div", "result",
		el("div", "bar",
			label("span", "", v.t(title)).Attr("id", "output-label"),
			button("quiet", v.t("button.swap"), "swap", "").Attr("id", "swap").Attr("aria-disabled", strconv.FormatBool(!v.CanSwap())).
				Attr("hidden", v.ReadOnly || v.Op == "inspect" || v.Op == "sign"),
			button("quiet", v.t(download), "download", "").Attr("id", "download").Attr("aria-disabled", isIdle),
			v.copyButton("primary", "copy", "", "").Attr("id", "copy").Attr("aria-disabled", isIdle),
		),
		// An output element would announce every keystroke; #status speaks after a pause instead.
		verbatim("output", "box", v.outputPieces()...).Attr("id", "output").Attr("tabindex", 0).
			Attr("role", "textbox").Attr("aria-readonly", "true").Attr("aria-multiline", "true").
			Attr("aria-live", "off").Attr("aria-labelledby", "output-label"),
		el("div", "notes",
			when(v.IsBusy, func() app.UI {
				return el("div", "working",
					el("progress", "").Attr("value", v.Progress).Attr("aria-label", v.t("status.working")),
					label("span", "hint", v.t("status.working")),
					button("", v.t("button.cancel"), "cancel", "").Attr("id", "cancel"))
			}),
			when(v.IsCancelled || v.Reply.Error != nil, v.failure),
			when(shown < v.Reply.OutputUnits, func() app.UI {
				return label("p", "hint preview", v.t("output.preview", locale.Number(shown), locale.Number(v.Reply.OutputUnits)))
			}),
			// Below the result, so that a line break moves neither field on a phone.
			when(v.Op != "sign" && (v.Reply.LineEnds != "" || v.Lines || v.Newline != "keep" || v.Open["more"]), v.lineSettings),
		),
	)
}

func (v *view) outputPieces() []app.UI {
	output := string(v.Reply.Output)
	var spans []urlparts.Span
	if v.Point >= 0 && v.Point < len(v.clusters) {
		spans = append(spans, v.clusters[v.Point].Out)
	} else if at, isPlaced := v.mismatchSpan(); isPlaced {
		spans = append(spans, at)
	}
	return marked(explain.Mark(output, spans))
}

func (v *view) failure() app.UI {
	id, message := "cancelled", v.t("status.cancelled")
	if v.Reply.Error != nil {
		id, message = v.Reply.Error.ID, v.Reply.Error.Message
	}
	return el("div", "notice failure",
		verbatim("p", "prose", text(message)).Attr("data-error", id),
		button("", v.t("button.retry"), "retry", "").Attr("id", "rerun").Attr("hidden", id != "cancelled" && id != "worker"))
}

// announcement is what a screen reader hears once typing pauses. It leaves out
// the counts, so that it repeats only when something of note changes.
func (v *view) announcement() string {
	switch {
	case v.Done != "":
		return v.t("button.copied")
	case v.IsBusy:
		return v.t("status.working")
	case v.Reply.Error != nil:
		return v.Reply.Error.Message
	case v.File != nil && v.File.IsWaiting:
		return v.t("file.unknown", v.File.Name)
	case v.Notice != "":
		return v.t(v.Notice)
	case v.Reply.Mismatch != nil:
		return v.Reply.Mismatch.Message
	case len(v.Reply.Findings) > 0:
		return v.t("status.findings", locale.Number(*v.Reply.FindingCount), v.t("title."+v.Reply.Findings[0].ID))
	case v.HasResult():
		return v.t("status.clean")
	}
	return ""
}
