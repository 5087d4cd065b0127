// Package explain lays out a conversion for the panel: which characters became
// which escapes, where the modes differ, and what a URL is made of.
package explain

import (
	"strings"

	"pratishat/app/engine"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
)

// A joint is a place at which input and output can both be cut, in bytes.
type joint struct{ in, out int }

// align finds up to limit joints between the request's input and its output.
func align(r engine.Request, output string, limit int) []joint {
	input := string(r.Input)
	joints := []joint{{}}
	spellings := map[string]string{}
	r.Panel, r.Expected = new(false), nil
	for _, end := range pieceEnds(r, limit) {
		last := joints[len(joints)-1]
		piece, rest := input[last.in:end], output[last.out:]
		spelling, known := spellings[piece]
		if !known {
			r.Input = engine.Text(piece)
			spelling = string(engine.Run(r).Output)
			spellings[piece] = spelling
		}
		// Some pieces pass through because of where they stand.
		if _, isEscape := percent.At(input, last.in); !strings.HasPrefix(rest, spelling) || isEscape && r.Op == "encode" && r.Mode == "url" {
			spelling = piece
		}
		if !strings.HasPrefix(rest, spelling) {
			break // a charset with shift states has no such joints
		}
		joints = append(joints, joint{end, last.out + len(spelling)})
	}
	return joints
}

// pieceEnds cuts the input into the smallest pieces that convert on their own.
func pieceEnds(r engine.Request, limit int) (ends []int) {
	input := string(r.Input)
	addCharacters := func(start, end int) {
		for start < end && len(ends) < limit {
			_, size := wtf8.DecodeRune(input[start:])
			if strings.HasPrefix(input[start:], "\r\n") {
				size = 2
			}
			start += size
			ends = append(ends, start)
		}
	}
	if r.Op == "encode" {
		addCharacters(0, len(input))
		return ends
	}
	cs, _ := charset.Lookup(r.Charset)
	for u := range percent.Scan(input, cs) {
		switch {
		case len(ends) >= limit:
			return ends
		case len(ends) > 0 && u.End <= ends[len(ends)-1]:
		case u.Kind == percent.Literal:
			addCharacters(u.Start, u.End)
		default:
			ends = append(ends, u.End)
		}
	}
	return ends
}
