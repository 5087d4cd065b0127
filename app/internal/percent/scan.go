package percent

import (
	"iter"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/wtf8"
)

// Kind says what a Unit is.
type Kind uint8

// The kinds from Stray on are faults, which decoding leaves as typed.
const (
	Literal        Kind = iota // text that stands for itself
	Char                       // the bytes of one character
	Shift                      // bytes that only change the charset's state
	Stray                      // a % that starts no escape
	PercentU                   // one character as %uXXXX
	Invalid                    // bytes that the charset does not allow
	Truncated                  // the start of a character, then the end of the text
	SplitSurrogate             // one character as two escaped UTF-16 halves
)

// Unit is one piece of encoded text.
type Unit struct {
	Kind       Kind
	Start, End int
	Rune       rune // of a Char, a PercentU or a SplitSurrogate
}

// IsBadBytes reports a fault whose bytes are not text.
func (u Unit) IsBadBytes() bool { return u.Kind >= Invalid }

// Scan splits s into units that cover it in order.
func Scan(s string, cs charset.Charset) iter.Seq[Unit] { return UnitsOf(s, cs).All }

// UnitsOf is Scan for hot paths. Where nothing is inlined, a loop over a
// returned function allocates, and one over the method All does not.
func UnitsOf(s string, cs charset.Charset) Units { return Units{s, cs} }

// Units is an encoded text.
type Units struct {
	text    string
	charset charset.Charset
}

// All yields its units in order.
func (u Units) All(yield func(Unit) bool) {
	s := u.text
	if !u.charset.IsUTF8() {
		scanLegacy(s, u.charset, yield)
		return
	}
	for i := 0; i < len(s); {
		unit := Unit{Kind: Literal, Start: i, End: len(s)}
		if s[i] == '%' {
			unit = scanUTF8(s, i)
		} else if n := strings.IndexByte(s[i:], '%'); n >= 0 {
			unit.End = i + n
		}
		if !yield(unit) {
			return
		}
		i = unit.End
	}
}

func scanNonEscape(s string, i int) Unit {
	if r, size := wtf8.ReadUnitEscape(s[i:], "%u"); size > 0 {
		return Unit{PercentU, i, i + size, r}
	}
	return Unit{Kind: Stray, Start: i, End: i + 1}
}

func scanUTF8(s string, start int) Unit {
	lead, ok := At(s, start)
	if !ok {
		return scanNonEscape(s, start)
	}
	if lead < utf8.RuneSelf {
		return Unit{Char, start, start + 3, rune(lead)}
	}
	bytes, n := [utf8.UTFMax]byte{lead}, 1
	for !utf8.FullRune(bytes[:n]) {
		if bytes[n], ok = At(s, start+3*n); !ok {
			return scanUnfinished(s, start, start+3*n)
		}
		n++
	}
	if r, size := utf8.DecodeRune(bytes[:n]); size > 1 {
		return Unit{Char, start, start + 3*n, r}
	}
	if r := surrogatePairAt(s, start); r != utf8.RuneError {
		return Unit{SplitSurrogate, start, start + 18, r}
	}
	// The byte that broke the sequence is read again, as the standard does.
	return Unit{Kind: Invalid, Start: start, End: start + 3*max(n-1, 1)}
}

// scanUnfinished judges a valid start of a character, which stops at end.
func scanUnfinished(s string, start, end int) Unit {
	cut := end
	if cut < len(s) && s[cut] == '%' {
		if cut++; cut < len(s) && IsHex(s[cut]) {
			cut++
		}
	}
	if rest := s[cut:]; rest == "" || rest == "\n" || rest == "\r\n" {
		return Unit{Kind: Truncated, Start: start, End: cut}
	}
	return Unit{Kind: Invalid, Start: start, End: end}
}

func surrogatePairAt(s string, start int) rune {
	var bytes [6]byte
	for i := range bytes {
		var ok bool
		if bytes[i], ok = At(s, start+3*i); !ok {
			return utf8.RuneError
		}
	}
	high, _ := wtf8.DecodeRune(string(bytes[:3]))
	low, _ := wtf8.DecodeRune(string(bytes[3:]))
	return utf16.DecodeRune(high, low)
}

// scanLegacy counts bare ASCII as bytes, since browsers leave the second byte
// of a character unescaped where it is a letter.
func scanLegacy(s string, cs charset.Charset, yield func(Unit) bool) {
	decoder, keepsASCII := cs.NewDecoder(), cs.KeepsASCII()
	for i := 0; i < len(s); {
		unit := Unit{Kind: Literal, Start: i}
		var second rune // Big5 has four codes that are a letter and a mark
		if _, isEscape := At(s, i); s[i] >= utf8.RuneSelf || keepsASCII && s[i] != '%' {
			_, size := wtf8.DecodeRune(s[i:])
			unit.End = i + size
		} else if keepsASCII && !isEscape {
			unit = scanNonEscape(s, i)
		} else {
			unit, second = scanLegacyChar(s, i, decoder)
		}
		if !yield(unit) || second != 0 && !yield(Unit{Char, unit.End, unit.End, second}) {
			return
		}
		i = unit.End
	}
}

func scanLegacyChar(s string, start int, decoder *charset.Decoder) (unit Unit, second rune) {
	var bytes [charset.MaxCharBytes]byte
	var ends [charset.MaxCharBytes]int
	n := 0
	for i := start; n < len(bytes) && i < len(s) && s[i] < utf8.RuneSelf; n++ {
		if b, ok := At(s, i); ok {
			bytes[n], i = b, i+3
		} else {
			bytes[n], i = s[i], i+1
		}
		ends[n] = i
	}
	text, size, ok := decoder.Next(bytes[:n])
	unit = Unit{Kind: Char, Start: start, End: ends[size-1]}
	switch typed := s[start:unit.End]; {
	case !ok:
		unit.Kind = Invalid
	case len(text) == 0:
		unit.Kind = Shift
	case typed == "%":
		unit = scanNonEscape(s, start)
	case typed == string(text):
		unit.Kind = Literal
	default:
		unit.Rune, size = utf8.DecodeRune(text)
		if size < len(text) {
			second, _ = utf8.DecodeRune(text[size:])
		}
	}
	return unit, second
}
