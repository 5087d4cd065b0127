package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/explain"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

func (v *view) inputBar() app.UI {
	tool := func(action string, isUseful bool) app.UI {
		return button("quiet", v.t("button."+action), action, "").Attr("id", action).Attr("hidden", v.ReadOnly || !isUseful)
	}
	return el("div", "bar",
		label("label", "", v.t("input."+v.Op)).Attr("for", "input"),
		tool("undo", v.CanUndo()), tool("redo", v.CanRedo()), tool("open", !v.CanRedo() || !v.CanUndo()), tool("clear", true),
	)
}

// marks lies under the textarea with the same text, and shows only its highlights.
func (v *view) marks() app.UI {
	shown := v.Input.Shown
	var spans []urlparts.Span
	if v.Point >= 0 && v.Point < len(v.clusters) {
		spans = append(spans, v.clusters[v.Point].In)
	} else {
		index := wtf8.NewIndex(shown)
		for _, f := range v.Reply.Findings {
			isWhole := f.ID == "long-url" || f.ID == "looks-like-url"
			if at := (urlparts.Span{Start: index.Byte(f.Start), End: index.Byte(f.End)}); !isWhole && at.Start < at.End {
				spans = append(spans, at)
			}
		}
	}
	var pieces []app.UI
	if len(spans) > 0 {
		parts := explain.Mark(shown+"\n", spans) // a final line break needs a line after it
		for i := range parts {
			parts[i].Text = urlparts.AsShown(parts[i].Text)
		}
		pieces = marked(parts)
	}
	return verbatim("div", "box", pieces...).Attr("id", "marks").Attr("aria-hidden", "true")
}

func (v *view) inputNotes() app.UI {
	return el("div", "notes",
		when(v.Notice != "", func() app.UI { return label("p", "notice", v.t(v.Notice)).Attr("data-notice", v.Notice) }),
		when(v.File != nil, v.fileNote),
		when(v.Input.Whole != nil, func() app.UI {
			if v.Input.IsBytes {
				return label("p", "hint", v.t("input.bytes", locale.Number(v.Input.Size)))
			}
			return label("p", "hint preview", v.t("input.preview", locale.Number(wtf8.Len16(v.Input.Shown)), locale.Number(v.Input.Size)))
		}),
	)
}

func (v *view) fileNote() app.UI {
	name := locale.Excerpt(v.File.Name)
	if !v.File.IsWaiting {
		key := "file.read"
		if v.File.HasBOM {
			key = "file.read-bom"
		}
		return verbatim("p", "hint prose", text(v.t(key, name, v.File.Charset))).Attr("data-file", v.File.Charset)
	}
	var answers []app.UI
	for _, guess := range v.File.Guesses {
		answers = append(answers, button("", v.t("fix.charset", guess.Charset, guess.Preview), "file-charset", guess.Charset))
	}
	charsets := slices.Insert(v.charsets(), 0, [2]string{"…", "…"})
	answers = append(answers,
		button("", v.t("file.as-bytes"), "file-bytes", ""),
		v.menu("file-charset", v.t("file.other-charset"), "…", charsets),
		button("quiet", v.t("button.cancel"), "file-dismiss", ""))
	return verbatim("div", "notice prose", label("p", "", v.t("file.unknown", name)), el("div", "buttons", answers...)).Attr("id", "file-question")
}
