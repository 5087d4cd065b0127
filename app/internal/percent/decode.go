package percent

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/wtf8"
)

// DecodeModes names the ways to decode, the default first.
var DecodeModes = []string{"component", "form", "url", "uri"}

// DecodeModeFor is the mode to take when turning from encoding to decoding.
func DecodeModeFor(encodeMode string) string {
	if slices.Contains(DecodeModes, encodeMode) {
		return encodeMode
	}
	return DecodeModes[0]
}

// Decode removes one layer of escapes in one of DecodeModes. Faults stay as
// typed; isText is false if one of them is bytes that are not text.
func Decode(s, mode string, cs charset.Charset) (text string, isText bool) {
	plusIsSpace := mode == "form"
	if cs.IsUTF8() && (plusIsSpace || mode == "component") {
		if text = Unescape(s, plusIsSpace); utf8.ValidString(text) {
			return text, true
		}
	}
	if cs.IsUTF8() && !plusIsSpace && !strings.Contains(s, "%") {
		return s, true
	}
	out, isText, keeps := make([]byte, 0, len(s)), true, keeper(s, mode)
	for u := range Scan(s, cs) {
		switch {
		case u.Kind == Literal:
			out = appendLiteral(out, s[u.Start:u.End], plusIsSpace)
		case u.Kind == Char && !keeps(u):
			out = utf8.AppendRune(out, u.Rune)
		case u.Kind != Shift:
			out = append(out, s[u.Start:u.End]...)
			isText = isText && !u.IsBadBytes()
		}
	}
	return finished(out), isText
}

// DecodeBytes is Decode for a result that is not text: its exact bytes.
func DecodeBytes(s, mode string) string {
	if mode == "component" || mode == "form" {
		return Unescape(s, mode == "form")
	}
	var out strings.Builder
	keeps := keeper(s, mode)
	for u := range Scan(s, charset.UTF8) {
		if typed := s[u.Start:u.End]; u.Kind == Char && keeps(u) {
			out.WriteString(typed)
		} else {
			out.WriteString(Unescape(typed, false))
		}
	}
	return out.String()
}

// Read decodes s as a server does: bytes that are not text become U+FFFD.
func Read(s string, plusIsSpace bool, cs charset.Charset) string {
	if cs.IsUTF8() {
		if text := Unescape(s, plusIsSpace); utf8.ValidString(text) {
			return text
		}
	}
	out := make([]byte, 0, len(s))
	for u := range Scan(s, cs) {
		out = u.AppendRead(out, s, plusIsSpace)
	}
	return finished(out)
}

// AppendRead adds what a server reads for the unit, which is a part of s.
func (u Unit) AppendRead(dst []byte, s string, plusIsSpace bool) []byte {
	const replacement = "\uFFFD"
	typed := s[u.Start:u.End]
	switch u.Kind {
	case Shift:
		return dst
	case Char:
		return utf8.AppendRune(dst, u.Rune)
	case Invalid:
		return append(dst, replacement...)
	case Truncated:
		return append(append(dst, replacement...), typed[len(typed)/3*3:]...)
	case SplitSurrogate:
		return append(dst, strings.Repeat(replacement, len(typed)/3)...)
	}
	return appendLiteral(dst, wtf8.Clean(typed), plusIsSpace)
}

func appendLiteral(dst []byte, literal string, plusIsSpace bool) []byte {
	if plusIsSpace {
		literal = strings.ReplaceAll(literal, "+", " ")
	}
	return append(dst, literal...)
}

// keeper says which characters of s stay escaped in a mode.
func keeper(s, mode string) func(Unit) bool {
	directive := TextDirectiveStart(s)
	return func(u Unit) bool {
		return mode == "url" && u.Rune == '-' && u.Start > directive || staysEscaped(s, u, mode)
	}
}

// TextDirectiveStart is the offset of the :~: of a text fragment, or the end of
// the link. After it a bare - is syntax, so %2D must stay.
func TextDirectiveStart(link string) int {
	if hash := strings.IndexByte(link, '#'); hash >= 0 {
		if n := strings.Index(link[hash:], ":~:"); n >= 0 {
			return hash + n
		}
	}
	return len(link)
}

func staysEscaped(s string, u Unit, mode string) bool {
	isASCII := u.Rune < utf8.RuneSelf
	switch {
	case mode == "uri":
		return isASCII && URI.Keeps(byte(u.Rune)) && !Component.Keeps(byte(u.Rune))
	case mode != "url":
		return false
	case isASCII:
		return !Strict.Keeps(byte(u.Rune)) || FollowsStray(s, u.Start)
	}
	return IsUnseen(u.Rune)
}

// IsUnseen reports a character that leaves no ink: a control, a space or a
// formatting character.
func IsUnseen(r rune) bool {
	switch {
	case r < 0xAD:
		return r <= ' ' || 0x7F <= r && r <= 0xA0
	case 0x900 <= r && r < 0x1100: // the scripts of India have none
		return false
	}
	const brailleBlank = 0x2800
	return r == brailleBlank || unicode.In(r, unicode.Cf, unicode.Z,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
