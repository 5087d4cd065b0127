package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/explain"
	"pratishat/app/internal/session"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// A view draws a session once.
type view struct {
	*session.Session

	// browserSends asks the browser's own URL parser.
	browserSends func(url string) (sent, bool)

	// go-app would move the caret and break an IME by writing a field's value,
	// so values are collected here and written only to fields without the focus.
	fieldValues map[string]any

	clusters     []explain.Cluster
	moreClusters bool
}

func (v *view) t(key string, args ...string) string { return locale.Text(v.Lang, key, args...) }

// el makes every element through app.Elem, because each of go-app's typed
// builders would add its methods to the wasm.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	return app.Elem(tag).Attr("class", class).Body(children...)
}

// text is the only way that a string enters the page: as a text node.
func text(s string) app.UI { return app.Text(wtf8.Clean(s)) }

func label(tag, class, s string) app.HTMLElem { return el(tag, class, text(s)) }

// verbatim holds a user's text, which no translator or spell checker may upload.
func verbatim(tag, class string, children ...app.UI) app.HTMLElem {
	return el(tag, "verbatim "+class, children...).Attr("translate", "no").Attr("spellcheck", "false")
}

// when keeps an element's place even while it is not shown. go-app matches
// children by position, so a gap would hand the focus to another control.
func when(isShown bool, draw func() app.UI) app.UI {
	if !isShown {
		return el("div", "").Attr("hidden", true)
	}
	return el("div", "slot", draw())
}

// act makes an element ask for an action when it is clicked or edited.
func act(e app.HTMLElem, action, arg string) app.HTMLElem {
	return e.Attr("data-act", action).Attr("data-arg", arg)
}

func button(class, caption, action, arg string) app.HTMLElem {
	return act(label("button", class, caption), action, arg).Attr("type", "button")
}

// copyButton confirms on its own face. name, if not empty, says what it copies.
func (v *view) copyButton(class, action, arg, name string) app.HTMLElem {
	caption := v.t("button.copy")
	if v.Done == action+arg {
		caption = v.t("button.copied")
	}
	b := button("copy "+class, caption, action, arg)
	if name != "" {
		b.Attr("aria-label", caption+": "+name)
	}
	return b
}

func disclosure(caption, section string, isOpen bool) app.HTMLElem {
	return button("disclosure", caption, "toggle", section).Attr("aria-expanded", strconv.FormatBool(isOpen))
}

func section(class, heading string, children ...app.UI) app.HTMLElem {
	return el("section", "card "+class, append([]app.UI{label("h2", "", heading)}, children...)...)
}

// field is a text box that opts out of everything that could upload its text.
func (v *view) field(id, action, arg, value string) app.HTMLElem {
	v.fieldValues[id] = wtf8.Clean(value)
	box := act(verbatim("textarea", ""), action, arg).Attr("id", id).Attr("rows", 1).Attr("writingsuggestions", "false")
	for _, name := range []string{"autocomplete", "autocorrect", "autocapitalize"} {
		box.Attr(name, "off")
	}
	for _, name := range []string{"data-gramm", "data-enable-grammarly", "data-lt-active", "data-ms-editor"} {
		box.Attr(name, "false")
	}
	return box
}

// menu is a labelled select whose choices are pairs of value and caption.
func (v *view) menu(action, caption, value string, choices [][2]string) app.UI {
	options := make([]app.UI, len(choices))
	for i, choice := range choices {
		options[i] = label("option", "", choice[1]).Attr("value", choice[0])
	}
	v.fieldValues[action] = value
	return el("label", "setting", label("span", "", caption), act(el("select", "", options...), action, "").Attr("id", action))
}

func marked(pieces []explain.Piece) []app.UI {
	nodes := make([]app.UI, len(pieces))
	for i, piece := range pieces {
		if nodes[i] = text(piece.Text); piece.IsMarked {
			nodes[i] = el("mark", "", nodes[i])
		}
	}
	return nodes
}

// shortened keeps a secondary view of a long text quick to lay out.
func shortened(s string, units int) string {
	if short := wtf8.Prefix(s, units); len(short) < len(s) {
		return short + "…"
	}
	return s
}
