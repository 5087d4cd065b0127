package ascii

import "strings"

// IsIndianDigit knows the scripts from Devanagari to Malayalam, whose blocks of 128 have their digits in the same place.
func IsIndianDigit(r rune) bool { return '०' <= r && r <= '൯' && (r-'०')%0x80 < 10 }

// LatinDigit is the ASCII form of an Indian digit. Any other character stays.
func LatinDigit(r rune) rune {
	if IsIndianDigit(r) {
		return '0' + (r-'०')%0x80
	}
	return r
}

// WithLatinDigits rewrites ९८ as 98.
func WithLatinDigits(text string) string { return strings.Map(LatinDigit, text) }
