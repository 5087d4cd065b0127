package charset

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// Where x/text departs from the standard's indexes. Codes are two bytes, high first.

func isChinese(name string) bool { return name == "gbk" || name == "gb18030" }

// chineseAdditions are the codes that GB 18030 gave characters after 2000.
var chineseAdditions = map[uint16]rune{
	0xA8BC: 'ḿ', 0xA6D9: 0xFE10, 0xA6DA: 0xFE12, 0xA6DB: 0xFE11, 0xA6DC: 0xFE13, 0xA6DD: 0xFE14,
	0xA6DE: 0xFE15, 0xA6DF: 0xFE16, 0xA6EC: 0xFE17, 0xA6ED: 0xFE18, 0xA6F3: 0xFE19, 0xFE59: 0x9FB4,
	0xFE61: 0x9FB5, 0xFE66: 0x9FB6, 0xFE67: 0x9FB7, 0xFE6D: 0x9FB8, 0xFE7E: 0x9FB9, 0xFE90: 0x9FBA, 0xFEA0: 0x9FBB,
}

var chineseAdditionCodes = sync.OnceValue(func() map[rune]uint16 {
	codes := map[rune]uint16{}
	for code, r := range chineseAdditions {
		codes[r] = code
	}
	return codes
})

// isUnknownPrivateUse reports the private-use code points that the standard
// gives two-byte GBK codes, which x/text lacks. Reporting them as missing is
// better than the four bytes of another character, which it would write.
func isUnknownPrivateUse(r rune) bool { return 0xE000 <= r && r <= 0xE864 }

// Shift_JIS and Big5 have two codes for some characters, and x/text often
// writes the one that browsers do not. These choose as the standard does.
var preferredCodes = map[string]func() map[rune]uint16{
	"shift_jis": sync.OnceValue(func() map[rune]uint16 {
		return invert("shift_jis", func(lead byte) bool { return lead < 0xED || lead > 0xF9 }, "")
	}),
	"big5": sync.OnceValue(func() map[rune]uint16 {
		return invert("big5", func(lead byte) bool { return lead >= 0xA1 }, "═╞╡╪十卅")
	}),
}

// invert maps each character to its first code, or to its last if it is in takesLast.
func invert(name string, isWritten func(lead byte) bool, takesLast string) map[rune]uint16 {
	codes, decoder := map[rune]uint16{}, named(name).NewDecoder()
	for code := 0x8140; code <= 0xFEFE; code++ {
		if !isWritten(byte(code>>8)) || byte(code) < 0x40 {
			continue
		}
		text, size, ok := decoder.Next([]byte{byte(code >> 8), byte(code)})
		if r, _ := utf8.DecodeRune(text); ok && size == 2 && (codes[r] == 0 || strings.ContainsRune(takesLast, r)) {
			codes[r] = uint16(code)
		}
	}
	return codes
}
