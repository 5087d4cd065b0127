package charset

import (
	"bytes"
	"encoding/binary"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/transform"
)

// MaxCharBytes is the most that Decoder.Next reads at once.
const MaxCharBytes = 4

// Decoder reads one character at a time, so that a fault has a position.
type Decoder struct {
	name      string
	single    *charmap.Charmap
	multi     transform.Transformer
	text, src [16]byte
	isRoman   bool // in that state of ISO-2022-JP
}

var romanSigns = map[byte]string{'\\': "¥", '~': "‾"}

// NewDecoder returns a decoder in its initial state. c must not be UTF-8.
func (c Charset) NewDecoder() *Decoder {
	d := &Decoder{name: c.name}
	if single, ok := c.tables.(*charmap.Charmap); ok {
		d.single = single
	} else if c.name == "gbk" { // the standard reads both with one decoder
		d.multi = simplifiedchinese.GB18030.NewDecoder()
	} else {
		d.multi = c.tables.NewDecoder()
	}
	return d
}

// Next decodes the character that starts src, and returns its UTF-8, which is
// good until the next call. That is empty for a shift sequence. If ok is false,
// the first size bytes are invalid.
func (d *Decoder) Next(src []byte) (text []byte, size int, ok bool) {
	if d.single != nil {
		r := d.single.DecodeByte(src[0])
		if r == utf8.RuneError && isC1(rune(src[0])) {
			r = rune(src[0])
		}
		return utf8.AppendRune(d.text[:0], r), 1, r != utf8.RuneError
	}
	if isChinese(d.name) && len(src) >= 2 {
		if r := chineseAdditions[binary.BigEndian.Uint16(src)]; r != 0 {
			return utf8.AppendRune(d.text[:0], r), 2, true
		}
	}
	limit := copy(d.src[:MaxCharBytes], src)
	for n := 1; n <= limit; n++ {
		written, read, _ := d.multi.Transform(d.text[:], d.src[:n], false)
		if read == 0 {
			continue
		}
		if written == 0 {
			d.isRoman = string(src[:read]) == shiftRoman
		}
		text = d.text[:written]
		if d.isRoman && romanSigns[src[0]] != "" { // x/text reads this state as ASCII
			text = append(text[:0], romanSigns[src[0]]...)
		}
		if !bytes.HasPrefix(text, []byte("\uFFFD")) || d.spellsReplacement(src[:read]) {
			return text, read, true
		}
		if utf8.RuneCount(text) > 1 { // what follows the bad byte is read again
			read = d.unitSize()
		}
		return nil, read, false
	}
	return nil, min(d.unitSize(), limit), false
}

func (d *Decoder) unitSize() int {
	if d.name == "utf-16le" || d.name == "utf-16be" {
		return 2
	}
	return 1
}

func (d *Decoder) spellsReplacement(src []byte) bool {
	switch d.name {
	case "gbk", "gb18030":
		return string(src) == "\x84\x31\xA4\x37"
	case "utf-16le":
		return string(src) == "\xFD\xFF"
	case "utf-16be":
		return string(src) == "\xFF\xFD"
	}
	return false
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
