package task

import (
	"bytes"
	"strings"

	"pratishat/app/engine"
	"pratishat/app/internal/charset"
	"pratishat/app/locale"
)

// File says how a file was read, or how it might be.
type File struct {
	Charset string  `json:"charset,omitempty"` // empty if it could not be read
	HasBOM  bool    `json:"hasBOM,omitempty"`
	Guesses []Guess `json:"guesses,omitempty"`
}

// Guess is a charset that a file may be in, and how it would begin.
type Guess struct{ Charset, Preview string }

// readFile reads a file in request.Charset if that is set, and otherwise as
// its byte order mark says.
func readFile(file []byte, request engine.Request) (Reply, string) {
	cs, body, hasBOM := charset.CutBOM(file)
	if chosen, _ := charset.Lookup(request.Charset); request.Charset != "" && chosen.Name() != cs.Name() {
		cs, body, hasBOM = chosen, file, false
	}
	text, bad := cs.Decode(body)
	// UTF-16 without a mark, and UTF-32 with one, decode to text full of NULs.
	if nul := strings.IndexByte(text, 0); bad < 0 && nul >= 0 && request.Charset == "" {
		bad = bytes.IndexByte(body, 0)
	}
	if bad >= 0 {
		return Reply{File: &File{Guesses: guesses(file, bad+len(file)-len(body))}}, ""
	}
	if len(text) > engine.MaxInputBytes {
		return Reply{Result: Failure(request.Lang, "too-large", "error.too-large")}, ""
	}
	return Reply{File: &File{Charset: cs.Name(), HasBOM: hasBOM}}, text
}

func guesses(file []byte, bad int) []Guess {
	const sampleBytes = 2000
	var readings []charset.Reading
	if nul := bytes.IndexByte(file, 0); nul >= 0 {
		// Text is mostly small code points, whose zero byte gives away the order.
		cs, _ := charset.Lookup([]string{"utf-16be", "utf-16le"}[nul%2])
		if text, bad := cs.Decode(file); bad < 0 && !strings.Contains(text, "\x00") {
			readings = append(readings, charset.Reading{Charset: cs, Text: text})
		}
	} else {
		start := bytes.LastIndexAny(file[:bad], "\n ") + 1
		if bad-start > sampleBytes/2 {
			start = bad
		}
		end := min(len(file), start+sampleBytes)
		readings = charset.Rank(file[start:end], end < len(file))
	}
	var list []Guess
	for _, reading := range readings[:min(len(readings), 4)] {
		list = append(list, Guess{reading.Charset.Name(), locale.Excerpt(strings.Join(strings.Fields(reading.Text[:min(len(reading.Text), sampleBytes)]), " "))})
	}
	return list
}
