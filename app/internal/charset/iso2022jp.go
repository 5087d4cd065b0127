package charset

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The escape sequences that say how ISO-2022-JP's next bytes are read.
const (
	shiftASCII     = "\x1B(B"
	shiftRoman     = "\x1B(J"
	shiftKana      = "\x1B(I"
	shiftKanji     = "\x1B$B"
	shiftKanji1978 = "\x1B$@"
)

const escape = 0x1B

// isShiftControl reports the controls that would change a reader's state.
func isShiftControl(r rune) bool { return r == 0x0E || r == 0x0F || r == escape }

// Unlike the standard, decodeISO2022JP allows two shifts in a row, which joined texts have.
func (d *Decoder) decodeISO2022JP(src []byte) (r rune, size int) {
	switch b := src[0]; {
	case b == escape:
		return d.readShift(src)
	case b >= utf8.RuneSelf || isShiftControl(rune(b)):
		return invalid, 1
	case d.shift == shiftKanji || d.shift == shiftKanji1978:
		return decodeKanji(src)
	case d.shift == shiftKana && kanaByte.has(b|0x80):
		return rune(b|0x80) + kanaOffset, 1
	case d.shift == shiftKana:
		return invalid, 1
	case d.shift == shiftRoman && b == '\\':
		return '¥', 1
	case d.shift == shiftRoman && b == '~':
		return '‾', 1
	default:
		return rune(b), 1
	}
}

func (d *Decoder) readShift(src []byte) (r rune, size int) {
	for _, shift := range [...]string{shiftASCII, shiftRoman, shiftKana, shiftKanji, shiftKanji1978} {
		if len(src) >= len(shift) && string(src[:len(shift)]) == shift {
			d.shift = shift
			return shifted, len(shift)
		}
	}
	return invalid, 1
}

// decodeKanji reads EUC-JP's codes without their high bits.
func decodeKanji(src []byte) (r rune, size int) {
	switch {
	case len(src) < 2 || !jisByte.has(src[0]|0x80) || src[1] == escape:
		return invalid, 1
	case src[1] >= utf8.RuneSelf:
		return invalid, 2
	}
	return jis0208.decode([]byte{src[0] | 0x80, src[1] | 0x80})
}

func (e *Encoder) appendISO2022JP(dst []byte, r rune) (out []byte, missing rune) {
	switch {
	case isShiftControl(r):
		r = utf8.RuneError
	case r < utf8.RuneSelf:
		if e.shift != shiftRoman || r == '\\' || r == '~' {
			dst = e.shiftTo(dst, shiftASCII)
		}
		return append(dst, byte(r)), 0
	default:
		var code [2]byte
		switch b, _ := appendJIS(code[:0], fullWidthKana(r), jis0208); len(b) {
		case 1:
			return append(e.shiftTo(dst, shiftRoman), b[0]), 0
		case 2:
			return append(e.shiftTo(dst, shiftKanji), b[0]&0x7F, b[1]&0x7F), 0
		}
	}
	if e.shift == shiftKanji {
		dst = e.shiftTo(dst, shiftASCII)
	}
	return dst, r
}

func (e *Encoder) shiftTo(dst []byte, shift string) []byte {
	if e.shift == shift {
		return dst
	}
	e.shift = shift
	return append(dst, shift...)
}

func fullWidthKana(r rune) rune {
	switch {
	case r == 'ﾞ':
		return '゛'
	case r == 'ﾟ':
		return '゜'
	case isHalfWidthKana(r):
		r, _ = utf8.DecodeRuneInString(norm.NFKC.String(string(r)))
	}
	return r
}
