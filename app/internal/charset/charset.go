// Package charset converts between text and the bytes of the encodings in the
// WHATWG Encoding Standard (https://encoding.spec.whatwg.org/).
//
// The algorithms are the same everywhere. The indexes come from x/text natively,
// and in the wasm from the browser, which spares the download their tables.
package charset

// Charset is one encoding. The zero value is UTF-8.
type Charset struct {
	name   string
	family family
	index  *index
}

// A family is the encodings that share an algorithm.
type family uint8

const (
	familyUTF8 family = iota
	familyUTF16
	familySingleByte
	familyDoubleByte // ASCII and one index, and no more
	familyShiftJIS
	familyEUCJP
	familyISO2022JP
	familyChinese
)

func newCharset(name string) Charset {
	switch name {
	case "utf-8":
		return UTF8
	case "utf-16le", "utf-16be":
		return Charset{name, familyUTF16, nil}
	case "big5":
		return Charset{name, familyDoubleByte, big5}
	case "euc-kr":
		return Charset{name, familyDoubleByte, eucKR}
	case "shift_jis":
		return Charset{name, familyShiftJIS, shiftJIS}
	case "euc-jp":
		return Charset{name, familyEUCJP, jis0208}
	case "iso-2022-jp":
		return Charset{name, familyISO2022JP, jis0208}
	case "gbk", "gb18030":
		return Charset{name, familyChinese, gbTwoByte}
	}
	return Charset{name, familySingleByte, singleByte(name)}
}

// UTF8 is the default.
var UTF8 Charset

func named(name string) Charset {
	c, _ := Lookup(name)
	return c
}

// Name is the standard name, in lower case.
func (c Charset) Name() string {
	if c.IsUTF8() {
		return "utf-8"
	}
	return c.name
}

// IsUTF8 reports whether c is the default.
func (c Charset) IsUTF8() bool { return c.family == familyUTF8 }

// ForOutput is the encoding that browsers write URLs in when asked for c:
// UTF-16 is only ever read.
func (c Charset) ForOutput() Charset {
	if c.family == familyUTF16 {
		return UTF8
	}
	return c
}

// KeepsASCII reports whether an ASCII byte between characters is always itself.
func (c Charset) KeepsASCII() bool { return c.family != familyUTF16 && c.family != familyISO2022JP }
