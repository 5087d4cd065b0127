package percent

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

const notHex = 0x100

var hexValue = func() (table [256]uint16) {
	for i := range table {
		table[i] = notHex
	}
	for value, digit := range []byte(upperHex) {
		table[digit], table[digit|0x20] = uint16(value), uint16(value)
	}
	return table
}()

// IsHex reports whether b is a hex digit.
func IsHex(b byte) bool { return hexValue[b] != notHex }

// At reads the escape at s[i], if there is one.
func At(s string, i int) (b byte, ok bool) {
	if i < 0 || i+2 >= len(s) || s[i] != '%' {
		return 0, false
	}
	pair := hexPair(s[i+1], s[i+2])
	return byte(pair), pair <= 0xFF
}

// hexPair is the byte that two hex digits spell, or more than 0xFF.
func hexPair(high, low byte) uint { return uint(hexValue[high])<<4 | uint(hexValue[low]) }

// Count is the number of escapes in s.
func Count(s string) int {
	n := 0
	for i := range len(s) {
		if s[i] == '%' {
			if _, ok := At(s, i); ok {
				n++
			}
		}
	}
	return n
}

// Unescape returns the bytes that s stands for, valid as text or not. A % that
// starts no escape stays.
func Unescape(s string, plusIsSpace bool) string {
	if !strings.Contains(s, "%") && !(plusIsSpace && strings.Contains(s, "+")) {
		return s
	}
	out := make([]byte, len(s))
	n := 0
	plus := uint64('%')
	if plusIsSpace {
		plus = '+'
	}
	for s != "" {
		// Plain text moves eight bytes at a time, up to the first that needs a look.
		if len(s) >= 8 {
			word := binary.LittleEndian.Uint64([]byte(s[:8]))
			binary.LittleEndian.PutUint64(out[n:], word)
			plain := bits.TrailingZeros64(firstEqual(word, '%')|firstEqual(word, plus)) / 8
			if s, n = s[plain:], n+plain; plain == 8 {
				continue
			}
		}
		// A character of an Indian script is three escapes, and worth a path of its own.
		if len(s) >= 9 && (s[0]^'%')|(s[3]^'%')|(s[6]^'%') == 0 {
			a, b, c := hexPair(s[1], s[2]), hexPair(s[4], s[5]), hexPair(s[7], s[8])
			if a|b|c <= 0xFF {
				three := (*[3]byte)(out[n:])
				three[0], three[1], three[2] = byte(a), byte(b), byte(c)
				s, n = s[9:], n+3
				continue
			}
		}
		b, size := s[0], 1
		if b == '%' && len(s) >= 3 {
			if pair := hexPair(s[1], s[2]); pair <= 0xFF {
				b, size = byte(pair), 3
			}
		} else if b == '+' && plusIsSpace {
			b = ' '
		}
		out[n] = b
		s, n = s[size:], n+1
	}
	return finished(out[:n])
}

// firstEqual has its lowest set bit in the first of eight bytes that equals b.
func firstEqual(word, b uint64) uint64 {
	const ones = 0x0101010101010101
	word ^= b * ones
	return (word - ones) &^ word & (ones << 7)
}

// FollowsStray reports whether a hex digit at s[i] would join a stray % before
// it into an escape that was not there.
func FollowsStray(s string, i int) bool {
	return i >= 1 && s[i-1] == '%' || i >= 2 && s[i-2] == '%' && IsHex(s[i-1])
}
