package source

import (
	"strings"
	"unicode"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/trace"
	"pratishat/app/internal/urlparts"
)

func findInTable(input string, yield func(*Link) bool) {
	t := layoutOf(input)
	for r := range rows(input, t.start, t.separator) {
		for column, c := range r.cells {
			h, text := inCell{t.separator, c.isQuoted}, c.text(input)
			if !c.isQuoted { // padding belongs to the table
				c.End = max(c.Start, ascii.SkipBack(input, c.End, func(b byte) bool { return b == ' ' }))
			}
			var goesOn bool
			if isPlainLink(text) || t.holdsLinks(r.firstColumn+column) && isLinkAmongLinks(text) {
				goesOn = yield(newLink(input, c.Start, c.End, h))
			} else {
				goesOn = findInside(input, c.Span, h, yield)
			}
			if !goesOn {
				return
			}
		}
	}
}

func flawsInTable(input string, yield func(Flaw) bool) {
	t := layoutOf(input)
	for r := range rows(input, t.start, t.separator) {
		if r.flaw != "" && !yield(Flaw{r.Span, r.flaw}) {
			return
		}
	}
}

// text is what a cell is judged by: it lacks the spaces and invisible marks around it.
func (c cell) text(input string) string {
	return strings.TrimFunc(input[c.Start:c.End], func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

// isPlainLink reports a text that is one link, broken or not, wherever it stands.
func isPlainLink(text string) bool {
	if strings.HasPrefix(text, "/") {
		return shape.IsLink(text)
	}
	first := text[:ascii.Until(text, 0, ascii.Spaces)]
	if !shape.StartsAsLink(text) || isFollowedByProse(text) || strings.HasSuffix(first, ":") && !strings.Contains(text, "//") {
		return false
	}
	host, isBare := shape.BareHost(first)
	if !isBare {
		return true
	}
	name := first[host.Start:host.End]
	return name == strings.ToLower(name) // unlike ASP.NET/C#
}

// isLinkAmongLinks also takes what is a link only by the company that it keeps.
func isLinkAmongLinks(text string) bool {
	if shape.IsHostName(text) {
		return !namesALink(text) // a header such as page.url
	}
	return shape.IsLink(text) && !isFollowedByProse(text)
}

// inCell is a cell of a table. It stays quoted or unquoted, as it was.
type inCell struct {
	separator byte
	isQuoted  bool
}

// A spreadsheet runs a cell that starts with one of these.
const formulaStarts = "=+-@\t\r"

func (h inCell) open(raw string) (trace.Text, writer) {
	read := trace.Text{Text: raw}
	if h.isQuoted {
		read = readEscapes(raw, '"', func(rest string) (string, int) { return `"`, min(2, len(rest)) })
	}
	return read, func(at urlparts.Span, text string) string {
		if strings.TrimSpace(raw[:at.Start]) == "" && !ascii.In(ascii.At(raw, 0), "=+-@") {
			padding := len(text) - len(strings.TrimLeft(text, " "))
			if ascii.In(ascii.At(text, padding), formulaStarts) {
				text = text[:padding] + escapeByte(text[padding]) + text[padding+1:]
			} else if next := ascii.At(raw, at.End); text == "" && (ascii.In(next, "=+-@") || next == '"' && !h.isQuoted) {
				return raw[at.Start:at.End] // cutting it would lay bare what follows
			}
		}
		if h.isQuoted {
			return strings.ReplaceAll(text, `"`, `""`)
		}
		return escapeEnds(text, string(h.separator)+"\"\r\n")
	}
}
