package source

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/urlparts"
)

// A cell's span leaves out its quotes and the padding before it.
type cell struct {
	urlparts.Span
	isQuoted, isPadded bool
}

type row struct {
	urlparts.Span
	cells []cell // good until the next row is read
	flaw  string

	firstColumn int // more than 0 in the later parts of a long row
}

// lineFeeder hands encoding/csv one line at a time, so that it never reads
// past a row, and ends each in LF, since it takes no lone CR for an ending.
type lineFeeder struct {
	text   string
	next   int
	rest   string // of the line in hand
	isOpen bool   // its LF is still due
	starts []int  // of the lines handed over
}

func (f *lineFeeder) Read(p []byte) (int, error) {
	if !f.isOpen {
		if f.next >= len(f.text) {
			return 0, io.EOF
		}
		end := ascii.Until(f.text, f.next, "\r\n")
		f.starts = append(f.starts, f.next)
		f.rest, f.isOpen, f.next = f.text[f.next:end], true, min(end+1, len(f.text))
		if strings.HasPrefix(f.text[end:], "\r\n") {
			f.next++
		}
	}
	n := copy(p, f.rest)
	f.rest = f.rest[n:]
	if n < len(p) {
		p[n], f.isOpen = '\n', false
		n++
	}
	return n, nil
}

type rowReader struct {
	feeder  lineFeeder
	buffer  *bufio.Reader
	records *csv.Reader
	cells   []cell
}

// rows yields those that are not empty lines. A broken one ends with its first
// line. That takes linear time: a line that opens a quoted cell has an odd
// number of quotes, so it would have ended any search that began above it.
func rows(input string, start int, separator byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		r := &rowReader{}
		r.buffer = bufio.NewReader(&r.feeder)
		r.records = csv.NewReader(r.buffer)
		r.records.Comma, r.records.FieldsPerRecord, r.records.ReuseRecord = rune(separator), -1, true
		r.records.TrimLeadingSpace = separator != '\t' // it would swallow empty cells
		for i := start; ; i = r.feeder.next {
			i = ascii.Skip(input, i, func(c byte) bool { return c == '\r' || c == '\n' })
			if i == len(input) || !r.yieldRow(input, i, yield) {
				return
			}
		}
	}
}

// yieldRow takes a long row without quotes in parts, since the reader spends a hundred bytes on each cell.
func (r *rowReader) yieldRow(input string, start int, yield func(row) bool) bool {
	end, column := ascii.Until(input, start, "\r\n\""), 0
	for end-start > sampleBytes && ascii.At(input, end) != '"' {
		cut := ascii.Until(input[:end], start+sampleBytes, string(r.records.Comma))
		if cut+1 >= end {
			break
		}
		part := r.rowAt(input[:cut], start)
		part.firstColumn = column
		if !yield(part) {
			return false
		}
		start, column = cut+1, column+len(part.cells)
	}
	rest := r.rowAt(input, start)
	rest.firstColumn = column
	return yield(rest)
}

func (r *rowReader) rowAt(input string, start int) row {
	flaw := ""
	if err := r.read(input, start, false); err != nil {
		flaw = "unreadable.unclosed-quote"
		if errors.Is(err, csv.ErrBareQuote) {
			flaw = "unreadable.stray-quote"
		}
		if r.read(input[:ascii.Until(input, start, "\r\n")], start, true) != nil {
			r.cells = nil
		}
	}
	end := start + len(strings.TrimRight(input[start:r.feeder.next], "\r\n"))
	return row{Span: urlparts.Span{Start: start, End: end}, cells: r.cells, flaw: flaw}
}

// read leaves a cell empty if there is no telling where it ends.
func (r *rowReader) read(text string, start int, isLenient bool) error {
	r.feeder = lineFeeder{text: text, next: start, starts: r.feeder.starts[:0]}
	r.buffer.Reset(&r.feeder)
	r.records.LazyQuotes, r.cells = isLenient, r.cells[:0]
	fields, err := r.records.Read()
	if err != nil {
		return err
	}
	firstLine, _ := r.records.FieldPos(0)
	for n, field := range fields {
		line, column := r.records.FieldPos(n)
		i := r.feeder.starts[line-firstLine] + column - 1
		c := cell{isQuoted: ascii.At(text, i) == '"', isPadded: ascii.At(text, i-1) == ' '}
		if c.isQuoted {
			c.Start, c.End = i+1, closingQuote(text, i+1)
			if isLenient && (c.End == len(text) || c.End-c.Start != len(field)+strings.Count(field, `"`)) {
				c.End = c.Start
			}
		} else {
			c.End = i + len(field)
			c.Start = c.End - len(strings.TrimLeft(field, " "))
		}
		r.cells = append(r.cells, c)
	}
	return nil
}

func closingQuote(text string, i int) int {
	for {
		i = ascii.Until(text, i, `"`)
		if ascii.At(text, i+1) != '"' {
			return i
		}
		i += 2
	}
}
