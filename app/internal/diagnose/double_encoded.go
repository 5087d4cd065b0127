package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/trace"
	"pratishat/app/internal/urlparts"
)

var doubleEncoded = rule{"double-encoded", escapedText | addresses, ascii.MarksOf("%"), checkDoubleEncoded}

func checkDoubleEncoded(s *subject) {
	if !strings.Contains(s.text, "%25") || s.isAddress && (!s.hasEscapes || s.url.Is(scheme.Data) || s.claimed.overlaps(between(0, 1))) {
		return
	}
	search := doubleSearch{s, 0, func(at span) span { return at }}
	if s.isAddress {
		search.address(&s.url)
	} else {
		search.value(s.text, s.whole(), true)
	}
}

// A doubleSearch looks through one layer of nesting. Each layer rightly adds
// one %25, so only a value that is not itself a URL can have too many.
type doubleSearch struct {
	*subject
	depth   int
	toInput func(span) span
}

func (d doubleSearch) address(u *urlparts.URL) {
	d.segments(u, u.Path)
	d.query(u, u.Query)
	if query := u.FragmentQuery(); query.Present() {
		d.segments(u, between(u.Fragment.Start, query.Start))
		d.query(u, query)
	} else {
		d.segments(u, u.Fragment)
	}
}

func (d doubleSearch) segments(u *urlparts.URL, part span) {
	if !strings.Contains(u.Of(part), "%25") {
		return
	}
	start := part.Start
	for segment := range strings.SplitSeq(u.Of(part), "/") {
		if segment != "" {
			d.value(u.Text, between(start, start+len(segment)), true)
		}
		start += len(segment) + 1
	}
}

func (d doubleSearch) query(u *urlparts.URL, part span) {
	for p := range u.Pairs(part).All {
		d.value(u.Text, p.Name, false)
		d.value(u.Text, p.Value, true)
	}
}

func (d doubleSearch) value(text string, at span, mayNest bool) {
	if strings.Contains(text[at.Start:at.End], "%25") {
		d.escapedValue(text[at.Start:at.End], at, mayNest)
	}
}

func (d doubleSearch) escapedValue(typed string, at span, mayNest bool) {
	once, _ := decodeOnce(typed, d.Charset)
	toInput := func(inner span) span {
		inner = once.Source(inner)
		return d.toInput(between(at.Start+inner.Start, at.Start+inner.End))
	}
	inner, isURL := urlparts.Nested(once.Text)
	isEscapedPath := strings.HasPrefix(once.Text, "/") && typed[0] == '%'
	if mayNest && (isURL || isEscapedPath) {
		if d.depth < urlparts.MaxDepth {
			doubleSearch{d.subject, d.depth + 1, toInput}.address(&inner)
		}
		return
	}
	// Encoded prose or JSON may quote a URL. Text with bare spaces was not encoded.
	if link := strings.Index(once.Text, "://"); link >= 0 && !strings.ContainsAny(typed, ascii.Spaces) {
		once.Text = once.Text[:link]
	}
	// RFC 8187 has a header's filename* escaped, before the header itself is.
	if name := strings.Index(once.Text, "filename*="); name >= 0 {
		once.Text = once.Text[:name]
	}
	if !hasNewEscape(typed, &once) {
		return
	}
	o := d.flag(Warning, d.toInput(at)).say("double-encoded", once.Text)
	for i := range len(once.Text) {
		if _, ok := percent.At(once.Text, i); ok && holdsPercent25(typed, once.Source(between(i, i+3))) {
			o.edit("fix.one-layer", toInput(between(i, i+3)), "%"+strings.Repeat("25", d.depth)+once.Text[i+1:i+3])
		}
	}
}

func hasNewEscape(typed string, once *trace.Text) bool {
	for u := range percent.UnitsOf(once.Text, charset.UTF8).All {
		if isMeantEscape(once.Text, u) && holdsPercent25(typed, once.Source(between(u.Start, u.End))) {
			return true
		}
	}
	return false
}

// holdsPercent25 tells an escape that decoding produced from a fault that it kept.
func holdsPercent25(typed string, at span) bool {
	return strings.Contains(typed[at.Start:at.End], "%25")
}
