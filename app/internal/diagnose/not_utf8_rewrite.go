package diagnose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

// A rewriter offers to write legacy escapes as UTF-8. It takes a part of the link
// at a time, since a legacy text may hold pairs that are UTF-8 by chance.
type rewriter struct {
	*subject
	done    int // the end of the last part that it rewrote
	reading *charset.Reading
}

func newRewriter(s *subject) *rewriter { return &rewriter{subject: s} }

// offerFixes puts first what the operation is for: reading the text, or repairing the link.
func (r *rewriter) offerFixes(o occurrence, fault span) {
	if r.Purpose != Inspecting {
		r.offerCharsets(o)
	}
	if r.Charset.IsUTF8() {
		r.offerRewrite(o, fault)
	}
	if r.Purpose == Inspecting {
		r.offerCharsets(o)
	}
}

func (r *rewriter) offerRewrite(o occurrence, fault span) {
	// In "100%discount" and "%admin%" the % was never an escape.
	typed := r.of(fault)
	if len(typed) == 3 && typed != strings.ToUpper(typed) && !isMeantEscape(r.text, percent.Unit{Kind: percent.Invalid, Start: fault.Start, End: fault.End}) &&
		(r.units.has(percent.Stray) || ascii.IsLower(ascii.At(r.text, fault.End)) && !ascii.IsLetter(ascii.At(r.text, fault.Start-1))) {
		o.edit("fix.escape-percent", between(fault.Start, fault.Start+1), "%25")
		return
	}
	var part span
	if fault.Start >= r.done {
		part = between(max(r.done, strings.LastIndexAny(r.text[:fault.Start], "/&=?#")+1), ascii.Until(r.text, fault.End, "/&=?#"))
		r.done = part.End
	}
	if r.reading == nil {
		r.reading = likeliestReading(r.of(part))
	}
	if r.reading.Text == "" || !isValidIn(r.of(part), r.reading.Charset) {
		return
	}
	label := locale.Phrase{Key: "fix.rewrite-utf8", Args: []string{r.reading.Charset.Name(), locale.Excerpt(r.reading.Text)}}
	if part.End == 0 { // an earlier fault of this part has the edits
		o.offer(nameOf(label), Fix{Label: label})
	}
	for u := range percent.UnitsOf(r.of(part), r.reading.Charset).All {
		if u.Kind == percent.Char && u.Rune >= utf8.RuneSelf {
			o.editAs(label, between(part.Start+u.Start, part.Start+u.End), percent.All.Escape(string(u.Rune)))
		}
	}
}

// likeliestReading is empty for bytes that are no text.
func likeliestReading(typed string) *charset.Reading {
	sample, isCut := sampleAround(typed, 0)
	readings := charset.Rank([]byte(sample), isCut)
	if len(readings) == 0 || strings.ContainsFunc(readings[0].Text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) || isCutUTF8(sample) {
		return &charset.Reading{}
	}
	return &readings[0]
}

// isCutUTF8 reports bytes that are mostly whole three-byte characters, which no legacy text is.
func isCutUTF8(bytes string) bool {
	whole, bad := 0, 0
	for _, r := range bytes {
		if r == utf8.RuneError {
			bad++
		} else if r >= 0x800 {
			whole++
		}
	}
	return whole > 0 && 2*whole >= bad
}
