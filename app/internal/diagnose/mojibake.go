package diagnose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/wtf8"
)

var mojibake = rule{"mojibake", anyText, ascii.NonASCII, checkMojibake}

// Every UTF-8 lead byte reads as a letter that starts with this one.
const misreadLead = 0xC3

func checkMojibake(s *subject) {
	text := s.plain.Text
	for i := 0; i < len(text); i++ {
		if text[i] != misreadLead {
			continue
		}
		meant, end := readMojibake(text, i)
		if end == i {
			continue
		}
		if isLikelyMojibake(text, between(i, end), meant) {
			at := s.plain.Source(between(i, end))
			s.flag(Warning, at).say("mojibake", text[i:end], string(meant)).
				edit("fix.undo-mojibake", at, s.respell(at, string(meant)))
		}
		i = end - 1
	}
}

// readMojibake reads the run of characters from start whose Latin-1 or
// Windows-1252 bytes are UTF-8.
func readMojibake(text string, start int) (meant []rune, end int) {
	for end = start; ; {
		r, size := readMisreadChar(text[end:])
		if size == 0 {
			return meant, end
		}
		meant, end = append(meant, r), end+size
	}
}

func readMisreadChar(text string) (meant rune, size int) {
	var bytes [utf8.UTFMax]byte
	n := 0
	for ; !utf8.FullRune(bytes[:n]); n++ {
		r, width := utf8.DecodeRuneInString(text[size:])
		b, ok := charmap.Windows1252.EncodeRune(r)
		if r < 0x100 {
			b, ok = byte(r), true
		}
		if !ok || b < utf8.RuneSelf || r == utf8.RuneError {
			return 0, 0
		}
		bytes[n], size = b, size+width
	}
	if meant, n = utf8.DecodeRune(bytes[:n]); n == 1 {
		return 0, 0
	}
	return meant, size
}

// isLikelyMojibake spares real text in which an accented letter meets a
// quotation mark, as in „Fuß“ and « café ».
func isLikelyMojibake(text string, at span, meant []rune) bool {
	switch r := meant[0]; {
	case len(meant) > 1:
		return true
	case r < 0x100:
		return !ascii.IsUpper(ascii.At(text, at.Start-1)) || !endsInQuote(text[:at.End])
	case r < 0x800:
		return !endsInQuote(text[:at.End]) && r < 0x700 && !ascii.IsUpper(ascii.At(text, at.Start-1)) ||
			unicode.Is(unicode.Latin, r) && ascii.IsLower(ascii.At(text, at.Start-1))
	default:
		isCommon := 0x900 <= r && r < 0xF00 || 0x1E00 <= r && r < 0x3100 || r >= 0xF000
		return isCommon && unicode.IsGraphic(r) || r == 0xFEFF || !ascii.IsLetter(ascii.At(text, at.Start-1))
	}
}

func endsInQuote(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return unicode.In(r, unicode.Pi, unicode.Pf) || r == '…' || r == '\u00A0'
}

// isInMojibake reports whether the character at i is a later byte of a misread one.
func isInMojibake(text string, i int) bool {
	if strings.IndexByte(text[max(0, i-3*utf8.UTFMax):i], misreadLead) < 0 {
		return false
	}
	for back := 1; back < utf8.UTFMax; back++ {
		start := i - len(wtf8.Suffix(text[:i], back))
		if r, size := readMisreadChar(text[start:]); start+size > i && start < i {
			return r >= 0x900 && r < 0xF00 || isLikelyMojibake(text, between(start, start+size), []rune{r})
		}
	}
	return false
}
