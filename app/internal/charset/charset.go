// Package charset converts between text and the bytes of the encodings in the
// WHATWG Encoding Standard (https://encoding.spec.whatwg.org/).
package charset

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
)

// Charset is one encoding. The zero value is UTF-8.
type Charset struct {
	name   string
	tables encoding.Encoding
}

// UTF8 is the default.
var UTF8 Charset

// Names lists every encoding by its standard name.
var Names = strings.Fields(`utf-8 windows-1252 windows-1250 windows-1251 windows-1253
	windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874
	iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8
	iso-8859-8-i iso-8859-10 iso-8859-13 iso-8859-14 iso-8859-15 iso-8859-16
	koi8-r koi8-u ibm866 macintosh x-mac-cyrillic shift_jis euc-jp iso-2022-jp
	gbk gb18030 big5 euc-kr utf-16le utf-16be x-user-defined`)

// Lookup finds the encoding of a label such as "latin1". No label means UTF-8.
func Lookup(label string) (Charset, bool) {
	if label == "" {
		return UTF8, true
	}
	tables, err := htmlindex.Get(label)
	if err != nil {
		return UTF8, false
	}
	name, _ := htmlindex.Name(tables)
	switch name {
	case "utf-8":
		return UTF8, true
	case "replacement": // stands for encodings that the standard refuses to read
		return UTF8, false
	case "iso-8859-8-i":
		tables = charmap.ISO8859_8
	}
	return Charset{name, tables}, true
}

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
func (c Charset) IsUTF8() bool { return c.tables == nil }

// ForOutput is the encoding that browsers write URLs in when asked for c:
// UTF-16 is only ever read.
func (c Charset) ForOutput() Charset {
	if c.isUTF16() {
		return UTF8
	}
	return c
}

func (c Charset) isUTF16() bool { return strings.HasPrefix(c.name, "utf-16") }

// KeepsASCII reports whether an ASCII byte between characters is always itself.
func (c Charset) KeepsASCII() bool { return !c.isUTF16() && c.name != "iso-2022-jp" }

// isC1 reports a C1 control. The standard gives these to the bytes that a
// single-byte encoding leaves unassigned there, and x/text does not.
func isC1(r rune) bool { return 0x80 <= r && r < 0xA0 }
