package wtf8

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

var errNotString = errors.New("not a JSON string")

// Quote writes s as a JSON string. Unlike encoding/json it keeps lone surrogates.
func Quote(s string) []byte {
	const hex = "0123456789abcdef"
	out := append(make([]byte, 0, len(s)+2), '"')
	for s != "" {
		plain := 0
		for plain < len(s) && ' ' <= s[plain] && s[plain] < utf8.RuneSelf && s[plain] != '"' && s[plain] != '\\' {
			plain++
		}
		if out, s = append(out, s[:plain]...), s[plain:]; s == "" {
			break
		}
		r, size := DecodeRune(s)
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r < ' ' || utf16.IsSurrogate(r):
			out = append(out, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			out = utf8.AppendRune(out, r)
		}
		s = s[size:]
	}
	return append(out, '"')
}

// Unquote reads a JSON string. Unlike encoding/json it keeps lone surrogates.
func Unquote(quoted string) (string, error) {
	if len(quoted) < 2 || quoted[0] != '"' || quoted[len(quoted)-1] != '"' {
		return "", errNotString
	}
	s := quoted[1 : len(quoted)-1]
	out := make([]byte, 0, len(s))
	for {
		plain, _, found := strings.Cut(s, `\`)
		out, s = append(out, plain...), s[len(plain):]
		if !found {
			return string(out), nil
		}
		if r, size := ReadUnitEscape(s, `\u`); size > 0 {
			out, s = AppendRune(out, r), s[size:]
			continue
		}
		i := -1
		if len(s) > 1 {
			i = strings.IndexByte(`"\/bfnrt`, s[1])
		}
		if i < 0 {
			return "", errNotString
		}
		out, s = append(out, "\"\\/\b\f\n\r\t"[i]), s[2:]
	}
}

// ReadUnitEscape reads the character that starts s as one or two UTF-16 units,
// each written as prefix and four hex digits. The size is 0 if there is none.
func ReadUnitEscape(s, prefix string) (r rune, size int) {
	size = len(prefix) + 4
	unit := func(s string) rune {
		if len(s) < size || !strings.HasPrefix(s, prefix) {
			return -1
		}
		n, err := strconv.ParseUint(s[len(prefix):size], 16, 16)
		if err != nil {
			return -1
		}
		return rune(n)
	}
	if r = unit(s); r < 0 {
		return 0, 0
	}
	if pair := utf16.DecodeRune(r, unit(s[size:])); pair != utf8.RuneError {
		return pair, 2 * size
	}
	return r, size
}
