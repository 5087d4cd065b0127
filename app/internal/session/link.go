package session

import (
	"cmp"
	"strconv"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// linkVersion is the share link format. Every later release must read it.
const linkVersion = "1"

// addresses are those of the site's index.html and embed.js. The single file may have neither.
type addresses struct{ page, script string }

// HasAddress is false for a file on the user's disk, whose share link is only the part from the #.
func (s *Session) HasAddress() bool { return s.addresses.page != "" }

// HasScript is false for the single file, whose snippet needs the site's folder to be put up first.
func (s *Session) HasScript() bool { return s.addresses.script != "" }

// ShareLink is a link that opens this request. Its fields follow the #, which
// browsers do not send. It is "" for a text that is too large for one.
func (s *Session) ShareLink() string {
	if s.resultFor.input.IsHeld() || s.resultFor.expected.IsHeld() {
		return ""
	}
	return s.addresses.page + "#v=" + linkVersion + formField("op", s.Op, "") + formField("mode", s.Mode(), "") +
		s.otherFields() + formField("input", string(s.resultFor.input.Head), "")
}

// otherFields writes the options that the operation reads and that are not as usual.
func (s *Session) otherFields() string {
	usual := defaults()
	values := map[operation.Option][2]string{
		operation.Charset:  {s.Charset(), usual.Charset()},
		operation.Newline:  {s.Newline, usual.Newline},
		operation.Lines:    {strconv.FormatBool(s.Lines), "false"},
		operation.PathRule: {s.PathRule, usual.PathRule},
		operation.Source:   {s.Source, usual.Source},
		operation.Values:   {s.valuesToShare(), ""},
		operation.Expected: {string(s.Expected.Text.Head), ""},
	}
	fields := ""
	for _, option := range s.Operation().Options {
		fields += formField(string(option), values[option][0], values[option][1])
	}
	return fields
}

func formField(name, value, usual string) string {
	if value == usual {
		return ""
	}
	return "&" + name + "=" + percent.Form.Escape(value)
}

func parseFields(form string) map[string]string {
	fields := map[string]string{}
	u := urlparts.URL{Text: form}
	for p := range u.Params(urlparts.Span{End: len(form)}) {
		fields[percent.Unescape(u.Of(p.Name), true)] = wtf8.Repair(percent.Unescape(u.Of(p.Value), true))
	}
	return fields
}

func (s *Session) openLink(e Event) {
	fields := parseFields(e.Arg)
	if fields["v"] != linkVersion {
		s.notify("notice.link-version")
		return
	}
	s.load(fields)
	s.checkLink(e.Arg)
}

func (s *Session) checkLink(fragment string) {
	if bytes := percent.Unescape(fragment, true); wtf8.Repair(bytes) != bytes {
		s.notify("notice.link-damaged")
	}
}

// load replaces the whole request, as a step. Other operations keep their modes.
func (s *Session) load(fields map[string]string) {
	s.step()
	modes := s.modes
	s.Document = Document{Options: defaults()}
	s.modes = modes
	s.applyFields(fields)
	s.takeTexts(fields)
}

func (s *Session) takeTexts(fields map[string]string) {
	s.Input, s.Expected = s.fieldOf(whole(fields["input"])), s.fieldOf(whole(fields["expected"]))
	delete(s.open, "compare")
}

func isOn(fields map[string]string, name string) bool {
	value, isPresent := fields[name]
	return isPresent && value != "false" && value != "0"
}

// applyFields sets the operation and its mode, and the other options that are
// given. For a value that it does not know it takes the default, and says so.
func (s *Session) applyFields(fields map[string]string) {
	s.setOp(defaults().Op)
	isKnown := s.setOp(cmp.Or(fields["op"], s.Op))
	s.setMode(s.Operation().DefaultMode())
	if mode := fields["mode"]; mode != "" && s.Operation().Modes != nil {
		isKnown = s.setMode(mode) && isKnown
	}
	for _, option := range []operation.Option{operation.Newline, operation.PathRule, operation.Source} {
		if value := fields[string(option)]; value != "" {
			isKnown = s.choose(option, value) && isKnown
		}
	}
	if values, isGiven := fields["values"]; isGiven {
		s.takeValues(values)
	}
	if _, isGiven := fields["lines"]; isGiven {
		s.Lines = isOn(fields, "lines")
	}
	if label := fields["charset"]; label != "" {
		cs, isCharset := charset.Lookup(label)
		isKnown = isCharset && isKnown
		if s.IsWidget {
			s.menuCharset = cs.Name()
		} else {
			s.textCharset = cs.Name()
		}
	}
	if !isKnown {
		s.notify("notice.unknown-option")
	}
}
