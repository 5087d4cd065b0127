package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/session"
)

// panel lays out the cards. Each hides itself when the result has nothing for it.
func panel(s *session.Session) app.UI {
	l, r := language(s.Lang), &s.Result
	isEmpty := s.IsBlank()
	class := "panel"
	if s.IsWidget && !s.IsOpen("panel") {
		class += " folded"
	}
	showsModes := r.Modes != nil && !isEmpty
	if showsModes {
		class += " with-modes"
	}
	return el("div", class,
		&examples{Lang: l, IsShown: isEmpty && !s.IsWidget && s.ReadsInput()},
		when(r.List != nil, func() app.UI { return newLinkTable(s) }),
		el("div", "columns",
			el("div", "column",
				newFindings(s),
				when(s.IsWidget && !isEmpty, func() app.UI {
					return disclosure(l.t("button.details"), "panel", s.IsOpen("panel")).Attr("id", "details")
				}),
				when(r.Link != nil && !isEmpty, func() app.UI { return &innerLinks{Lang: l, Links: r.Link.Inner, ReadOnly: s.ReadOnly, Done: s.Done} }),
				when(r.Link != nil && !isEmpty, func() app.UI { return &anatomy{Lang: l, Link: r.Link, IsOpen: s.IsOpen("parts")} }),
				when(r.Signature != nil && (!r.Signature.IsCompared || !s.IsOpen("compare")), func() app.UI { return &suspects{Lang: l, Signature: r.Signature} }),
				when(r.Steps != nil, func() app.UI {
					return &steps{Lang: l, Steps: r.Steps, HasStringToSign: r.StringToSign != "", Done: s.Done}
				}),
				&modeRows{Lang: l, Rows: r.Modes, IsShown: showsModes, Done: s.Done},
				newCodeCard(s),
			),
			el("div", "column detail",
				when(r.Link != nil && !isEmpty, func() app.UI { return paramTables(s) }),
				&counts{Lang: l, Stats: r.Stats, Longest: r.Longest, IsShown: r.Stats != nil && !isEmpty},
				&characterMap{Lang: l, Clusters: r.Clusters, HasMore: r.HasMoreClusters, IsOpen: s.IsOpen("characters")},
				newComparison(s),
				when(!s.IsWidget, func() app.UI { return newSharing(s) }),
			),
		),
	)
}
