package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
	"pratishat/app/internal/view"
	"pratishat/app/locale"
)

// inputBar is the input's label and tools.
type inputBar struct {
	app.Compo
	Lang                                language
	Label                               string // its key
	ReadOnly, CanUndo, CanRedo, HasText bool
}

func newInputBar(s *session.Session) app.UI {
	return &inputBar{Lang: language(s.Lang), Label: inputKey(s.Op, s.Mode()), ReadOnly: s.ReadOnly, CanUndo: s.CanUndo(), CanRedo: s.CanRedo(), HasText: !s.IsBlank()}
}

func inputKey(op, mode string) string {
	if operation.ReadsInput(op, mode) {
		return "input." + op
	}
	return "input.fields"
}

func (b *inputBar) Render() app.UI {
	tool := func(action string) app.HTMLElem {
		return button("quiet", b.Lang.t("button."+action), action, "").Attr("id", action).Attr("hidden", b.ReadOnly)
	}
	arrow := func(action string, isUseful bool) app.UI {
		return tool(action).Attr("class", "arrow").Attr("title", b.Lang.t("button."+action)).Attr("hidden", !isUseful)
	}
	return el("div", "bar",
		label("label", "", b.Lang.t(b.Label)).Attr("for", "input").Attr("id", "input-label"),
		arrow("undo", b.CanUndo), arrow("redo", b.CanRedo), tool("open"), enabledIf(b.HasText, tool("clear")),
	)
}

// marks lies under the textarea with the same text, and shows only its highlights.
type marks struct {
	app.Compo
	Text  string
	Spans []view.Span
}

func newMarks(s *session.Session) app.UI {
	m := &marks{}
	if cluster := pointedCluster(s); cluster != nil {
		m.Spans = append(m.Spans, cluster.In)
	} else if err := s.Result.Error; err != nil && err.At != nil {
		m.Spans = append(m.Spans, *err.At)
	} else {
		for _, f := range s.Result.Findings {
			if f.IsMarked {
				m.Spans = append(m.Spans, f.At)
			}
		}
	}
	if m.Spans != nil {
		m.Text = string(s.Input.Text.Head) + "\n" // a final line break needs a line after it
	}
	return m
}

func pointedCluster(s *session.Session) *view.Cluster {
	if s.Point < 0 || s.Point >= len(s.Result.Clusters) {
		return nil
	}
	return &s.Result.Clusters[s.Point]
}

var asInTextarea = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (m *marks) Render() app.UI {
	var pieces []view.Piece
	if m.Spans != nil {
		pieces = view.Mark(m.Text, m.Spans...)
	}
	for i := range pieces {
		pieces[i].Text = asInTextarea.Replace(pieces[i].Text)
	}
	return verbatim("div", "box", marked(pieces)...).Attr("id", "marks").Attr("aria-hidden", "true")
}

// inputNotes says what became of the last action, and how the input is held.
type inputNotes struct {
	app.Compo
	Lang                language
	Notices             []locale.Phrase
	File, Unread        *session.File
	IsBytes, IsFileOpen bool
	Shown, Size         int // of a held input
}

func newInputNotes(s *session.Session) app.UI {
	n := &inputNotes{Lang: language(s.Lang), Notices: s.Notices, File: s.File, Unread: s.Unread, IsFileOpen: s.IsOpen("file")}
	if !s.ReadsInput() {
		n.File = nil
	} else if input := s.Input.Text; input.IsHeld() {
		n.IsBytes, n.Shown, n.Size = input.IsBytes, input.ShownUnits(), input.Size
	}
	return n
}

func (n *inputNotes) Render() app.UI {
	var notices []app.UI
	for _, notice := range slices.DeleteFunc(slices.Clone(n.Notices), confirmsAFix) {
		notices = append(notices, verbatim("p", "notice prose", text(notice.In(string(n.Lang)))).Attr("data-notice", notice.Key))
	}
	size := n.Lang.previewNote("input.preview", n.Shown, n.Size)
	if n.IsBytes {
		size = el("div", "slot", label("p", "hint", n.Lang.t("input.bytes", locale.Number(n.Size))))
	}
	return el("div", "notes",
		el("div", "slot", notices...).Attr("id", "notices"),
		when(n.Unread != nil, n.question),
		when(n.Unread == nil && n.File != nil, n.fileNote),
		size)
}

func (n *inputNotes) fileNote() app.UI {
	key := "file.read"
	if n.File.HasBOM {
		key = "file.read-bom"
	}
	return el("div", "buttons",
		verbatim("p", "hint prose", text(n.Lang.t(key, locale.Excerpt(n.File.Name), n.File.Charset))).Attr("data-file", n.File.Charset),
		disclosure(n.Lang.t("file.read-otherwise"), "file", n.IsFileOpen).Attr("id", "read-otherwise"),
		when(n.IsFileOpen, n.charsetMenu),
		button("", n.Lang.t("file.as-bytes"), "file-bytes", "").Attr("hidden", !n.IsFileOpen))
}

func (n *inputNotes) question() app.UI {
	return verbatim("div", "notice prose",
		label("p", "", n.Lang.unreadFile(n.Unread)),
		el("div", "buttons",
			n.charsetMenu(),
			button("", n.Lang.t("file.as-bytes"), "file-bytes", ""),
			button("quiet", n.Lang.t("button.cancel"), "file-dismiss", "")),
	).Attr("id", "file-question")
}

const noChoice = "…"

func (n *inputNotes) charsetMenu() app.UI {
	return menu("file-charset", n.Lang.t("file.read-as"), append([]string{noChoice}, operation.Charset.Choices()...), strings.Clone)
}

func (l language) unreadFile(f *session.File) string {
	return l.t("file.bad-byte", locale.Excerpt(f.Name), f.Charset, locale.Number(f.Bad.Offset+1), fmt.Sprintf("0x%02X", f.Bad.Value))
}
