package code

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// A text is one value, plain and encoded.
type text struct {
	plain, encoded string
	kind           textKind
}

// A textKind says what it takes to get a text's bytes from its plain form.
type textKind uint8

const (
	unicodeText  textKind = iota // UTF-8
	legacyText                   // the charset, from any library
	disputedText                 // the charset, exactly as browsers have it
	bytesOnly                    // it has no plain form
)

// readText decodes a piece of a link.
func readText(typed string, plusIsSpace bool, cs charset.Charset) text {
	// The ? keeps a leading // from reading as a host.
	encoded := urlparts.Encode("?"+typed, percent.URL, cs)[1:]
	bytes := percent.Unescape(encoded, plusIsSpace)
	if wtf8.IsASCII(bytes) || cs.IsUTF8() && utf8.ValidString(bytes) {
		return text{bytes, percent.Strict.Escape(bytes), unicodeText}
	}
	if !cs.IsUTF8() {
		plain, escaped := percent.Read(encoded, plusIsSpace, cs), percent.Strict.Escape(bytes)
		if percent.Strict.Encode(plain, cs) == escaped {
			return text{plain, escaped, kindIn(cs, plain)}
		}
	}
	return text{"", encoded, bytesOnly}
}

func (t text) isUnreserved() bool { return t.kind == unicodeText && t.plain == t.encoded }

func kindIn(cs charset.Charset, plain string) textKind {
	if cs.IsUTF8() || wtf8.IsASCII(plain) && percent.Strict.Encode(plain, cs) == percent.Strict.Escape(plain) {
		return unicodeText
	}
	encoder := cs.NewEncoder()
	var char []byte
	for _, r := range plain {
		var missing rune
		if char, missing = encoder.Append(char[:0], r); missing != 0 || !isAgreed(cs.Name(), r, char) {
			return disputedText
		}
	}
	return legacyText
}

// isAgreed reports whether Python, Java, iconv and .NET all know the charset
// by this name and give r these bytes. They part over vendors' additions.
func isAgreed(name string, r rune, bytes []byte) bool {
	code := 0
	for _, b := range bytes {
		code = code<<8 | int(b)
	}
	within := func(first, last int) bool { return first <= code && code <= last }
	isASCII := r < utf8.RuneSelf
	switch name {
	case "shift_jis":
		return isASCII || within(0x8140, 0x815B) || within(0x8165, 0x817B) || within(0x824F, 0x84BE) || within(0x889F, 0xEAA4)
	case "euc-jp":
		return isASCII || within(0xA1A1, 0xA1BC) || within(0xA1C6, 0xA1DC) || within(0xA3B0, 0xA8C0) || within(0xB0A1, 0xF4A6)
	case "euc-kr":
		return isASCII || within(0xB0A1, 0xC8FE) && bytes[1] >= 0xA1 && code != 0xB4D3 // .NET lacks this one
	case "gbk", "gb18030":
		return isASCII || 0x4E00 <= r && r <= 0x9FA5 || within(0xA1A1, 0xA1A3) || within(0xA3A1, 0xA3FE)
	case "big5":
		return isASCII || within(0xA140, 0xA144) || within(0xA440, 0xC67E) || within(0xC940, 0xF9D5)
	case "windows-1255":
		return r >= 0xA0 && code != 0xCA || isASCII
	case "koi8-r", "ibm866", "iso-8859-2", "iso-8859-4", "iso-8859-5", "iso-8859-13", "iso-8859-15":
	default:
		if !strings.HasPrefix(name, "windows-125") {
			return false
		}
	}
	return r >= 0xA0 || isASCII
}
