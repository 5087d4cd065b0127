package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/session"
	"pratishat/app/internal/view"
)

// usualAccent is what the picker starts from.
const usualAccent = "#3742c0"

// sharing offers what would carry the user's text to other people.
type sharing struct {
	app.Compo
	Lang                      language
	IsLinkOpen, IsSnippetOpen bool
	Link, Snippet             string
	SnippetOmits, IsPrivate   bool
	Done                      string
	HasAddress, HasScript     bool
	IsCompact                 bool
}

func newSharing(s *session.Session) app.UI {
	c := &sharing{Lang: language(s.Lang), IsLinkOpen: s.IsOpen("share"), IsSnippetOpen: s.IsOpen("embed"), Done: s.Done, IsCompact: s.Embed.IsCompact}
	c.HasAddress, c.HasScript = s.HasAddress(), s.HasScript()
	if c.IsLinkOpen {
		c.Link = s.ShareLink()
	}
	if c.IsSnippetOpen {
		c.Snippet, c.SnippetOmits = s.Snippet(), s.SnippetOmitsSomething()
	}
	c.IsPrivate = s.Result.HoldsSecrets && (!s.Input.Text.IsHeld() || !s.ReadsInput())
	return c
}

func (s *sharing) Render() app.UI {
	l := s.Lang
	return el("section", "card sharing",
		el("h2", "", disclosure(l.t("heading.share"), "share", s.IsLinkOpen).Attr("id", "share")),
		when(s.IsLinkOpen, func() app.UI {
			if s.Link == "" {
				return label("p", "notice", l.t("share.too-large"))
			}
			if !s.HasAddress {
				return s.handout("share", s.Link, l.t("share.from-disk"))
			}
			return s.handout("share", s.Link, l.t("share.about"))
		}),
		el("h2", "", disclosure(l.t("heading.embed"), "embed", s.IsSnippetOpen).Attr("id", "embed")),
		when(s.IsSnippetOpen, func() app.UI {
			about := l.t("embed.about")
			if !s.HasScript {
				about = l.t("embed.needs-folder")
			}
			if s.SnippetOmits {
				about += " " + l.t("embed.omits")
			}
			return el("div", "stack", s.embedOptions(), s.handout("embed", s.Snippet, about))
		}),
	)
}

func (s *sharing) embedOptions() app.UI {
	option := func(id, kind string) app.HTMLElem {
		return act(el("input", ""), "embed-"+id, "").Attr("id", id).Attr("type", kind)
	}
	return el("div", "embed-options",
		el("label", "setting", option("compact", "checkbox").Attr("checked", s.IsCompact), label("span", "", s.Lang.t("embed.compact"))),
		el("label", "setting", option("accent", "color"), label("span", "", s.Lang.t("embed.accent"))))
}

func (s *sharing) handout(kind, content, about string) app.UI {
	return el("div", "stack",
		label("p", "hint", about),
		when(s.IsPrivate, func() app.UI { return label("p", "notice", s.Lang.t("share.private")).Attr("data-private", kind) }),
		verbatim("code", "handout", text(view.Short(content, limit.ScreenUnits))).Attr("id", kind+"-text").Attr("tabindex", 0).Attr("data-copies", "copy-"+kind),
		el("div", "buttons", s.Lang.copyButton("", "copy-"+kind, "", s.Lang.t("heading."+kind), s.Done)))
}
