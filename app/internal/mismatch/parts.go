package mismatch

import (
	"sort"
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/percent"
)

const (
	maxDifferences = 20

	// A way of escaping is reported once in a part; content may differ in several items.
	maxOfContent = 4
)

// A part is a piece of our string, with its offset in the whole.
type part struct {
	text string
	at   int
}

func (p part) end() int { return p.at + len(p.text) }

// A partList holds only offsets, since a query may have millions of parts.
type partList struct {
	whole  part
	gap    int     // the length of the separator
	starts []int32 // in whole, with one more after the last part
}

func (p part) split(separator string) partList {
	list := partList{p, len(separator), make([]int32, 1, strings.Count(p.text, separator)+2)}
	if p.text == "" {
		return list
	}
	for text := range strings.SplitSeq(p.text, separator) {
		list.starts = append(list.starts, list.starts[list.count()]+int32(len(text)+len(separator)))
	}
	return list
}

func (l partList) count() int { return len(l.starts) - 1 }

func (l partList) item(i int) part {
	start, end := int(l.starts[i]), int(l.starts[i+1])-l.gap
	return part{l.whole.text[start:end], l.whole.at + start}
}

func (l partList) slice(from, to int) partList {
	l.starts = l.starts[from : to+1]
	return l
}

// A comparison gathers the differences of two strings, part by part.
type comparison struct {
	found     []Difference
	partStart int // the first of found that lies in the present part

	// hasTwoLayers says that their parameters did pass through an encoder twice.
	hasTwoLayers bool
}

func (c *comparison) startPart() { c.partStart = len(c.found) }

func (c *comparison) add(d Difference) { c.addUpTo(1, d) }

func (c *comparison) addUpTo(most int, d Difference) {
	for _, earlier := range c.found[c.partStart:] {
		if earlier.Cause == d.Cause && earlier.key == d.key {
			most--
		}
	}
	if most > 0 {
		c.found = append(c.found, d)
	}
}

// result orders the differences as they come in our string, of which the first
// lies at the first character that differs.
func (c *comparison) result(ours, theirs string) []Difference {
	if len(c.found) == 0 {
		return firstOnly(ours, theirs)
	}
	first := firstDifference(ours, theirs)
	sort.SliceStable(c.found, func(i, j int) bool { return c.found[i].Index < c.found[j].Index })
	for i := range c.found {
		c.found[i].Index = max(c.found[i].Index, first)
	}
	c.found[0].Index = first
	return c.found[:min(len(c.found), maxDifferences)]
}

// firstOnly serves for a string that does not have the parts of ours.
func firstOnly(ours, theirs string) []Difference {
	if d, differs := Find(ours, theirs); differs {
		return []Difference{d}
	}
	return nil
}

func (c *comparison) method(ours part, theirs string) {
	c.startPart()
	switch theirs {
	case ours.text:
	case "":
		c.add(Difference{ours.at, "other", ours.text, "", "mismatch.other.no-method"})
	default:
		c.add(Difference{ours.at, "other", ours.text, theirs, "mismatch.other.method"})
	}
}

// spelling walks both texts in step, for as long as they hold the same characters.
func (c *comparison) spelling(ours part, theirs string) {
	if ours.text == theirs {
		return
	}
	for i, j := 0, 0; i < len(ours.text) || j < len(theirs); {
		a, b := readToken(ours.text[i:]), readToken(theirs[j:])
		if a.typed != b.typed {
			d := between(a, b)
			d.Index = ours.at + i
			if d.Cause == "other" || d.Cause == "longer" || d.Cause == "shorter" {
				d.Ours, d.Theirs, d.key = quotable(ours.text, i), quotable(theirs, j), "mismatch.other"
				c.addUpTo(maxOfContent, d)
				return
			}
			if d.Cause == "encoded-too-little" && c.hasTwoLayers && strings.IndexByte(percent.SignatureChars, a.char) >= 0 {
				d.Cause = "signature-char" // the first encoder left it bare
			}
			c.add(d)
		}
		i, j = i+a.width(), j+b.width()
	}
}

// quotable is a whole part, since one character of it says little. Where a
// message has no room for that, it starts shortly before the offset.
func quotable(text string, offset int) string {
	const room, lead = 48, 16
	if len(text) <= room || offset <= lead {
		return text
	}
	start := tokenStart(text, text, offset-lead)
	for start > 0 && !utf8.RuneStart(text[start]) {
		start--
	}
	return "…" + text[start:]
}

// width is the length of what spells the token's one byte.
func (t token) width() int { return 1 + 2*t.layers }

// meaning is the same for all spellings of a text.
func meaning(text string) string {
	if !strings.ContainsAny(text, "%+") {
		return text
	}
	size := 0
	for i := 0; i < len(text); i += readToken(text[i:]).width() {
		size++
	}
	var plain strings.Builder
	plain.Grow(size)
	for i := 0; i < len(text); {
		t := readToken(text[i:])
		if t.char == '+' {
			t.char = ' '
		}
		plain.WriteByte(t.char)
		i += t.width()
	}
	return plain.String()
}

// meansTheSame compares the meanings of two texts without making them.
func meansTheSame(a, b string) bool {
	isSpace := func(char byte) bool { return char == ' ' || char == '+' }
	for a != "" && b != "" {
		first, second := readToken(a), readToken(b)
		if first.char != second.char && !(isSpace(first.char) && isSpace(second.char)) {
			return false
		}
		a, b = a[first.width():], b[second.width():]
	}
	return a == b
}

// indexOfNth finds the nth time that a character occurs in any spelling, or else the end.
func indexOfNth(text string, char byte, n int) int {
	for i := 0; i < len(text); {
		t := readToken(text[i:])
		if t.char == char {
			n--
		}
		if n == 0 {
			return i
		}
		i += t.width()
	}
	return len(text)
}

// path compares two paths, and returns the query that theirs holds, if any.
func (c *comparison) path(ours part, theirs string) (query string) {
	if ours.text == theirs {
		return ""
	}
	end := indexOfNth(theirs, '?', strings.Count(meaning(ours.text), "?")+1)
	c.spelling(ours, theirs[:end])
	if end < len(theirs) {
		c.add(Difference{Index: ours.end(), Cause: "query-in-path", Theirs: theirs[end:]})
	}
	return strings.TrimPrefix(meaning(theirs[end:]), "?")
}

// cutDefaultPort takes :443 or :80, in any spelling, off the end of a host.
func cutDefaultPort(host string) (bare string, found bool) {
	for _, suffix := range []string{":443", ":80", "%3A443", "%3A80", "%3a443", "%3a80"} {
		if bare, found := strings.CutSuffix(host, suffix); found {
			return bare, true
		}
	}
	return host, false
}
