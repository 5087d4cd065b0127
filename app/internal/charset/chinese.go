package charset

import (
	"unicode"
	"unicode/utf8"
)

// GBK and GB 18030 are read alike. Only the latter writes codes of four bytes.

var (
	twoByteCodes  = layout{{0x81, 0xFE}, {0x40, 0xFE}}
	fourByteCodes = layout{{0x81, 0xFE}, {0x30, 0x39}, {0x81, 0xFE}, {0x30, 0x39}}

	gbTwoByte = &index{charset: "gb18030", layout: twoByteCodes, correct: correctTwoByte}
	// The start of fourByteCodes, which holds the rest of the Basic Multilingual Plane.
	gbFourByte = &index{charset: "gb18030", layout: append(layout{{0x81, 0x84}}, fourByteCodes[1:]...), correct: correctFourByte}
)

// Pointers among fourByteCodes.
const (
	lastBasicPointer   = 39419  // U+FFFF
	firstAstralPointer = 189000 // U+10000, from which the rest follow in order
)

// The codes whose characters depend on the edition of GB 18030 that a platform follows.
var revisedCodes = map[string]rune{
	"\xA3\xA0": 0x3000, "\xA8\xBC": 'ḿ',
	"\xA6\xD9": 0xFE10, "\xA6\xDA": 0xFE12, "\xA6\xDB": 0xFE11, "\xA6\xDC": 0xFE13, "\xA6\xDD": 0xFE14,
	"\xA6\xDE": 0xFE15, "\xA6\xDF": 0xFE16, "\xA6\xEC": 0xFE17, "\xA6\xED": 0xFE18, "\xA6\xF3": 0xFE19,
	"\xFE\x59": 0x9FB4, "\xFE\x61": 0x9FB5, "\xFE\x66": 0x9FB6, "\xFE\x67": 0x9FB7,
	"\xFE\x6D": 0x9FB8, "\xFE\x7E": 0x9FB9, "\xFE\x90": 0x9FBA, "\xFE\xA0": 0x9FBB,
}

func correctTwoByte(chars []rune) {
	dropPrivateUse(chars)
	for code, r := range revisedCodes {
		pointer, _ := twoByteCodes.pointer([]byte(code))
		chars[pointer] = r
	}
}

func correctFourByte(chars []rune) {
	// The codes that the revised characters had before, as the standard reads them.
	chars[7457] = 0xE7C7
	copy(chars[19057:], []rune("\u9FB4\u9FB5\u9FB6\u9FB7\u9FB8\u9FB9\u9FBA\u9FBB"))
	copy(chars[39076:], []rune("\uFE10\uFE11\uFE12\uFE13\uFE14\uFE15\uFE16\uFE17\uFE18\uFE19"))
	chars[lastBasicPointer-2] = utf8.RuneError // which was taken for a fault
}

func decodeChinese(src []byte) (r rune, size int) {
	if src[0] == 0x80 {
		return '€', 1
	}
	switch pointer, fitting := fourByteCodes.pointer(src); {
	case fitting < 2:
		return gbTwoByte.decode(src)
	case fitting < 4:
		return invalid, 1
	case pointer <= lastBasicPointer:
		return gbFourByte.decode(src)
	case firstAstralPointer <= pointer && pointer <= firstAstralPointer+unicode.MaxRune-0x10000:
		return 0x10000 + rune(pointer-firstAstralPointer), 4
	}
	return invalid, 4
}

func appendGBK(dst []byte, r rune) (out []byte, ok bool) {
	if r == '€' {
		return append(dst, 0x80), true
	}
	return gbTwoByte.appendCode(dst, r)
}

func appendGB18030(dst []byte, r rune) (out []byte, ok bool) {
	switch {
	case r >= 0x10000:
		return fourByteCodes.appendCode(dst, firstAstralPointer+int(r-0x10000)), true
	case 0xE000 <= r && r <= 0xE864: // the private use that the two-byte index leaves out
		return dst, false
	}
	if out, ok := gbTwoByte.appendCode(dst, r); ok {
		return out, true
	}
	return gbFourByte.appendCode(dst, r)
}
