package charset

import "unicode/utf8"

// Encoder writes one character at a time, as the standard's encoders do.
type Encoder struct {
	charset Charset
	shift   string // the ISO-2022-JP escape sequence in force
}

// NewEncoder returns an encoder in its initial state. c must not be Unicode.
func (c Charset) NewEncoder() *Encoder { return &Encoder{c, shiftASCII} }

// Append adds the bytes of r to dst. If the encoding lacks r, missing is the
// code point to report in its place; otherwise it is 0.
func (e *Encoder) Append(dst []byte, r rune) (out []byte, missing rune) {
	var ok bool
	switch c := e.charset; {
	case c.family == familyISO2022JP:
		return e.appendISO2022JP(dst, r)
	case r < utf8.RuneSelf:
		return append(dst, byte(r)), 0
	case c.family == familyShiftJIS:
		out, ok = appendShiftJIS(dst, r)
	case c.family == familyEUCJP:
		out, ok = appendEUCJP(dst, r)
	case c.family == familyChinese && c.name == "gbk":
		out, ok = appendGBK(dst, r)
	case c.family == familyChinese:
		out, ok = appendGB18030(dst, r)
	default:
		out, ok = c.index.appendCode(dst, r)
	}
	if !ok {
		return dst, r
	}
	return out, 0
}

// Close returns to ASCII, which ISO-2022-JP must end in.
func (e *Encoder) Close(dst []byte) []byte { return e.shiftTo(dst, shiftASCII) }
