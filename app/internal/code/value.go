package code

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

// A value is a text to be encoded whole, in one mode.
type value struct {
	text
	mode *percent.Mode
	cs   charset.Charset

	// isWhole is false for raw bytes, and for a list that was encoded line by line.
	isWhole bool
}

func newValue(plain, encoded string, mode *percent.Mode, cs charset.Charset) value {
	return value{text{plain, encoded, kindIn(cs, plain)}, mode, cs, mode.Encode(plain, cs) == encoded}
}

// write encodes the value in one language.
func (v value) write(s *snippet) {
	expression := s.quote(v.encoded)
	if !v.isWhole {
		s.note("The input is not one text, so the result is given already encoded.")
	} else if s.canEncode(v.text) {
		s.add(s.declare("text", s.quote(v.plain)))
		expression = v.encoding(s)
	}
	s.add(s.declare("link", expression))
}

// encoding is the library's call, corrected where it spells this text in another way than the mode.
func (v value) encoding(s *snippet) string {
	if v.mode == percent.All {
		return s.escapeAll(s, v.text)
	}
	encoder := s.encoder(s, v.text, v.mode)
	var toKeep, toEscape []change
	for _, c := range punctuation {
		char := string(c)
		from, to := encoder.mode.Escape(char), v.mode.Escape(char)
		switch {
		case from == to || !strings.Contains(v.plain, char):
		case to == char:
			toKeep = append(toKeep, change{from, to})
		default:
			toEscape = append(toEscape, change{from, to})
		}
	}
	// A mode that keeps delimiters must go on keeping them when the reader changes the text.
	keepsDelimiters := v.mode.Keeps('/') || v.mode.KeepsEscapes()
	if len(toKeep) > 1 || keepsDelimiters && encoder.mode != v.mode {
		return respelled(s, s.encodeMatches(s, unkeptPattern(v.mode), encoder), toEscape)
	}
	return respelled(s, encoder.on(s.variable+"text"), append(toKeep, toEscape...))
}

func respelled(s *snippet, expression string, changes []change) string {
	if len(changes) == 0 {
		return expression
	}
	return s.respell(s, expression, changes)
}

const punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

// keptPunctuation is what a mode keeps beyond RFC 3986's unreserved characters.
func keptPunctuation(mode *percent.Mode) string {
	return strings.Map(func(r rune) rune {
		if mode.Keeps(byte(r)) && !percent.Strict.Keeps(byte(r)) {
			return r
		}
		return -1
	}, punctuation)
}

// unkeptPattern matches a run of what the mode escapes, in each language's regular expressions.
func unkeptPattern(mode *percent.Mode) string {
	pattern := []byte("[^A-Za-z0-9_.~")
	for _, c := range []byte(keptPunctuation(mode)) {
		if ascii.In(c, `[\]/`) {
			pattern = append(pattern, '\\')
		}
		pattern = append(pattern, c)
	}
	return string(pattern) + "-]+"
}
