package source

import (
	"slices"
	"strings"

	"pratishat/app/internal/ascii"
)

// A layout is what the start of an input looks like when it is cut at one separator.
type layout struct {
	start      int // of the first row
	separator  byte
	isDeclared bool

	rows        int
	widths      map[int]int // how many rows have so many cells
	headerWidth int         // of the last row of names above the links, or 0
	hasProse    bool        // some cell has a link among words
	balance     []int       // for each column, its links less its other cells

	// Counts of the rows in which a cell is a link.
	linked   int
	split    int // it has several cells
	asHeader int // as many as the header
	asFirst  int // as many as the first such row
	quoted   int // the link is in quotes
	padded   int // a space precedes the link
	fenced   int // the separator cannot be a part of the link
	apart    int // it hardly is

	firstWidth int
}

// How sure it is that an input is a table.
const (
	noTable = iota
	oneColumn
	oneColumnOfCSV
	headless
	headed
	declared
)

func isTable(input string) bool {
	text := strings.TrimLeft(sample(input), ascii.Spaces+byteOrderMark)
	isJSON := ascii.In(ascii.At(text, 0), "[{") && ascii.In(ascii.At(text, ascii.Skip(text, 1, ascii.IsSpace)), `"'[{`)
	return !isJSON && ascii.HasAny(text, "\r\n") && ascii.HasAny(text, ",;\t\"") && layoutOf(input).certainty() > noTable
}

// layoutOf picks the separator that makes the most convincing table.
func layoutOf(input string) *layout {
	text := sample(input)
	start := len(text) - len(strings.TrimPrefix(text, byteOrderMark))
	first := text[start:ascii.Until(text, start, "\r\n")]
	if hint := strings.Trim(first, `"`); ascii.HasPrefixFold(hint, "sep=") && ascii.In(ascii.At(hint, 4), ",;\t|") {
		t := survey(text, start+len(first), hint[4])
		t.isDeclared = true
		return t
	}
	best := survey(text, start, ',')
	for _, separator := range []byte(";\t") {
		if strings.IndexByte(text, separator) < 0 && best.quoted == 0 {
			continue
		}
		t := survey(text, start, separator)
		isAsSure := t.certainty() == best.certainty() && t.split > 0
		if t.certainty() > best.certainty() || isAsSure && t.fenced+t.apart >= best.fenced+best.apart {
			best = t
		}
	}
	return best
}

func survey(text string, start int, separator byte) *layout {
	const mostRows = 200
	t := &layout{start: start, separator: separator, widths: map[int]int{}}
	for r := range rows(text, start, separator) {
		if slices.ContainsFunc(r.cells, func(c cell) bool { return c.text(text) != "" }) {
			t.add(text, r)
		}
		if t.rows >= mostRows && t.linked > 0 {
			break
		}
	}
	return t
}

func (t *layout) add(text string, r row) {
	width := len(r.cells)
	t.rows++
	t.widths[width]++
	column := slices.IndexFunc(r.cells, func(c cell) bool {
		isSentence := c.isPadded && !c.isQuoted && strings.Contains(c.text(text), " ")
		return !isSentence && isPlainLink(c.text(text))
	})
	if column < 0 {
		t.hasProse = t.hasProse || strings.Contains(text[r.Start:r.End], "://")
		if t.linked == 0 && !t.hasProse && t.rows <= 10 && width > 1 && isHeader(text, r) {
			t.headerWidth = width
		}
		if t.linked > 0 {
			t.weigh(text, r)
		}
		return
	}
	t.weigh(text, r)
	if t.linked == 0 {
		t.firstWidth = width
	}
	link := r.cells[column]
	t.linked++
	t.split += count(width > 1)
	t.asHeader += count(width == t.headerWidth)
	t.asFirst += count(width == t.firstWidth)
	t.quoted += count(link.isQuoted)
	t.padded += count(link.isPadded)
	switch {
	case width == 1:
	case width == 2 && link.isPadded && column == 0 && r.cells[1].text(text) == "": // an item of an array in a program
	case column > 0:
		t.fenced += count(!strings.Contains(text[r.Start:link.Start], "://") && (width > 2 || r.cells[0].text(text) != ""))
	case link.isQuoted, r.cells[1].isQuoted, t.separator == '\t':
		t.fenced++
	default:
		t.apart += count(!mayContinue(link.text(text), r.cells[1].text(text)))
	}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (t *layout) weigh(text string, r row) {
	for column, c := range r.cells {
		if column == len(t.balance) {
			t.balance = append(t.balance, 0)
		}
		if content := c.text(text); isPlainLink(content) {
			t.balance[column]++
		} else if content != "" && !isLinkAmongLinks(content) {
			t.balance[column]--
		}
	}
}

func (t *layout) holdsLinks(column int) bool { return column < len(t.balance) && t.balance[column] > 0 }

// isHeader tells names from data, and from a title with a comma in it.
func isHeader(text string, r row) bool {
	isPadded := slices.ContainsFunc(r.cells, func(c cell) bool { return c.isPadded })
	hasLinkName := slices.ContainsFunc(r.cells, func(c cell) bool { return namesALink(c.text(text)) })
	hasData := slices.ContainsFunc(r.cells, func(c cell) bool { return c.End-c.Start > 80 || ascii.IsDigit(ascii.At(c.text(text), 0)) })
	return hasLinkName || !isPadded && !hasData
}

// mayContinue reports that what follows a separator could be more of the link,
// as in ?ids=1,2 and /@28.6,77.2 and ;jsessionid=1 and /Paris,_Texas.
func mayContinue(link, next string) bool {
	if isPlainLink(next) {
		return strings.Contains(link, "=http")
	}
	value := link[strings.LastIndexAny(link, "/=")+1:]
	isTitled := ascii.IsUpper(ascii.At(next, 0)) && ascii.IsLower(ascii.At(next, 1)) && !strings.ContainsAny(next, "=/%&+")
	if isTitled && value == strings.ToLower(value) { // unlike ?colours=Red,Blue
		return false
	}
	last := link[strings.LastIndexByte(link, '/')+1:]
	isNumber := func(text string) bool { return text != "" && strings.Trim(text, "-.0123456789") == "" }
	return next == "" || next[0] == '_' || next[0] == '+' || strings.ContainsAny(link, "?#") || strings.Contains(last, "@") ||
		strings.ContainsAny(next, "=/?%") && !strings.Contains(next, " ") || isNumber(last) && isNumber(next)
}

func (t *layout) certainty() int {
	isMost := func(n int) bool { return 2*n > t.linked }
	isRegular := func(width int) bool { return width > 1 && 5*t.widths[width] >= 4*(t.rows-2) && t.widths[width] >= 2 }
	isDense := t.linked >= 2 && 2*t.linked >= t.rows-2
	isApart := isMost(t.split) && 3*(t.apart+t.fenced) >= t.linked
	switch {
	case t.isDeclared:
		return declared
	case t.linked == 0 && t.hasProse && t.rows > 2 && isRegular(t.headerWidth):
		return headless
	case t.linked == 0:
		return noTable
	case t.headerWidth > 0 && (isMost(t.asHeader) || isApart) && (isDense || isRegular(t.headerWidth)):
		return headed
	case isMost(t.fenced) && (isDense || isRegular(t.firstWidth) && t.padded == 0):
		return headless
	case isApart && isDense && 10*t.asFirst >= 9*t.linked:
		return headless
	case t.split > 0 || t.quoted == 0 || !isDense:
		return noTable
	case t.separator == ',':
		return oneColumnOfCSV
	}
	return oneColumn
}
