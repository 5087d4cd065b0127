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
//
// Its loops take eight bytes a turn, because Go's wasm pays for each jump
// several times what it pays for a byte's work.
func (m *Mode) Escape(s string) string {
	table, size := &m.written, m.EscapedLength(s)
	if size == len(s) && (m.Keeps(' ') || !strings.Contains(s, " ")) {
		return s
	}

	out := make([]byte, size+len(spelling{}))
	next := unsafe.Pointer(&out[0])
	rest := s
	for ; len(rest) >= 8; rest = rest[8:] {
		next = table[rest[0]].put(next)
		next = table[rest[1]].put(next)
		next = table[rest[2]].put(next)
		next = table[rest[3]].put(next)
		next = table[rest[4]].put(next)
		next = table[rest[5]].put(next)
		next = table[rest[6]].put(next)
		next = table[rest[7]].put(next)
	}
	for i := range len(rest) {
		next = table[rest[i]].put(next)
	}
	return finished(out[:size])
}

// EscapedLength is the length of what Escape returns.
func (m *Mode) EscapedLength(s string) int {
	table, size := &m.written, 0
	rest := s
	for ; len(rest) >= 8; rest = rest[8:] {
		size += int(table[rest[0]].size() + table[rest[1]].size() + table[rest[2]].size() + table[rest[3]].size() +
			table[rest[4]].size() + table[rest[5]].size() + table[rest[6]].size() + table[rest[7]].size())
	}
	for i := range len(rest) {
		size += int(table[rest[i]].size())
	}
	return size
}

// EscapeInParts is Escape for what goes into a larger text. It makes no copy of the whole.
func (m *Mode) EscapeInParts(s string, write func(string)) {
	const step = 16 << 10
	for ; len(s) > step; s = s[step:] {
		write(m.Escape(s[:step]))
	}
	write(m.Escape(s))
}

func (w *spelling) size() uint { return uint(w[3]) }

// put stores all four bytes, which spares a branch, and steps over those that
// count. The caller has measured the buffer and left room for the last four.
func (w *spelling) put(at unsafe.Pointer) unsafe.Pointer {
	*(*uint32)(at) = *(*uint32)(unsafe.Pointer(w)) // as an array, wasm would call memmove
	return unsafe.Add(at, w[3])
}

// Encode writes text in a charset and escapes the bytes. A lone surrogate
// counts as U+FFFD, and a character that the charset lacks is written as
// browsers do, as an escaped HTML reference.
func (m *Mode) Encode(text string, cs charset.Charset) string {
	if strings.IndexByte(text, 0xED) >= 0 { // far quicker than validating, and every surrogate has it
		text = wtf8.Clean(text)
	}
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
