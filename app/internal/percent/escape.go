package percent

import "strings"

const notHex = 0xFF

var hexValue = func() (table [256]byte) {
	for i := range table {
		table[i] = notHex
	}
	for value, digit := range []byte(upperHex) {
		table[digit], table[digit|0x20] = byte(value), byte(value)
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
	high, low := hexValue[s[i+1]], hexValue[s[i+2]]
	return high<<4 | low, high|low != notHex
}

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
	for i := 0; i < len(s); i++ {
		b := s[i]
		if b == '%' && i+2 < len(s) {
			if high, low := hexValue[s[i+1]], hexValue[s[i+2]]; high|low != notHex {
				b = high<<4 | low
				i += 2
			}
		} else if b == '+' && plusIsSpace {
			b = ' '
		}
		out[n] = b
		n++
	}
	return finished(out[:n])
}

// FollowsStray reports whether a hex digit at s[i] would join a stray % before
// it into an escape that was not there.
func FollowsStray(s string, i int) bool {
	return i >= 1 && s[i-1] == '%' || i >= 2 && s[i-2] == '%' && IsHex(s[i-1])
}
