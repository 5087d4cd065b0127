package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// A language draws what has words in it.
type language string

func (l language) t(key string, args ...string) string { return locale.Text(string(l), key, args...) }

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

// act makes an element ask for an action when it is clicked or edited. go-app
// compares handlers by code pointer, so a closure for each row would go stale.
func act(e app.HTMLElem, action, arg string) app.HTMLElem {
	return e.Attr("data-act", action).Attr("data-arg", arg)
}

func button(class, caption, action, arg string) app.HTMLElem {
	return act(label("button", class, caption), action, arg).Attr("type", "button")
}

// once marks a button whose place another takes when it is clicked, so that a
// double click counts as one.
func once(b app.HTMLElem) app.HTMLElem { return b.Attr("data-once", "1") }

func enabledIf(isEnabled bool, b app.HTMLElem) app.HTMLElem {
	return b.Attr("aria-disabled", strconv.FormatBool(!isEnabled))
}

// copyButton confirms on its own face, if done is its action and argument.
// name, if not empty, says what it copies.
func (l language) copyButton(class, action, arg, name, done string) app.HTMLElem {
	caption := l.t("button.copy")
	if done == action+arg {
		caption = l.t("button.copied")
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

func group(class, name string, buttons []app.UI) app.HTMLElem {
	return el("div", class, buttons...).Attr("role", "group").Attr("aria-label", name)
}

// textBox opts out of everything that could upload its text.
func textBox(id string) app.HTMLElem {
	box := verbatim("textarea", "").Attr("id", id).Attr("rows", 1).Attr("writingsuggestions", "false")
	for _, name := range []string{"autocomplete", "autocorrect", "autocapitalize"} {
		box.Attr(name, "off")
	}
	for _, name := range []string{"data-gramm", "data-enable-grammarly", "data-lt-active", "data-ms-editor"} {
		box.Attr(name, "false")
	}
	return box
}

// menu is a labelled select. Its id is its action.
func menu(action, caption string, values []string, captionOf func(string) string) app.UI {
	options := make([]app.UI, len(values))
	for i, value := range values {
		options[i] = label("option", "", captionOf(value)).Attr("value", value)
	}
	return el("label", "setting", label("span", "", caption), act(el("select", "", options...), action, "").Attr("id", action))
}

func marked(pieces []view.Piece) []app.UI {
	nodes := make([]app.UI, len(pieces))
	for i, piece := range pieces {
		switch nodes[i] = text(piece.Text); {
		case piece.From != "":
			tag := map[bool]string{false: "span", true: "mark"}[piece.IsMarked]
			nodes[i] = el(tag, "", nodes[i]).Attr("data-from", piece.From).Attr("title", piece.From)
		case piece.IsMarked && piece.Text == "":
			nodes[i] = el("mark", "cut")
		case piece.IsMarked:
			nodes[i] = el("mark", "", nodes[i])
		case piece.IsFolded && piece.Text == "":
			nodes[i] = label("span", "gap", "…")
		case piece.IsFolded:
			nodes[i] = el("span", "fold", el("span", "", nodes[i]).Attr("hidden", true))
		}
	}
	return nodes
}

func excerpt(e view.Excerpt) []app.UI {
	return []app.UI{text(e.Before), label("mark", "", e.Span), text(e.After)}
}

// previewNote says how much of a text is on screen, if not all of it.
func (l language) previewNote(key string, shown, size int) app.UI {
	return when(shown < size, func() app.UI {
		return label("p", "hint preview", l.t(key, locale.Number(shown), locale.Number(size)))
	})
}
