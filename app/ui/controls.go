package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
)

// The modes beyond these are under More.
const mainModes = 4

// controls is the tabs, the modes and the settings under More.
type controls struct {
	app.Compo
	Lang       language
	Op, Mode   string
	IsMoreOpen bool
	IsOutline  bool // its menus are disabled until Go runs, so each needs only one item
}

func newControls(s *session.Session) app.UI {
	return &controls{Lang: language(s.Lang), Op: s.Op, Mode: s.Mode(), IsMoreOpen: s.IsOpen("more")}
}

func (c *controls) Render() app.UI {
	l, op := c.Lang, operation.Named(c.Op)
	var tabs, main, more []app.UI
	for _, name := range operation.Names() {
		tabs = append(tabs, choice("op", name, l.t("op."+name), name == c.Op))
	}
	for i, mode := range op.Modes {
		chip := choice("mode", mode, l.modeName(c.Op, mode), mode == c.Mode)
		if i < mainModes || mode == c.Mode && !c.IsMoreOpen { // the chosen one is never out of sight
			main = append(main, chip)
		} else {
			more = append(more, chip)
		}
	}
	hasPathRule := op.Takes(operation.PathRule)
	hasMore := hasPathRule || op.Takes(operation.Charset) || op.Takes(operation.Lines)
	class := "controls"
	if op.Modes == nil {
		class += " modeless"
	}
	return el("div", class,
		group("ops", l.t("label.operation"), tabs),
		el("div", "mode-row",
			group("modes", l.t("label.mode"), main).Attr("hidden", main == nil),
			disclosure(l.t("button.more"), "more", c.IsMoreOpen).Attr("id", "more").Attr("hidden", !hasMore)),
		el("div", "more",
			group("modes", l.t("label.more-modes"), more).Attr("hidden", more == nil),
			when(op.Takes(operation.Charset), c.charsetMenu),
			when(op.Takes(operation.Source), func() app.UI {
				return menu("source", l.t("label.source"), c.choices(operation.Source), func(kind string) string { return l.t("source." + kind) })
			}),
			when(hasPathRule, func() app.UI {
				return menu("path-rule", l.t("label.path-rule"), c.choices(operation.PathRule), func(rule string) string { return l.t("path-rule." + rule) })
			}),
		).Attr("hidden", !c.IsMoreOpen),
		label("p", "hint mode-hint", l.t(modeKey("hint", c.Op, c.Mode))),
	)
}

func (c *controls) choices(option operation.Option) []string {
	if c.IsOutline {
		return option.Choices()[:1]
	}
	return option.Choices()
}

func (c *controls) charsetMenu() app.UI {
	return menu("charset", c.Lang.t("label.charset"), c.choices(operation.Charset), func(name string) string {
		if c.Op == "encode" && !operation.IsWritable(name) {
			return c.Lang.t("charset.read-only", name)
		}
		return name
	})
}

func choice(kind, value, caption string, isChosen bool) app.UI {
	return button("", caption, kind, value).Attr("data-"+kind, value).Attr("aria-pressed", strconv.FormatBool(isChosen))
}

// modeKey is the key of a string that differs by operation and mode.
func modeKey(family, op, mode string) string {
	if mode == "" {
		return family + "." + op
	}
	return family + "." + op + "." + mode
}

func (l language) modeName(op, mode string) string {
	if mode == "" {
		return l.t("op." + op)
	}
	if slices.Index(operation.Named(op).Modes, mode) >= mainModes || mode == "uri" {
		return mode // the names that the API and the standards use
	}
	return l.t("mode." + mode)
}
