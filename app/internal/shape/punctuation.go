package shape

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

var openers = map[rune]string{')': "(", ']': "[", '}': "{", '>': "<", '”': "“", '’': "‘", '»': "«", '）': "（"}

// WithoutClosingPunctuation cuts what a sentence puts after a link: stops, and
// brackets and quotes that the link did not open.
func WithoutClosingPunctuation(link string) string {
	const mostCut = 8 // each look at a bracket reads the whole link
	for range mostCut {
		if last := ascii.At(link, len(link)-1); ascii.IsAlnum(last) || last == '/' {
			return link
		}
		r, size := utf8.DecodeLastRuneInString(link)
		closer := link[len(link)-size:]
		count := func(mark string) int { return strings.Count(percent.Unescape(link, false), mark) } // its partner may be escaped
		switch {
		case r == ';' && endsInReference(link):
			return link
		case strings.ContainsRune(".,;:!?…।。，、", r):
		case openers[r] != "" && count(closer) > count(openers[r]):
		case strings.ContainsRune("\"'`", r) && count(closer)%2 == 1:
		default:
			return link
		}
		link = link[:len(link)-size]
	}
	return link
}

// endsInReference reports a semicolon that belongs to HTML's &amp; or &#61;.
func endsInReference(text string) bool {
	start := ascii.SkipBack(text, len(text)-1, func(c byte) bool { return ascii.IsAlnum(c) || c == '#' })
	return ascii.At(text, start-1) == '&' && len(text)-start > 2 && len(text)-start <= 8
}
