package charset

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxCharBytes is the most that Decoder.Next reads at once.
const MaxCharBytes = 4

// These stand where a decoding function has no character to return.
const (
	invalid rune = -1 - iota
	shifted
)

// Decoder reads one character at a time, so that a fault has a position.
type Decoder struct {
	charset Charset
	shift   string // the ISO-2022-JP escape sequence in force
	text    [utf8.UTFMax]byte
}

// NewDecoder returns a decoder in its initial state. c must not be UTF-8.
func (c Charset) NewDecoder() *Decoder { return &Decoder{charset: c, shift: shiftASCII} }

// Next decodes the character that starts src, and returns its UTF-8, which is
// good until the next call. That is empty for a shift sequence. If ok is false,
// the first size bytes are invalid.
func (d *Decoder) Next(src []byte) (text []byte, size int, ok bool) {
	if d.charset.index == big5 {
		if pair := big5Pair(src); pair != "" {
			return append(d.text[:0], pair...), 2, true
		}
	}
	r, size := d.nextRune(src)
	if r == invalid || r == shifted {
		return nil, size, r == shifted
	}
	return utf8.AppendRune(d.text[:0], r), size, true
}

func (d *Decoder) nextRune(src []byte) (r rune, size int) {
	switch c := d.charset; {
	case c.family == familyUTF16:
		return decodeUTF16(src, c.name == "utf-16be")
	case c.family == familyISO2022JP:
		return d.decodeISO2022JP(src)
	case src[0] < utf8.RuneSelf:
		return rune(src[0]), 1
	case c.family == familyShiftJIS:
		return decodeShiftJIS(src)
	case c.family == familyEUCJP:
		return decodeEUCJP(src)
	case c.family == familyChinese:
		return decodeChinese(src)
	default:
		return c.index.decode(src)
	}
}

func decodeUTF16(src []byte, isBigEndian bool) (r rune, size int) {
	unitAt := func(i int) rune {
		if isBigEndian {
			return rune(binary.BigEndian.Uint16(src[i:]))
		}
		return rune(binary.LittleEndian.Uint16(src[i:]))
	}
	if len(src) < 2 {
		return invalid, 1
	}
	if !utf16.IsSurrogate(unitAt(0)) {
		return unitAt(0), 2
	}
	if len(src) >= 4 {
		if r := utf16.DecodeRune(unitAt(0), unitAt(2)); r != utf8.RuneError {
			return r, 4
		}
	}
	return invalid, 2
}

// Decode reads all of src. If src is not valid, bad is the offset of the first
// fault; otherwise it is -1.
func (c Charset) Decode(src []byte) (text string, bad int) {
	if c.IsUTF8() {
		if utf8.Valid(src) {
			return string(src), -1
		}
		for {
			r, size := utf8.DecodeRune(src[bad:])
			if r == utf8.RuneError && size == 1 {
				return "", bad
			}
			bad += size
		}
	}
	d, out := c.NewDecoder(), make([]byte, 0, len(src))
	for i := 0; i < len(src); {
		char, size, ok := d.Next(src[i:])
		if !ok {
			return "", i
		}
		out, i = append(out, char...), i+size
	}
	return string(out), -1
}

// CutBOM returns the encoding that a byte order mark declares, and what follows it.
func CutBOM(file []byte) (c Charset, rest []byte, found bool) {
	for _, mark := range [][2]string{{"\xEF\xBB\xBF", "utf-8"}, {"\xFF\xFE", "utf-16le"}, {"\xFE\xFF", "utf-16be"}} {
		if rest, found := bytes.CutPrefix(file, []byte(mark[0])); found {
			return named(mark[1]), rest, true
		}
	}
	return UTF8, file, false
}
