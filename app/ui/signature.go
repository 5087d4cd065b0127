package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/explain"
	"pratishat/app/internal/mismatch"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

func (v *view) steps() app.UI {
	var items []app.UI
	for _, step := range v.Reply.Steps {
		items = append(items, el("li", "",
			label("span", "", step.Title),
			verbatim("code", "sent", text(shortened(step.Sent, 2000))).Attr("hidden", step.Sent == ""),
			verbatim("code", "", marked(explain.Risky(shortened(strings.TrimSuffix(step.Text, "\n"), 2000)))...)))
	}
	return section("steps detail", v.t("heading.steps"),
		label("p", "hint", v.t("steps.legend")),
		el("ol", "", items...),
		v.copyButton("", "copy-to-sign", "", v.t("steps.to-sign")).Attr("hidden", v.Reply.StringToSign == ""))
}

func (v *view) comparison() app.UI {
	isOpen := v.Open["compare"] || v.Expected != "" || v.Op == "sign"
	return el("section", "card comparison",
		el("h2", "", disclosure(v.t("heading.compare"), "compare", isOpen)),
		when(isOpen, func() app.UI {
			return el("div", "stack",
				label("label", "hint", v.t("compare.label."+v.Op)).Attr("for", "expected"),
				v.field("expected", "expected", "", v.Expected).Attr("rows", 3),
				when(v.Expected != "" && v.HasResult(), v.verdict),
				when(v.Expected != "" && v.HasResult() && v.Op == "encode", v.encoders))
		}))
}

// mismatchSpan is the first differing character of the output, with its whole escape.
func (v *view) mismatchSpan() (at urlparts.Span, isPlaced bool) {
	m := v.Reply.Mismatch
	if m == nil || slices.Contains([]string{"no-string", "hash", "scope"}, m.Cause) || m.Index > wtf8.Len16(string(v.Reply.Output)) {
		return at, false
	}
	output := string(v.Reply.Output)
	at.Start, at.End = mismatch.Around(output, wtf8.NewIndex(output).Byte(m.Index))
	return at, true
}

func (v *view) verdict() app.UI {
	m := v.Reply.Mismatch
	if m == nil {
		return label("p", "clean", v.t("compare.same")).Attr("data-mismatch", "none")
	}
	output := string(v.Reply.Output)
	at, isPlaced := v.mismatchSpan()
	return verbatim("div", "notice prose",
		when(isPlaced, func() app.UI {
			lineStart := strings.LastIndexByte(output[:at.Start], '\n') + 1
			after, _, _ := strings.Cut(output[at.End:], "\n")
			return el("p", "",
				label("strong", "", v.t("compare.place", locale.Number(strings.Count(output[:at.Start], "\n")+1), locale.Number(wtf8.Len16(output[lineStart:at.Start])+1))),
				el("code", "", text(wtf8.Suffix(output[lineStart:at.Start], 24)), label("mark", "", output[at.Start:at.End]), text(shortened(after, 24))))
		}),
		label("p", "", m.Message),
	).Attr("data-mismatch", m.Cause)
}

func (v *view) encoders() app.UI {
	if len(v.Reply.Encoders) == 0 {
		return label("p", "hint", v.t("encoders.none"))
	}
	var items []app.UI
	for _, id := range v.Reply.Encoders {
		encoder := mismatch.EncoderByID(id)
		call, mode := encoder.Instead(v.Mode)
		items = append(items, el("li", "",
			el("p", "", label("strong", "", encoder.Language+" "), label("code", "", encoder.Call)),
			el("p", "hint", text(v.t("encoders.instead", v.modeName(mode))+" "), label("code", "", call)).Attr("hidden", v.Reply.Mismatch == nil),
		).Attr("data-encoder", id))
	}
	return el("div", "encoders", label("h3", "", v.t("encoders.heading")), el("ul", "", items...))
}
