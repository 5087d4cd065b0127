package session

import (
	"cmp"
	"html"
	"strings"

	"pratishat/app/internal/operation"
	"pratishat/app/internal/wtf8"
)

// configure takes those of a widget's settings that changed, which never include its text.
func (s *Session) configure(e Event) {
	fields := parseFields(e.Arg)
	s.ReadOnly = isOn(fields, "readonly")
	_, hasOp := fields["op"]
	_, hasMode := fields["mode"]
	if hasOp || hasMode {
		s.applyFields(fields)
		s.history.run = run{}
	}
}

func (s *Session) takeHostValue(e Event) {
	s.stepForHost()
	s.Input = s.fieldOf(e.Text)
	s.forgetOrigin()
}

func (s *Session) takeHostValues(e Event) {
	s.stepForHost()
	s.takeValues(e.Arg)
}

// stepForHost makes a step only where the host would overwrite what the reader did.
func (s *Session) stepForHost() {
	if len(s.history.past)+len(s.history.future) > 0 {
		s.step()
	}
}

// Embed is how the widget of the snippet is to look.
type Embed struct {
	Accent    string
	IsCompact bool
}

// An HTML parser would turn a bare CR into LF, and Markdown ends a block at an empty line.
var lineReferences = strings.NewReplacer("\r", "&#13;", "\n", "&#10;")

var inSingleQuotes = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;")

// Snippet is the HTML that embeds a widget with these settings.
func (s *Session) Snippet() string {
	attribute := func(name, value string) string {
		if value == "" {
			return ""
		}
		return " " + name + `="` + lineReferences.Replace(html.EscapeString(wtf8.Clean(value))) + `"`
	}
	attributes := attribute("op", s.Op) + attribute("mode", s.Mode()) + attribute("lang", s.Lang)
	textName := "value"
	if s.Op == operation.BuildOp {
		textName = "template"
	}
	if input := s.resultFor.input; !input.IsHeld() {
		attributes += attribute(textName, string(input.Head))
	}
	if values := s.valuesToShare(); values != "" { // in single quotes, where its own stay readable
		attributes += " values='" + inSingleQuotes.Replace(values) + "'"
	}
	attributes += attribute("accent", s.Embed.Accent)
	if s.Embed.IsCompact {
		attributes += " compact"
	}
	return "<script" + attribute("src", cmp.Or(s.addresses.script, "pratishat/embed.js")) + " defer></script>\n<url-encoder" + attributes + "></url-encoder>"
}

// SnippetOmitsSomething reports settings or a text that the widget has no attribute for.
func (s *Session) SnippetOmitsSomething() bool {
	return s.resultFor.input.IsHeld() || s.Op != operation.BuildOp && s.otherFields() != ""
}
