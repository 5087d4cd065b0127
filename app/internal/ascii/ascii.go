// Package ascii is small tests and scans of bytes, for code that judges text by its shape.
package ascii

import "strings"

// The classes of byte.
func IsDigit(c byte) bool  { return '0' <= c && c <= '9' }
func IsUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func IsLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func IsLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func IsAlnum(c byte) bool  { return Alnums[c] }
func IsWord(c byte) bool   { return Alnums[c] || c == '_' }
func IsName(c byte) bool   { return Names[c] }
func IsSpace(c byte) bool  { return c == ' ' || '\t' <= c && c <= '\r' }

// Spaces are the bytes that IsSpace accepts.
const Spaces = " \t\r\n\f\v"

// In reports whether c is one of chars.
func In(c byte, chars string) bool {
	for i := range len(chars) {
		if chars[i] == c {
			return true
		}
	}
	return false
}

// At is text[i], or 0 outside the text.
func At(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

// Skip returns the offset of the first byte from i on that fails the test.
func Skip(text string, i int, test func(byte) bool) int {
	for i < len(text) && test(text[i]) {
		i++
	}
	return i
}

// SkipBack returns the offset after the last byte before i that fails the test.
func SkipBack(text string, i int, test func(byte) bool) int {
	for i > 0 && test(text[i-1]) {
		i--
	}
	return i
}

// Until is the offset of the first of the ASCII chars from i on, or the end of the text.
func Until(text string, i int, chars string) int {
	if len(chars) == 1 {
		if n := strings.IndexByte(text[i:], chars[0]); n >= 0 {
			return i + n
		}
		return len(text)
	}
	var wanted [4]uint64 // strings.IndexAny would make a call for each byte, where nothing is inlined
	for j := range len(chars) {
		wanted[chars[j]/64] |= 1 << (chars[j] % 64)
	}
	for i < len(text) && wanted[text[i]/64]&(1<<(text[i]%64)) == 0 {
		i++
	}
	return i
}

// HasAny reports whether the text holds one of the ASCII chars.
func HasAny(text, chars string) bool { return Until(text, 0, chars) < len(text) }

// All reports a text that is not empty, and whose bytes all pass the test.
func All(text string, test func(byte) bool) bool {
	return text != "" && Skip(text, 0, test) == len(text)
}

// HasPrefixFold is strings.HasPrefix in any letter case.
func HasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// HasAnySuffix reports whether the text ends in one of the suffixes.
func HasAnySuffix(text string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if n := len(text) - len(suffix); n >= 0 && text[n:] == suffix {
			return true
		}
	}
	return false
}

// Words is a set of lower-case words.
type Words map[string]bool

// WordsOf makes a set of space-separated words.
func WordsOf(list string) Words {
	set := Words{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Has looks a word up in any letter case.
func (w Words) Has(word string) bool { return len(word) <= 64 && w[strings.ToLower(word)] }
