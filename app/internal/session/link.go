package session

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"

	"pratishat/app/engine"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// linkVersion is the share link format. Every later release must read it.
const linkVersion = "1"

// ShareLink is a link that opens this request. Its fields follow the #, which
// browsers do not send. It is "" for an input that is too large for one.
func (s *Session) ShareLink() string {
	if s.Input.Whole != nil {
		return ""
	}
	link := s.browser.Address("index.html") + "#v=" + linkVersion
	add := func(name, value, usual string) {
		if value != usual {
			link += "&" + name + "=" + percent.Form.Escape(value)
		}
	}
	add("op", s.Op, "")
	if s.Op != "inspect" {
		add("mode", s.Mode, "")
	}
	add("charset", s.Charset, defaults.Charset)
	add("newline", s.Newline, defaults.Newline)
	add("lines", strconv.FormatBool(s.Lines), "false")
	if s.Op == "sign" {
		add("pathRule", s.PathRule, defaults.PathRule)
	}
	if s.Op == "sign" || s.Op == "encode" { // elsewhere it is not on screen
		add("expected", s.Expected, "")
	}
	add("input", s.Input.Shown, "")
	return link
}

// SharesPrivateData reports that a link or a snippet would carry something private.
func (s *Session) SharesPrivateData() bool {
	findings := engine.Run(engine.Request{Op: "inspect", Input: engine.Text(s.Input.Shown + "\n" + s.Expected)}).Findings
	return s.Op == "sign" && !s.IsEmpty() ||
		slices.ContainsFunc(findings, func(f engine.Finding) bool { return f.ID == "private-data" || f.ID == "signed-url" })
}

func parseFields(form string) map[string]string {
	fields := map[string]string{}
	u := urlparts.URL{Text: form}
	for p := range u.Params(urlparts.Span{End: len(form)}) {
		fields[percent.Unescape(u.Of(p.Name), true)] = wtf8.Repair(percent.Unescape(u.Of(p.Value), true))
	}
	return fields
}

func (s *Session) openLink(fragment string) {
	if fields := parseFields(fragment); fields["v"] == linkVersion {
		s.load(fields)
		if bytes := percent.Unescape(fragment, true); wtf8.Repair(bytes) != bytes {
			s.Notice = "notice.link-damaged"
		}
	} else {
		s.Notice = "notice.link-version"
	}
}

// load replaces the whole request.
func (s *Session) load(fields map[string]string) {
	s.remember("")
	s.Options = defaults
	s.applyFields(fields)
	s.Expected = fields["expected"]
	s.setInput(Text{Shown: fields["input"]})
}

// configure takes a widget's settings, which never include its text.
func (s *Session) configure(form string) {
	fields := parseFields(form)
	s.ReadOnly = isOn(fields, "readonly")
	if _, setsRequest := fields["op"]; setsRequest || fields["mode"] != "" {
		s.Options = defaults
		s.applyFields(fields)
	}
	s.convert()
}

func isOn(fields map[string]string, name string) bool {
	value, present := fields[name]
	return present && value != "false" && value != "0"
}

// applyFields keeps the default, and says so, for a value that it does not know.
func (s *Session) applyFields(fields map[string]string) {
	choose := func(option *string, name string, allowed ...string) {
		if value := cmp.Or(fields[name], *option); slices.Contains(allowed, value) {
			*option = value
		} else {
			s.Notice = "notice.unknown-option"
		}
	}
	choose(&s.Op, "op", "encode", "decode", "inspect", "host", "sign")
	if s.setOp(s.Op); s.Op != "inspect" {
		choose(&s.Mode, "mode", engine.Modes(s.Op)...)
	}
	choose(&s.Newline, "newline", "keep", "lf", "crlf")
	choose(&s.PathRule, "pathRule", "auto", "s3", "normalize")
	cs, isKnown := charset.Lookup(fields["charset"])
	if s.Charset, s.Lines = cs.Name(), isOn(fields, "lines"); !isKnown {
		s.Notice = "notice.unknown-option"
	}
}

// An HTML parser would turn a bare CR into LF, and Markdown ends a block at an empty line.
var lineReferences = strings.NewReplacer("\r", "&#13;", "\n", "&#10;")

// Snippet is the HTML that embeds a widget with these settings.
func (s *Session) Snippet() string {
	attribute := func(name, value string) string {
		return " " + name + `="` + lineReferences.Replace(html.EscapeString(wtf8.Clean(value))) + `"`
	}
	attributes := attribute("op", s.Op)
	if s.Op != "inspect" {
		attributes += attribute("mode", s.Mode)
	}
	attributes += attribute("lang", s.Lang)
	if s.Input.Whole == nil && !s.IsEmpty() {
		attributes += attribute("value", s.Input.Shown)
	}
	return "<script" + attribute("src", s.browser.Address("embed.js")) + " defer></script>\n<url-encoder" + attributes + "></url-encoder>"
}

// SnippetOmitsSomething reports settings or a text that the widget has no attribute for.
func (s *Session) SnippetOmitsSomething() bool {
	rest := s.Options
	rest.Op, rest.Mode = defaults.Op, defaults.Mode
	return rest != defaults || s.Input.Whole != nil
}
