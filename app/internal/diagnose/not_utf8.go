package diagnose

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

var notUTF8 = rule{"not-utf8", escapedText, ascii.MarksOf("%"), checkNotUTF8}

func checkNotUTF8(s *subject) {
	if !s.units.has(percent.Invalid) {
		return
	}
	severity, rewrite := Error, newRewriter(s)
	if s.Purpose == Inspecting && s.expectsOtherBytes() {
		severity = Note
	}
	for at := range s.escapeFaults(percent.Invalid).all {
		if s.claimed.overlaps(at) {
			continue
		}
		o := s.flag(severity, at)
		if s.Charset.IsUTF8() {
			o.say("not-utf8", s.of(at))
		} else {
			o.say("not-utf8.legacy", s.of(at), s.Charset.Name())
		}
		rewrite.offerFixes(o, at)
	}
}

var (
	charsetNames = ascii.WordsOf(`ie oe charset encoding enc _input_charset _charset_ inputencoding ei`)
	binaryNames  = ascii.WordsOf(`info_hash peer_id`)
)

// expectsOtherBytes reports a link that names its own charset, or carries bytes that are no text.
func (s *subject) expectsOtherBytes() bool {
	for p := range s.params {
		cs, _ := charset.Lookup(s.of(p.Value))
		if charsetNames.Has(s.of(p.Name)) && !cs.IsUTF8() || binaryNames.Has(s.of(p.Name)) {
			return true
		}
	}
	return s.url.Is(scheme.Data)
}

const (
	maxCharsetFixes = 8
	sampleBytes     = 3000
)

// offerCharsets offers the charsets in which the whole input is valid, each
// with a preview, the likeliest first.
func (s *subject) offerCharsets(o occurrence) {
	if o.entry == nil || s.report.Detail == forRepair {
		return
	}
	if r := s.report; !r.isRanked {
		r.isRanked, r.charsetFixes = true, rankCharsets(r.input, o.entry.Start, s.Charset)
	}
	for _, fix := range s.report.charsetFixes {
		o.offer(fix.Set.Charset, fix)
	}
}

func rankCharsets(input string, fault int, current charset.Charset) []Fix {
	sample, isCut := sampleAround(input, fault)
	readings := charset.Rank([]byte(sample), isCut)
	if utf8.ValidString(sample) {
		readings = append([]charset.Reading{{Charset: charset.UTF8, Text: sample}}, readings...)
	}
	var fixes []Fix
	for _, reading := range readings {
		name := reading.Charset.Name()
		if len(fixes) == maxCharsetFixes || name == current.Name() || !isValidIn(input, reading.Charset) {
			continue
		}
		preview := locale.Excerpt(fromFirstForeignWord(reading.Text))
		fixes = append(fixes, Fix{
			Label:   locale.Phrase{Key: "fix.charset", Args: []string{name, preview}},
			Set:     Options{Charset: name},
			Preview: preview,
		})
	}
	return fixes
}

// sampleAround returns the bytes near a fault, from the start of a character.
func sampleAround(input string, fault int) (sample string, isCut bool) {
	start := 0
	if fault > sampleBytes/2 { // no charset uses these as a second byte
		start = strings.LastIndexAny(input[:fault], " \n/=&?") + 1
		if fault-start > sampleBytes/2 {
			start = fault
		}
	}
	end := min(len(input), start+sampleBytes)
	for end < len(input) && percent.FollowsStray(input, end) {
		end++
		if end > start+sampleBytes+2 {
			break
		}
	}
	// Text that was typed as it is says nothing about the escapes.
	escapes := strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf {
			return ' '
		}
		return r
	}, input[start:end])
	return percent.Unescape(escapes, false), end < len(input)
}

func isValidIn(input string, cs charset.Charset) bool {
	for u := range percent.UnitsOf(input, cs).All {
		if u.IsBadBytes() {
			return false
		}
	}
	return true
}

// fromFirstForeignWord drops the long ASCII start that all readings share.
func fromFirstForeignWord(text string) string {
	first := strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
	if first < 20 {
		return text
	}
	word := wtf8.Suffix(text[:first], 12)
	word = word[strings.LastIndexAny(word, " /=&?")+1:]
	return "…" + text[first-len(word):]
}
