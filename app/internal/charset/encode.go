package charset

import (
	"encoding/binary"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Encoder writes one character at a time, as the standard's encoders do.
type Encoder struct {
	name     string
	single   *charmap.Charmap
	multi    transform.Transformer
	shift    string // the ISO-2022-JP escape sequence in force
	src, dst [8]byte
}

const (
	shiftASCII = "\x1B(B"
	shiftRoman = "\x1B(J"
	shiftKanji = "\x1B$B"
)

// NewEncoder returns an encoder in its initial state. c must not be Unicode.
func (c Charset) NewEncoder() *Encoder {
	e := &Encoder{name: c.name, shift: shiftASCII}
	if single, ok := c.tables.(*charmap.Charmap); ok {
		e.single = single
	} else if c.name == "iso-2022-jp" { // the same table with the high bits set
		e.multi = japanese.EUCJP.NewEncoder()
	} else {
		e.multi = c.tables.NewEncoder()
	}
	return e
}

// Append adds the bytes of r to dst. If the encoding lacks r, missing is the
// code point to report in its place; otherwise it is 0.
func (e *Encoder) Append(dst []byte, r rune) (out []byte, missing rune) {
	switch {
	case e.name == "iso-2022-jp":
		return e.appendShifted(dst, r)
	case r < utf8.RuneSelf:
		return append(dst, byte(r)), 0
	case e.single != nil:
		if b, ok := e.single.EncodeRune(r); ok && r != utf8.RuneError {
			return append(dst, b), 0
		}
		if isC1(r) && e.single.DecodeByte(byte(r)) == utf8.RuneError {
			return append(dst, byte(r)), 0
		}
	default:
		if b := e.lookup(r); b != nil {
			return append(dst, b...), 0
		}
	}
	return dst, r
}

// Close returns to ASCII, which ISO-2022-JP must end in.
func (e *Encoder) Close(dst []byte) []byte { return e.shiftTo(dst, shiftASCII) }

// lookup asks x/text, and corrects it where it departs from the standard.
func (e *Encoder) lookup(r rune) []byte {
	isJapanese := e.name == "shift_jis" || e.name == "euc-jp" || e.name == "iso-2022-jp"
	switch {
	case isJapanese && r == '¥':
		return append(e.dst[:0], '\\')
	case isJapanese && r == '‾':
		return append(e.dst[:0], '~')
	case isJapanese && r == '−':
		r = '－'
	case e.name == "shift_jis" && r == 0x80:
		return append(e.dst[:0], 0x80)
	case isChinese(e.name) && isUnknownPrivateUse(r):
		return nil
	case isChinese(e.name) && chineseAdditionCodes()[r] != 0:
		return binary.BigEndian.AppendUint16(e.dst[:0], chineseAdditionCodes()[r])
	}
	n, _, err := e.multi.Transform(e.dst[:], utf8.AppendRune(e.src[:0], r), true)
	if err != nil || isJapanese && n == 3 { // JIS X 0212 is only ever read
		return nil
	}
	if preferred := preferredCodes[e.name]; preferred != nil && n == 2 {
		if code := preferred()[r]; code != 0 {
			return binary.BigEndian.AppendUint16(e.dst[:0], code)
		}
		return nil
	}
	return e.dst[:n]
}

func (e *Encoder) appendShifted(dst []byte, r rune) (out []byte, missing rune) {
	switch {
	case r == 0x0E || r == 0x0F || r == 0x1B: // would change the reader's state
		r = utf8.RuneError
	case r < utf8.RuneSelf:
		if e.shift != shiftRoman || r == '\\' || r == '~' {
			dst = e.shiftTo(dst, shiftASCII)
		}
		return append(dst, byte(r)), 0
	default:
		switch b := e.lookup(fullWidthKana(r)); len(b) {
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
	case '｡' <= r && r <= 'ﾝ':
		r, _ = utf8.DecodeRuneInString(norm.NFKC.String(string(r)))
	}
	return r
}
