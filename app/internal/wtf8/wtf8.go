// Package wtf8 handles JavaScript strings in Go. They may hold lone
// surrogates, which WTF-8 writes as three bytes like any other code point,
// and they are indexed in UTF-16 units.
package wtf8

import (
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
)

// DecodeRune is utf8.DecodeRuneInString that also reads a lone surrogate.
func DecodeRune(s string) (r rune, size int) {
	if len(s) >= 3 && s[0] == 0xED && s[1]&0xE0 == 0xA0 && s[2]&0xC0 == 0x80 {
		return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), 3
	}
	return utf8.DecodeRuneInString(s)
}

// AppendRune is utf8.AppendRune that also writes a lone surrogate.
func AppendRune(dst []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(dst, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
	}
	return utf8.AppendRune(dst, r)
}

// Clean replaces each lone surrogate and each invalid byte with U+FFFD.
func Clean(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return repair(s, utf8.AppendRune)
}

// Repair replaces each invalid byte with U+FFFD, and keeps lone surrogates.
func Repair(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return repair(s, AppendRune)
}

func repair(s string, appendRune func([]byte, rune) []byte) string {
	out := make([]byte, 0, len(s))
	for s != "" {
		r, size := DecodeRune(s)
		out, s = appendRune(out, r), s[size:]
	}
	return string(out)
}

// IsASCII reports whether s has only bytes below 0x80.
func IsASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Len16 is the length of s in UTF-16 units.
func Len16(s string) int {
	n := 0
	for i := range len(s) {
		n += int(unitsStartedBy[s[i]>>4])
	}
	return n
}

// unitsStartedBy is indexed by the high half of a byte.
var unitsStartedBy = [16]uint8{1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 2}

// Prefix is the longest run of whole characters that starts s and fits in the
// given number of UTF-16 units.
func Prefix(s string, units int) string {
	if len(s) <= units {
		return s
	}
	for i := range len(s) {
		if units -= int(unitsStartedBy[s[i]>>4]); units < 0 {
			return s[:i]
		}
	}
	return s
}

// Suffix is the last n characters of s.
func Suffix(s string, n int) string {
	i := len(s)
	for i > 0 && n > 0 {
		if i--; utf8.RuneStart(s[i]) {
			n--
		}
	}
	return s[i:]
}

// Index converts between byte offsets and UTF-16 offsets without rereading the text.
type Index struct {
	text   string
	blocks []int // UTF-16 offset of every indexStep-th byte, filled on demand
}

const indexStep = 256

// NewIndex indexes text.
func NewIndex(text string) *Index { return &Index{text: text, blocks: []int{0}} }

// At is the UTF-16 offset of a byte offset.
func (x *Index) At(offset int) int {
	block := offset / indexStep
	for n := len(x.blocks); n <= block; n++ {
		x.blocks = append(x.blocks, x.blocks[n-1]+Len16(x.text[(n-1)*indexStep:n*indexStep]))
	}
	return x.blocks[block] + Len16(x.text[block*indexStep:offset])
}

// Byte is the byte offset of a UTF-16 offset, which is cut to the text.
func (x *Index) Byte(unit int) int {
	x.At(min(len(x.text), 3*unit))
	block := sort.SearchInts(x.blocks, unit+1) - 1
	offset := block * indexStep
	for n := x.blocks[block]; offset < len(x.text) && (n < unit || !utf8.RuneStart(x.text[offset])); offset++ {
		n += int(unitsStartedBy[x.text[offset]>>4])
	}
	return offset
}

var lineEnds = ascii.SetOf("\r\n")

// Lines calls visit with the offset and the text of each line, and with the
// LF, CRLF or CR that ends it.
func Lines(s string, visit func(start int, line, ending string)) {
	for start := 0; start < len(s); {
		end := lineEnds.Until(s, start)
		if end == len(s) {
			visit(start, s[start:], "")
			return
		}
		next := end + 1
		if strings.HasPrefix(s[end:], "\r\n") {
			next++
		}
		visit(start, s[start:end], s[end:next])
		start = next
	}
}
