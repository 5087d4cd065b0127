package diagnose

import (
	"cmp"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
)

var placeholder = rule{"placeholder", links, always, checkPlaceholder}

func checkPlaceholder(s *subject) {
	if s.url.Is(scheme.Data) {
		return
	}
	text, end := s.plain.Text, len(s.text)
	if s.url.Fragment.Present() && !strings.HasPrefix(s.url.Of(s.url.Fragment), "{") {
		end = s.url.Fragment.Start // a fragment may name a template, as in API documentation
	}
	for i := placeholderStarts.Until(text, 0); i < len(text); i = placeholderStarts.Until(text, i+1) {
		if ascii.IsLower(text[i]) && !startsPart(text, i) {
			continue
		}
		length, kind := readPlaceholder(text, i)
		if length == 0 {
			continue
		}
		at := s.plain.Source(between(i, i+length))
		if (at.Start < end || kind != template) && s.flagPlaceholder(at, text[i:i+length], kind) {
			i += length - 1
		}
	}
}

type placeholderKind uint8

const (
	variable placeholderKind = iota // ${NAME}, which a shell or a settings file fills in
	template                        // {id}, <id>, :id
	noValue                         // undefined, [object Object]
	wrapper                         // b'…' and Optional(…), around the real value
)

var noValues = []string{"undefined", "[object Object]", "[object+Object]", "[object Promise]", "null", "None", "NaN", "(null)", "<nil>", "System.String[]"}

// placeholderStarts has the first byte of all that readPlaceholder reads.
var placeholderStarts = func() *ascii.Set {
	starts := ascii.SetOf("${<[:" + shoutedBytes)
	for _, word := range noValues {
		starts[word[0]] = true
	}
	for _, marks := range wrappers {
		starts[marks[0][0]] = true
	}
	return starts
}()

const shoutedBytes = ascii.Capitals + "_-" // as in YOUR_KEY

var shouted = ascii.SetOf(shoutedBytes)

func startsPart(text string, i int) bool { return i == 0 || ascii.In(text[i-1], "/=:@") }

func readPlaceholder(text string, i int) (length int, kind placeholderKind) {
	rest := text[i:min(len(text), i+400)]
	endsPart := func(n int) bool { return n == len(rest) || ascii.In(rest[n], "/?&#:@.") }
	enclosed := func(open, shut string) int {
		inner, isOpen := strings.CutPrefix(rest, open)
		if !isOpen {
			return 0
		}
		name, _, isShut := strings.Cut(inner, shut)
		if !isShut || !isPlaceholderName(strings.TrimSpace(name)) {
			return 0
		}
		return len(open) + len(name) + len(shut)
	}
	switch rest[0] {
	case '$':
		name := rest[1:ascii.Skip(rest, 1, ascii.IsWord)]
		if n := ascii.Until(rest, 0, "}"); strings.HasPrefix(rest, "${") && n < len(rest) {
			return n + 1 + strings.Count(rest[:3], "{{"), variable
		} else if len(name) > 2 && ascii.IsUpper(name[0]) && name == strings.ToUpper(name) && startsPart(text, i) {
			return 1 + len(name), variable
		}
		return enclosed("$(", ")"), variable
	case '{':
		return cmp.Or(enclosed("{{", "}}"), enclosed("{", "}")), template
	case '<':
		if n := enclosed("<", ">"); n > 0 && rest[:n] != "<nil>" && !strings.Contains(text, "</") && !strings.HasPrefix(rest, "<br") {
			return n, template
		}
	case '[':
		if n := enclosed("[", "]"); n > 0 && ascii.HasPrefixFold(rest, "[your") {
			return n, template
		}
	case ':':
		if n := ascii.Skip(rest, 1, ascii.IsWord); ascii.At(text, i-1) == '/' && n > 2 && ascii.IsLetter(rest[1]) && endsPart(n) && ascii.At(rest, n) != ':' && ascii.At(rest, n) != '@' {
			return n, template
		}
	}
	if n := shouted.Skip(rest, 0); n > 6 && !ascii.IsUpper(ascii.At(text, i-1)) &&
		(strings.HasPrefix(rest, "YOUR_") || strings.HasPrefix(rest, "YOUR-") && n > 8 || strings.HasSuffix(rest[:n], "_HERE")) {
		return n, template
	}
	if !startsPart(text, i) {
		return 0, 0
	}
	for _, word := range noValues {
		if strings.HasPrefix(rest, word) && endsPart(len(word)) && ascii.At(rest, len(word)) != '.' {
			return len(word), noValue
		}
	}
	for _, marks := range wrappers {
		inner, isOpen := strings.CutPrefix(rest, marks[0])
		if !isOpen {
			continue
		}
		n := strings.Index(inner, marks[1])
		length := len(marks[0]) + n + len(marks[1])
		isQuote := len(marks[0]) == 1 // only in a path are quotes never meant
		if n > 0 && endsPart(length) && (!isQuote || ascii.At(text, i-1) == '/' && !strings.Contains(text[:i], "?") && !isReference(text[:i])) {
			return length, wrapper
		}
	}
	return 0, 0
}

// How Python, Swift, Scala and Java print a value that was not unwrapped, and quotes that a setting kept.
var wrappers = [][2]string{{"b'", "'"}, {`Optional("`, `")`}, {"Optional(", ")"}, {"Optional[", "]"}, {"Some(", ")"}, {"'", "'"}, {`"`, `"`}}

// isPlaceholderName is false for a GUID, which braces hold as a value.
func isPlaceholderName(name string) bool {
	isGUID := len(name) == 36 && name[8] == '-'
	return ascii.All(name, ascii.IsName) && !isGUID && len(name) <= 60
}

// flagPlaceholder returns false for what only has a placeholder's shape.
func (s *subject) flagPlaceholder(at span, text string, kind placeholderKind) bool {
	p, isInParam := s.paramAt(at.Start)
	isEscaped := s.text[at.Start] == '%'
	severity := Warning
	switch {
	case kind == wrapper:
		flagWrapper(s, at, text)
		return true
	case isInParam && at != p.Value && (isEscaped || kind == noValue || strings.Contains(s.of(p.Value), "{") && strings.ContainsAny(s.of(p.Value), `("`)):
		return false // part of a query language
	case kind == variable && s.link.HasVariables:
		severity = Note
	case kind == noValue && text != "undefined" && text[0] != '[' && (isInParam || at.End == s.url.Path.End),
		kind == noValue && (isInParam && shape.IsTextParam(s.of(p.Name)) && text == "undefined" || isReference(s.url.Of(s.url.Path))),
		isInParam && isEscaped && kind != noValue:
		severity = Note
	}
	s.holes.add(at)
	if kind == noValue {
		s.claim(severity, at).say("placeholder.no-value", text)
	} else {
		s.claim(severity, at).say("placeholder", text)
	}
	return true
}

// isReference reports a page that may be about the word itself.
func isReference(path string) bool {
	return strings.Contains(path, "/wiki/") || strings.Contains(path, "/index.php/") || strings.Contains(path, "/docs/") || strings.Contains(path, "/tag")
}

func flagWrapper(s *subject, at span, text string) {
	for _, marks := range wrappers {
		if inner, isOpen := strings.CutPrefix(text, marks[0]); isOpen {
			value := strings.TrimSuffix(inner, marks[1])
			s.claim(Warning, at).say("placeholder.wrapper", text, value).edit("fix.unwrap", at, percent.Path.Escape(value))
			return
		}
	}
}
