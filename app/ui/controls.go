package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/engine"
	"pratishat/app/internal/charset"
)

const mainModes = 4

func (v *view) controls() app.UI {
	var ops []app.UI
	for _, op := range []string{"encode", "decode", "inspect", "host", "sign"} {
		ops = append(ops, choice("op", op, v.t("op."+op), op == v.Op))
	}
	names := engine.Modes(v.Op)
	var modes []app.UI
	for _, mode := range names {
		modes = append(modes, choice("mode", mode, v.modeName(mode), mode == v.Mode))
	}
	split := min(len(modes), mainModes)
	hasCharset := v.Op != "host" && v.Op != "sign"
	// A setting that affects the result is never out of sight.
	showsMore := v.Open["more"] || slices.Index(names, v.Mode) >= split || hasCharset && v.Charset != "utf-8" ||
		v.Op == "sign" && v.PathRule != "auto"

	return el("div", "controls",
		group("ops", v.t("label.operation"), ops),
		el("div", "mode-row",
			group("modes", v.t("label.mode"), modes[:split:split]).Attr("hidden", split == 0),
			disclosure(v.t("button.more"), "more", showsMore).Attr("id", "more").Attr("hidden", v.Op == "sign" && v.Mode != "sigv4"),
		),
		when(showsMore, func() app.UI {
			return el("div", "more",
				group("modes", v.t("label.more-modes"), modes[split:]).Attr("hidden", split == len(modes)),
				when(hasCharset, func() app.UI { return v.menu("charset", v.t("label.charset"), v.Charset, v.charsets()) }),
				when(v.Op == "sign" && v.Mode == "sigv4", func() app.UI {
					return v.menu("path-rule", v.t("label.path-rule"), v.PathRule, v.choices("path-rule.", "auto", "s3", "normalize"))
				}),
			)
		}),
		label("p", "hint mode-hint", v.modeHint()),
	)
}

func choice(kind, value, caption string, isChosen bool) app.UI {
	return button("", caption, kind, value).Attr("data-"+kind, value).Attr("aria-pressed", strconv.FormatBool(isChosen))
}

func group(class, name string, buttons []app.UI) app.HTMLElem {
	return el("div", class, buttons...).Attr("role", "group").Attr("aria-label", name)
}

func (v *view) modeName(mode string) string {
	if v.Op == "encode" && slices.Index(engine.Modes(v.Op), mode) >= mainModes || mode == "uri" {
		return mode // the names that the API and the standards use
	}
	return v.t("mode." + mode)
}

func (v *view) modeHint() string {
	if v.Op == "inspect" {
		return v.t("hint.inspect")
	}
	return v.t("hint." + v.Op + "." + v.Mode)
}

func (v *view) choices(keyPrefix string, values ...string) [][2]string {
	list := make([][2]string, len(values))
	for i, value := range values {
		list[i] = [2]string{value, v.t(keyPrefix + value)}
	}
	return list
}

func (v *view) charsets() [][2]string {
	var list [][2]string
	for _, name := range charset.Names {
		caption := name
		if cs, _ := charset.Lookup(name); v.Op == "encode" && v.File == nil && cs.ForOutput().Name() != name {
			caption = v.t("charset.read-only", name)
		}
		list = append(list, [2]string{name, caption})
	}
	return list
}

func (v *view) lineSettings() app.UI {
	choices := v.choices("newline.", "keep", "lf", "crlf")
	if v.Reply.LineEnds != "" {
		choices[0][1] = v.t("newline.found", v.Reply.LineEnds)
	}
	return el("div", "settings",
		el("label", "setting",
			act(el("input", ""), "lines", "").Attr("id", "lines").Attr("type", "checkbox").Attr("checked", v.Lines),
			label("span", "", v.t("label.lines"))),
		when(v.Op == "encode", func() app.UI { return v.menu("newline", v.t("label.newline"), v.Newline, choices) }),
	)
}
