package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
	"pratishat/app/internal/view"
)

// codeCard is the lines that make the result, in one language at a time.
type codeCard struct {
	app.Compo
	Lang                        language
	Language, Code, Done        string
	IsShown, IsOpen, HasNothing bool
}

func newCodeCard(s *session.Session) app.UI {
	c := &codeCard{Lang: language(s.Lang), Language: s.CodeLanguage(), Code: s.Code(), IsOpen: s.IsOpen(session.CodeSection), Done: s.Done}
	c.IsShown, c.HasNothing = s.Operation().HasCode() && !s.IsBlank(), c.Code == "" && !s.IsBusy()
	return c
}

func (c *codeCard) Render() app.UI {
	l := c.Lang
	return el("section", "card code detail",
		el("h2", "", disclosure(l.t("code.show"), session.CodeSection, c.IsOpen).Attr("id", "show-code")),
		when(c.IsOpen && c.HasNothing, func() app.UI { return label("p", "hint", l.t("code.none")) }),
		when(c.IsOpen && c.Code != "", c.lines),
	).Attr("hidden", !c.IsShown)
}

func (c *codeCard) lines() app.UI {
	l := c.Lang
	var chips []app.UI
	for _, name := range operation.CodeLanguages {
		chips = append(chips, button("", l.t("code."+name), "code-language", name).
			Attr("data-code", name).Attr("aria-pressed", strconv.FormatBool(name == c.Language)))
	}
	return el("div", "stack",
		group("modes", l.t("code.language"), chips),
		verbatim("pre", "handout", text(view.Short(c.Code, limit.ScreenUnits))).Attr("id", "code").Attr("data-copies", "copy-code").
			Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", l.t("code."+c.Language)),
		el("div", "buttons", l.copyButton("", "copy-code", "", l.t("code."+c.Language), c.Done).Attr("id", "copy-code")))
}
