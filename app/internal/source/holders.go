package source

import (
	"strconv"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/trace"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// asTyped has no escapes.
type asTyped struct{}

func (asTyped) open(raw string) (trace.Text, writer) {
	return trace.Text{Text: raw}, func(_ urlparts.Span, text string) string { return text }
}

// escapeEnds writes the characters that would end a link where it stands as the link's own escapes.
func escapeEnds(text, ends string) string {
	for i := range len(ends) {
		if ascii.In(ends[i], text) {
			text = strings.ReplaceAll(text, ends[i:i+1], escapeByte(ends[i]))
		}
	}
	return text
}

func escapeByte(c byte) string {
	const digits = "0123456789ABCDEF"
	return string([]byte{'%', digits[c>>4], digits[c&15]})
}

// escapeForbidden escapes what XML refuses, or would read as a space.
func escapeForbidden(text string) string {
	for c := range byte(' ') {
		text = escapeEnds(text, string(c))
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\uFFFE", "%EF%BF%BE"), "\uFFFF", "%EF%BF%BF")
}

// readEscapes replaces each escape that starts with a marker. next gives a size of 0 for none.
func readEscapes(raw string, marker byte, next func(rest string) (text string, size int)) trace.Text {
	if strings.IndexByte(raw, marker) < 0 {
		return trace.Text{Text: raw}
	}
	var b trace.Builder
	b.Grow(len(raw))
	for i := 0; i < len(raw); {
		text, size := "", 0
		if raw[i] == marker {
			text, size = next(raw[i:])
		}
		if size == 0 {
			size = ascii.Until(raw, i+1, string(marker)) - i
			text = raw[i : i+size]
		}
		b.Add(i, i+size, text)
		i += size
	}
	return b.Text()
}

// inString is a string of JSON or of a programming language.
type inString struct{ quote string }

func readString(raw string) trace.Text {
	if isWindowsPath := strings.Contains(raw, `:\`) && !strings.Contains(raw, `:\\`) && !strings.Contains(raw, `:\/`); isWindowsPath {
		return trace.Text{Text: raw}
	}
	return readEscapes(raw, '\\', func(rest string) (string, int) {
		if r, size := wtf8.ReadUnitEscape(rest, `\u`); size > 0 {
			return string(wtf8.AppendRune(nil, r)), size
		}
		if i := strings.IndexByte(`"'\/nrt`, ascii.At(rest, 1)); i >= 0 {
			return "\"'\\/\n\r\t"[i : i+1], 2
		}
		return "", 0
	})
}

func (h inString) open(raw string) (trace.Text, writer) {
	slash := "/"
	if strings.Contains(raw, `\/`) {
		slash = `\/`
	}
	return readString(raw), func(_ urlparts.Span, text string) string {
		return strings.ReplaceAll(escapeEnds(text, h.quote+`\`), "/", slash)
	}
}

// inMarkup is an attribute or an element of HTML or XML, where &amp; is right.
type inMarkup struct{ quote string }

var namedReferences = map[string]rune{
	"amp": '&', "AMP": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\'', "nbsp": '\u00A0',
	"sol": '/', "colon": ':', "quest": '?', "equals": '=', "num": '#', "percnt": '%', "plus": '+', "lowbar": '_', "period": '.', "commat": '@',
}

// HTML parsers read these references without a semicolon, and so eat the start of a parameter's name.
var eatenNames = map[rune]string{
	'®': "reg", '©': "copy", '§': "sect", '¶': "para", '×': "times", '¬': "not", '¤': "curren", '°': "deg", 'µ': "micro",
	'¢': "cent", '£': "pound", '¥': "yen", '±': "plusmn", '·': "middot", '÷': "divide", 'ð': "eth", '¯': "macr",
	'∂': "part", '∑': "sum", '∏': "prod", '⟨': "lang", '〈': "lang", 'ℑ': "image", '∈': "isin", '⊂': "sub",
}

// ReferenceName is the name that an HTML parser may have read as r, or "".
func ReferenceName(r rune) string { return eatenNames[r] }

// ReadReference reads the character reference that starts a text. The size is 0 if there is none.
func ReadReference(text string) (char rune, size int) {
	name, _, found := strings.Cut(text[1:min(len(text), 10)], ";")
	char = namedReferences[name]
	if digits, isNumeric := strings.CutPrefix(strings.ToLower(name), "#"); isNumeric {
		base := 10
		if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
			digits, base = hex, 16
		}
		n, _ := strconv.ParseUint(digits, base, 20)
		char = rune(n)
	}
	if !found || char == 0 {
		return 0, 0
	}
	return char, len(name) + 2
}

// ReadMarkup resolves the character references in a text.
func ReadMarkup(raw string) trace.Text {
	return readEscapes(raw, '&', func(rest string) (string, int) {
		char, size := ReadReference(rest)
		return string(char), size
	})
}

func (h inMarkup) open(raw string) (trace.Text, writer) {
	return ReadMarkup(raw), func(_ urlparts.Span, text string) string {
		return strings.ReplaceAll(escapeEnds(escapeForbidden(text), h.quote+"<>"), "&", "&amp;")
	}
}

// inCDATA is a CDATA section, which has no escapes and ends at ]]>.
type inCDATA struct{}

func (inCDATA) open(raw string) (trace.Text, writer) {
	return trace.Text{Text: raw}, func(at urlparts.Span, text string) string {
		ends := ">"
		if strings.HasPrefix(strings.TrimLeft(raw[at.End:], "]"), ">") {
			ends = ">]"
		}
		return escapeEnds(escapeForbidden(text), ends)
	}
}

// inMarkdown is a link's destination, where a backslash escapes punctuation.
type inMarkdown struct{}

func readMarkdown(raw string) trace.Text {
	if !strings.Contains(raw, `\`) {
		return ReadMarkup(raw)
	}
	return readEscapes(raw, '\\', func(rest string) (string, int) {
		if ascii.In(ascii.At(rest, 1), "()_*[]&#~") {
			return rest[1:2], 2
		}
		return "", 0
	})
}

func (inMarkdown) open(raw string) (trace.Text, writer) {
	return readMarkdown(raw), func(_ urlparts.Span, text string) string {
		if strings.Count(text, "(") != strings.Count(text, ")") {
			return escapeEnds(text, "()")
		}
		return text
	}
}
