package ui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
	"pratishat/app/internal/view"
	"pratishat/app/locale"
)

// findings has a card for each kind and severity. Further occurrences open on demand.
type findings struct {
	app.Compo
	Lang                language
	Findings            []view.Finding
	Total               int
	OpenKinds           map[string]bool
	HasResult, ReadOnly bool
	HasVerdict          bool
	Confirmation        string // the key of the notice about a fix that was just applied
	OffersCopy          bool
	Done                string
}

func kindOf(f view.Finding) string { return f.ID + "-" + f.Severity }

func confirmsAFix(notice locale.Phrase) bool {
	return notice.Key == session.FixedNotice || notice.Key == session.SwitchedNotice
}

func newFindings(s *session.Session) app.UI {
	f := &findings{
		Lang: language(s.Lang), Findings: s.Result.Findings, Total: s.Result.FindingCount,
		OpenKinds: map[string]bool{}, HasResult: s.IsChecked(), ReadOnly: s.ReadOnly,
	}
	if i := slices.IndexFunc(s.Notices, confirmsAFix); i >= 0 {
		f.Confirmation = s.Notices[i].Key
	}
	f.HasVerdict, f.Done = s.Result.Verdict != nil || s.Result.Signature != nil, s.Done
	// Elsewhere the main Copy gives a conversion, which in Decode would undo the fix.
	f.OffersCopy = s.Repair() != nil && s.Op != operation.InspectOp
	for _, finding := range f.Findings {
		f.OpenKinds[kindOf(finding)] = s.IsOpen(kindOf(finding))
	}
	return f
}

func (f *findings) Render() app.UI {
	var order []string
	kinds := map[string][]int{}
	for i, finding := range f.Findings {
		kind := kindOf(finding)
		if kinds[kind] == nil {
			order = append(order, kind)
		}
		kinds[kind] = append(kinds[kind], i)
	}
	var cards []app.UI
	for _, kind := range order {
		cards = append(cards, f.card(kind, kinds[kind]))
	}

	summary, class := "", "hint"
	switch listed := len(f.Findings); {
	case listed == 0 && f.HasResult && !f.HasVerdict:
		summary, class = f.Lang.t("findings.none"), "hint clean"
	case listed < f.Total:
		summary = f.Lang.t("findings.capped", locale.Number(listed), locale.Number(f.Total))
	}
	isFixed := f.Confirmation != "" || f.OffersCopy
	sectionClass := "findings"
	if cards == nil && !isFixed {
		sectionClass += " summary-only"
	} else if len(f.Findings) > 0 && f.Findings[0].Severity == "note" { // the most severe comes first
		sectionClass += " notes-only"
	}
	return section(sectionClass, f.Lang.t("heading.findings"),
		when(isFixed, f.fixed), el("ul", "", cards...), label("p", class, summary).Attr("hidden", summary == ""),
	).Attr("hidden", cards == nil && summary == "" && !isFixed)
}

func (f *findings) fixed() app.UI {
	l, key := f.Lang, cmp.Or(f.Confirmation, session.FixedNotice)
	copyCaption := l.t("button.copy-fixed")
	if f.Done == "copy-link" {
		copyCaption = l.t("button.copied")
	}
	return el("div", "notice fixed",
		label("p", "", l.t(key)).Attr("data-notice", key),
		el("div", "buttons",
			when(f.OffersCopy, func() app.UI { return button("primary", copyCaption, "copy-link", "").Attr("id", "copy-link") }),
			once(button("", l.t("button.undo"), "undo", "key")).Attr("id", "undo-fix").Attr("hidden", f.ReadOnly)))
}

func (f *findings) card(kind string, indexes []int) app.UI {
	l, first, others := f.Lang, f.Findings[indexes[0]], indexes[1:]
	return el("li", "finding "+first.Severity,
		el("h3", "", label("span", "severity", l.t("severity."+first.Severity)), text(" "+l.t("title."+first.ID))),
		f.occurrence(indexes[0]),
		when(len(others) > 0, func() app.UI {
			return disclosure(l.t("findings.others", locale.Number(len(others))), kind, f.OpenKinds[kind])
		}),
		when(len(others) > 0 && f.OpenKinds[kind], func() app.UI {
			var list []app.UI
			for _, i := range others {
				list = append(list, f.occurrence(i))
			}
			return el("div", "others", list...)
		}),
	).Attr("data-finding", first.ID)
}

func (f *findings) occurrence(index int) app.UI {
	finding, arg := f.Findings[index], strconv.Itoa(index)
	var fixes []app.UI
	for i, fix := range finding.Fixes {
		if !f.ReadOnly || !fix.EditsText {
			fixes = append(fixes, once(button("", fix.Label, "fix", arg+"."+strconv.Itoa(i))).Attr("data-fix", i))
		}
	}
	line := ""
	if finding.Line > 0 {
		line = f.Lang.t("findings.line", locale.Number(finding.Line))
	}
	quote := append([]app.UI{label("span", "line", line)}, excerpt(finding.Excerpt)...)
	return verbatim("div", "occurrence prose",
		label("p", "", finding.Message),
		act(el("button", "excerpt", quote...), "select", arg).
			Attr("type", "button").Attr("title", f.Lang.t("findings.select")).Attr("hidden", finding.Excerpt.Span == "" && line == ""),
		el("div", "buttons", fixes...),
	)
}
