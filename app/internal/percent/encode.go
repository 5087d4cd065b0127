package percent

import (
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/wtf8"
)

// Escape encodes the bytes of s as they are.
func (m *Mode) Escape(s string) string {
	size := 0
	for i := range len(s) {
		size += int(m.written[s[i]][3])
	}
	if size == len(s) && (m.Keeps(' ') || !strings.Contains(s, " ")) {
		return s
	}
	// Every byte stores a whole spelling, which spares the loop a branch.
	out := make([]byte, size+len(spelling{}))
	n := 0
	for i := range len(s) {
		w := &m.written[s[i]]
		*(*spelling)(out[n:]) = *w
		n += int(w[3])
	}
	return finished(out[:size])
}

// Encode writes text in a charset and escapes the bytes. A lone surrogate
// counts as U+FFFD, and a character that the charset lacks is written as
// browsers do, as an escaped HTML reference.
func (m *Mode) Encode(text string, cs charset.Charset) string {
	text = wtf8.Clean(text)
	if cs = cs.ForOutput(); cs.IsUTF8() {
		return m.Escape(text)
	}
	// In a whole address, half of a character must not read as a delimiter.
	wide := m
	if m == URL || m == URI {
		wide = Component
	}
	var out, char []byte
	encoder := cs.NewEncoder()
	for _, r := range text {
		var missing rune
		if char, missing = encoder.Append(char[:0], r); r < utf8.RuneSelf {
			out = m.appendEscaped(out, char)
		} else {
			out = wide.appendEscaped(out, char)
		}
		if missing != 0 {
			out = append(strconv.AppendInt(append(out, "%26%23"...), int64(missing), 10), "%3B"...)
		}
	}
	return finished(m.appendEscaped(out, encoder.Close(nil)))
}

func (m *Mode) appendEscaped(dst, bytes []byte) []byte {
	for _, b := range bytes {
		w := &m.written[b]
		dst = append(dst, w[:w[3]]...)
	}
	return dst
}

// finished makes a string of a buffer that nothing writes to again. It saves
// a copy of what may be a hundred megabytes.
func finished(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
