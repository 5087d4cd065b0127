package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/locale"
)

func (v *view) findings() app.UI {
	// One card for each kind and severity; its further occurrences open on demand.
	var order []string
	kinds := map[string][]int{}
	for i, f := range v.Reply.Findings {
		kind := f.ID + "-" + f.Severity
		if kinds[kind] == nil {
			order = append(order, kind)
		}
		kinds[kind] = append(kinds[kind], i)
	}
	var cards []app.UI
	for _, kind := range order {
		cards = append(cards, v.findingCard(kind, kinds[kind]))
	}

	summary, class := "", "hint"
	switch listed := len(v.Reply.Findings); {
	case listed == 0 && v.HasResult():
		summary, class = v.t("findings.none"), "hint clean"
	case listed == 0:
		summary = v.t("findings.idle")
	case listed < *v.Reply.FindingCount:
		summary = v.t("findings.capped", locale.Number(listed), locale.Number(*v.Reply.FindingCount))
	}
	return section("findings", v.t("heading.findings"), el("ul", "", cards...), label("p", class, summary).Attr("hidden", summary == ""))
}

func (v *view) findingCard(kind string, indexes []int) app.UI {
	first := v.Reply.Findings[indexes[0]]
	return el("li", "finding "+first.Severity,
		el("h3", "", label("span", "severity", v.t("severity."+first.Severity)), text(" "+v.t("title."+first.ID))),
		v.occurrence(indexes[0]),
		when(len(indexes) > 1, func() app.UI {
			return disclosure(v.t("findings.others", locale.Number(len(indexes)-1)), kind, v.Open[kind])
		}),
		when(len(indexes) > 1 && v.Open[kind], func() app.UI {
			var others []app.UI
			for _, i := range indexes[1:] {
				others = append(others, v.occurrence(i))
			}
			return el("div", "others", others...)
		}),
	).Attr("data-finding", first.ID)
}

func (v *view) occurrence(index int) app.UI {
	f, excerpt, arg := v.Reply.Findings[index], v.Reply.Excerpts[index], strconv.Itoa(index)
	var fixes []app.UI
	for i, fix := range f.Fixes {
		if !v.ReadOnly || len(fix.Edits) == 0 {
			fixes = append(fixes, button("", fix.Label, "fix", arg+"."+strconv.Itoa(i)).Attr("data-fix", i))
		}
	}
	line := ""
	if f.Line > 0 {
		line = v.t("findings.line", locale.Number(f.Line))
	}
	return verbatim("div", "occurrence prose",
		label("p", "", f.Message),
		act(el("button", "excerpt", label("span", "line", line), text(excerpt.Before), label("mark", "", excerpt.Span), text(excerpt.After)), "select", arg).
			Attr("type", "button").Attr("title", v.t("findings.select")).Attr("hidden", excerpt.Span == "" && line == ""),
		el("div", "buttons", fixes...),
	)
}
