package signing

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// shellWords splits one bash command into words. It removes quoting and expands
// nothing, so $HOME and `date` stay as text.
func shellWords(command string) ([]string, *locale.Error) {
	var words []string
	var word []byte
	inWord := false
	for rest := command + "\n"; rest != ""; {
		closed := true
		switch c := rest[0]; {
		case continuationLength(rest) > 0:
			rest = rest[continuationLength(rest):]
			continue
		case strings.IndexByte(" \t\r\n|;", c) >= 0:
			if inWord {
				words = append(words, string(word))
			}
			if word, inWord, rest = word[:0], false, rest[1:]; c == '|' || c == ';' {
				return words, nil
			}
			continue
		case c == '\'':
			var quoted string
			quoted, rest, closed = strings.Cut(rest[1:], "'")
			word = append(word, quoted...)
		case c == '"':
			word, rest, closed = appendQuoted(word, rest[1:], '"', appendDoubleQuoteEscape)
		case strings.HasPrefix(rest, "$'"):
			word, rest, closed = appendQuoted(word, rest[2:], '\'', appendCEscape)
		case c == '\\':
			word, rest = append(word, rest[1]), rest[2:]
		default:
			word, rest = append(word, c), rest[1:]
		}
		if inWord = true; !closed {
			return nil, badRequest("error.curl.quote")
		}
	}
	if inWord {
		words = append(words, string(word))
	}
	return words, nil
}

func continuationLength(s string) int {
	switch {
	case strings.HasPrefix(s, "\\\n"):
		return 2
	case strings.HasPrefix(s, "\\\r\n"):
		return 3
	}
	return 0
}

func appendQuoted(word []byte, s string, quote byte, escape func([]byte, string) ([]byte, int)) (out []byte, rest string, closed bool) {
	for len(s) > 1 {
		switch size := 1; s[0] {
		case quote:
			return word, s[1:], true
		case '\\':
			word, size = escape(word, s)
			s = s[size:]
		default:
			word, s = append(word, s[0]), s[size:]
		}
	}
	return word, "", false
}

func appendDoubleQuoteEscape(word []byte, s string) (out []byte, size int) {
	if n := continuationLength(s); n > 0 {
		return word, n
	}
	if strings.IndexByte("\"\\$`", s[1]) >= 0 {
		return append(word, s[1]), 2
	}
	return append(word, '\\'), 1
}

// appendCEscape reads one escape of $'…', which browsers use for ! and for non-ASCII.
func appendCEscape(word []byte, s string) (out []byte, size int) {
	if i := strings.IndexByte(`abefnrtv\'"?`, s[1]); i >= 0 {
		return append(word, "\a\b\x1B\f\n\r\t\v\\'\"?"[i]), 2
	}
	if r, size := wtf8.ReadUnitEscape(s, `\u`); size > 0 {
		return utf8.AppendRune(word, r), size
	}
	number := func(start, maxDigits, base int) (value uint64, end int) {
		for end = start; end < min(len(s), start+maxDigits) && percent.IsHex(s[end]) && (base == 16 || s[end] < '8'); {
			end++
		}
		value, _ = strconv.ParseUint(s[start:end], base, 32)
		return value, end
	}
	if value, end := number(1, 3, 8); end > 1 {
		return append(word, byte(value)), end
	}
	if value, end := number(2, 2, 16); s[1] == 'x' && end > 2 {
		return append(word, byte(value)), end
	}
	if value, end := number(2, 8, 16); s[1]|0x20 == 'u' && end > 2 {
		return utf8.AppendRune(word, rune(value)), end
	}
	return append(word, '\\'), 1
}
