package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/host"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/source"
	"pratishat/app/internal/trace"
	"pratishat/app/internal/urlparts"
)

// A subject is one text with what the rules need to know about it.
type subject struct {
	Use
	report        *Report
	link          *source.Link
	ruleID        string
	encodedLength int

	// text is the link without its outer whitespace, of which lead comes first.
	// Spans are relative to it.
	text string
	lead int

	url           urlparts.URL
	fragmentQuery span
	login         login
	lastParam     urlparts.Param // that paramAt found

	// isAddress says that / ? & and # act as delimiters: the text is a URL or a
	// query that is used as one, and not a value. isProse says that it holds such.
	isAddress, isProse bool

	// hasEscapes says that %XX stands for a byte, and will not be encoded again.
	hasEscapes bool

	plain trace.Text  // the text as its reader will see it
	units kindSet     // what decoding it met
	marks ascii.Marks // of text and plain together

	claimed spanSet // what a finding already accounts for
	holes   spanSet // placeholders, which no fix may rewrite
}

// newSubject replaces the report's last one, which spares a list an allocation for each link.
func newSubject(report *Report, use Use, link *source.Link, encodedLength int) *subject {
	s := &report.subject
	*s = subject{Use: use, report: report, link: link, encodedLength: encodedLength}
	typed := link.Text()
	s.lead = ascii.Skip(typed, 0, ascii.IsSpace)
	s.text = strings.TrimRight(typed[s.lead:], ascii.Spaces)
	s.url, s.login = splitAsMeant(s.text)
	s.fragmentQuery = s.url.FragmentQuery()
	switch use.Purpose {
	case Encoding:
		s.isAddress, s.hasEscapes = use.takesAddresses(), use.Mode.KeepsEscapes()
	case Decoding:
		s.isAddress, s.hasEscapes = use.DecodeMode == "url" || use.DecodeMode == "uri" || s.hasAddressShape(), true
	default:
		s.isAddress, s.hasEscapes = true, true
	}
	s.plain.Text = s.text
	if s.hasEscapes {
		s.plain, s.units = decodeOnce(s.text, use.Charset)
	}
	s.marks = ascii.MarksOf(s.text)
	if !use.Charset.IsUTF8() { // there an escape need not read as its ASCII character
		s.marks = always
	} else if s.units.has(percent.Char) {
		s.marks |= ascii.MarksOf(s.plain.Text)
	}
	return s
}

func (s *subject) hasAddressShape() bool {
	_, isNested := urlparts.Nested(s.text)
	return isNested || strings.HasPrefix(s.text, "/") && strings.Count(s.text, "/") > 1 && !isBase64(s.text) ||
		shape.HasBareHost(s.text)
}

// isValue reports that the text is being encoded to sit inside something else.
func (s *subject) isValue() bool { return s.Purpose == Encoding && !s.isAddress && !s.isProse }

func (s *subject) whole() span { return between(0, len(s.text)) }

func (s *subject) of(at span) string { return s.text[at.Start:at.End] }

// read decodes a parameter's name or value.
func (s *subject) read(at span) string {
	if !s.hasEscapes {
		return s.of(at)
	}
	return s.url.Read(at, s.Charset)
}

// params yields the parameters of the query, then those of the fragment.
func (s *subject) params(yield func(urlparts.Param) bool) {
	if !s.hasFormParams() {
		return
	}
	for _, part := range [...]span{s.url.Query, s.fragmentQuery} {
		for p := range s.url.Pairs(part).All {
			if !yield(p) {
				return
			}
		}
	}
}

// afterHost is the path, the query and the fragment.
func (s *subject) afterHost() span { return between(max(s.url.Path.Start, 0), len(s.text)) }

// flag adds a finding of the rule that is being checked.
func (s *subject) flag(severity Severity, at span) occurrence {
	o := s.report.flag(s.ruleID, severity, s.link.Locate(s.inLink(at)))
	o.subject = s
	return o
}

// claim is flag for a finding that says all there is to say of its span.
func (s *subject) claim(severity Severity, at span) occurrence {
	s.claimed.add(at)
	return s.flag(severity, at)
}

func (s *subject) inLink(at span) span { return between(s.lead+at.Start, s.lead+at.End) }

// hasFormParams reports a link whose query is name=value pairs.
func (s *subject) hasFormParams() bool { return !s.url.Known.HasOwnSyntax }

// authority is from after the // to the path. It is empty where there is no host.
func (s *subject) authority() span {
	if !s.url.Host.Present() {
		return span{}
	}
	return between(s.url.Scheme.End+len("://"), s.url.Path.Start)
}

// pieces yields what a server reads one by one: the path, each parameter and the fragment.
func (s *subject) pieces(yield func(span) bool) {
	u := &s.url
	if u.Path.Present() && !yield(u.Path) {
		return
	}
	for p := range u.Pairs(u.Query).All {
		if !yield(p.Span()) {
			return
		}
	}
	if u.Fragment.Present() {
		yield(u.Fragment)
	}
}

// paramAt returns the parameter that holds an offset.
func (s *subject) paramAt(i int) (p urlparts.Param, found bool) {
	const reach = 4096 // callers read the parameter, and a long one may have many faults
	part := s.url.Query
	if !part.Contains(i) {
		part = s.fragmentQuery
	}
	if !part.Contains(i) || !s.hasFormParams() {
		return p, false
	}
	if !s.lastParam.Span().Contains(i) {
		start := part.Start + strings.LastIndexByte(s.text[part.Start:i], '&') + 1
		if s.lastParam, found = s.firstParam(between(start, part.End)); !found {
			return p, false
		}
	}
	p = s.lastParam
	startsNear := p.Name.Start > i-reach || part.Start >= i-reach
	endsNear := p.Value.End < i+reach || p.Value.End == part.End && part.End == i+reach
	return p, startsNear && endsNear
}

func (s *subject) firstParam(within span) (p urlparts.Param, found bool) {
	for p := range s.url.Pairs(within).All {
		return p, true
	}
	return p, false
}

// isInText reports an offset in the value of a parameter that takes words.
func (s *subject) isInText(i int) bool {
	p, found := s.paramAt(i)
	return found && i >= p.Value.Start && shape.IsTextParam(s.of(p.Name))
}

// flagToEscape is flag for a finding whose fixes write escapes. The uri mode
// would encode those again, so there they also turn to the url mode.
func (s *subject) flagToEscape(severity Severity, at span) occurrence {
	o := s.flag(severity, at)
	if s.Mode == percent.URI {
		o.set.Mode = percent.URL.Name
	}
	return o
}

// escapeEach adds to a fix the escape of each of chars within a span.
func (s *subject) escapeEach(o occurrence, label string, within span, chars string) {
	for i := range s.each(within, chars).all {
		o.edit(label, between(i, i+1), percent.All.Escape(s.text[i:i+1]))
	}
}

// respell writes text to replace a span: in escapes, if the span used them.
func (s *subject) respell(at span, text string) string {
	if s.hasEscapes && percent.Count(s.of(at)) > 0 {
		return percent.Component.Encode(text, s.Charset)
	}
	return text
}

func (s *subject) host() (at span, name string) {
	if at = s.url.Host; s.Purpose == ConvertingHost {
		at = host.Locate(s.text)
	}
	return at, s.url.Of(at)
}

func (s *subject) scope() scope {
	if s.Purpose == ConvertingHost {
		return hostNames
	}
	if s.link.Role != source.Address {
		return headers
	}
	is := plainText
	if s.hasEscapes {
		is = escapedText
	}
	if s.isAddress {
		is |= addresses
	}
	if s.Purpose == Inspecting && (shape.MayBeLink(s.text) || s.link.HasVariables) {
		is |= links
	}
	return is
}
