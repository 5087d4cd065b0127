package diagnose

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/trace"
)

// decodeOnce leaves faults as typed, and says which kinds of unit it met.
func decodeOnce(text string, cs charset.Charset) (trace.Text, kindSet) {
	if !strings.Contains(text, "%") {
		return trace.Text{Text: text}, 0
	}
	var b trace.Builder
	b.Grow(len(text))
	var met kindSet
	var char [utf8.UTFMax]byte
	for u := range percent.UnitsOf(text, cs).All {
		met |= 1 << u.Kind
		if u.Kind == percent.Char {
			b.Add(u.Start, u.End, string(utf8.AppendRune(char[:0], u.Rune)))
		} else if u.Kind != percent.Shift {
			b.Add(u.Start, u.End, text[u.Start:u.End])
		}
	}
	return b.Text(), met
}

// withASCIIDigits rewrites the digits of India's scripts, as ९८ to 98.
func withASCIIDigits(text string) trace.Text {
	if strings.IndexByte(text, "०"[0]) < 0 || !strings.ContainsFunc(text, ascii.IsIndianDigit) { // they all have that first byte
		return trace.Text{Text: text}
	}
	var b trace.Builder
	b.Grow(len(text))
	done := 0
	for i, r := range text {
		if ascii.IsIndianDigit(r) {
			b.Add(done, i, text[done:i])
			done = i + len("०")
			b.Add(i, done, string(ascii.LatinDigit(r)))
		}
	}
	b.Add(done, len(text), text[done:])
	return b.Text()
}

// firstEscapes finds the first run of escapes that was meant as one. Prose
// such as "10%effort" has the shape of an escape, but not the bytes of a text.
func firstEscapes(text string) (at span, found bool) {
	for u := range percent.UnitsOf(text, charset.UTF8).All {
		switch {
		case isMeantEscape(text, u) && found:
			at.End = u.End
		case isMeantEscape(text, u):
			at, found = between(u.Start, u.End), true
		case found:
			return at, true
		}
	}
	return at, found
}

func isMeantEscape(text string, u percent.Unit) bool {
	if !u.IsBadBytes() {
		return u.Kind == percent.Char
	}
	_, follows := percent.At(text, u.Start-3)
	_, precedes := percent.At(text, u.Start+3)
	typed := text[u.Start:u.End]
	return follows || precedes || typed == strings.ToUpper(typed) && !ascii.IsDigit(ascii.At(text, u.Start-1))
}
