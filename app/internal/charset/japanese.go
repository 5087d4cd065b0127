package charset

var (
	jisByte = byteRange{0xA1, 0xFE}

	jis0208 = &index{charset: "euc-jp", layout: layout{jisByte, jisByte}, correct: dropPrivateUse}
	// JIS X 0212 is only ever read.
	jis0212 = &index{charset: "euc-jp", layout: layout{{0x8F, 0x8F}, jisByte, jisByte}, correct: dropPrivateUse}

	shiftJIS = &index{
		charset: "shift_jis", layout: layout{{0x81, 0xFC}, {0x40, 0xFC}}, correct: dropPrivateUse,
		readOnlyLeads: byteRange{0xED, 0xF9}, // NEC's copies of IBM's characters
	}
)

// The half-width katakana are in the same order in Unicode and in these bytes.
var kanaByte = byteRange{0xA1, 0xDF}

const kanaOffset = '｡' - 0xA1

func isHalfWidthKana(r rune) bool { return '｡' <= r && r <= 'ﾟ' }

func decodeShiftJIS(src []byte) (r rune, size int) {
	switch lead := src[0]; {
	case lead == 0x80:
		return 0x80, 1
	case lead == 0xA0:
		return invalid, 1
	case kanaByte.has(lead):
		return rune(lead) + kanaOffset, 1
	}
	return shiftJIS.decode(src)
}

func decodeEUCJP(src []byte) (r rune, size int) {
	switch {
	case src[0] == 0x8F:
		return jis0212.decode(src)
	case src[0] != 0x8E:
		return jis0208.decode(src)
	case len(src) < 2 || src[1] < 0x80:
		return invalid, 1
	case kanaByte.has(src[1]):
		return rune(src[1]) + kanaOffset, 2
	}
	return invalid, 2
}

func appendShiftJIS(dst []byte, r rune) (out []byte, ok bool) {
	switch {
	case r == 0x80:
		return append(dst, 0x80), true
	case isHalfWidthKana(r):
		return append(dst, byte(r-kanaOffset)), true
	}
	return appendJIS(dst, r, shiftJIS)
}

func appendEUCJP(dst []byte, r rune) (out []byte, ok bool) {
	if isHalfWidthKana(r) {
		return append(dst, 0x8E, byte(r-kanaOffset)), true
	}
	return appendJIS(dst, r, jis0208)
}

// appendJIS adds the three signs that all Japanese encoders write beyond their index.
func appendJIS(dst []byte, r rune, x *index) (out []byte, ok bool) {
	switch r {
	case '¥':
		return append(dst, '\\'), true
	case '‾':
		return append(dst, '~'), true
	case '−':
		r = '－'
	}
	return x.appendCode(dst, r)
}
