package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/wtf8"
)

var jsonEscaped = rule{"json-escaped", anyText | addresses, always, checkJSONEscaped}

func checkJSONEscaped(s *subject) {
	text := s.text
	if s.isAddress && strings.Contains(s.url.Of(s.url.Query), "u0026") {
		checkMangledAmpersand(s)
	}
	if !strings.Contains(text, `\`) || text[0] == '{' || text[0] == '[' || strings.Contains(text, `":`) || s.url.Is(scheme.File) && strings.Contains(text, `:\u`) {
		return // JSON is entitled to its escapes
	}
	slashesAreEscaped := strings.Contains(text, `:\/\/`) || strings.Count(text, `\/`) == strings.Count(text, "/") || s.url.IsAbsolute()
	for i := 0; i < len(text); i++ {
		if text[i] != '\\' {
			continue
		}
		// A string inside a string has its backslashes doubled.
		last := ascii.Skip(text[:min(len(text), i+4)], i, func(c byte) bool { return c == '\\' }) - 1
		char, size := wtf8.ReadUnitEscape(text[last:], `\u`)
		if b, isHex := percent.At("%"+text[min(last+2, len(text)):min(last+4, len(text))], 0); isHex && text[last+1] == 'x' && s.isAddress && ascii.In(b, "&=/?") {
			char, size = rune(b), 4
		}
		if slashesAreEscaped && ascii.At(text, last+1) == '/' {
			char, size = '/', 2
		}
		if size == 0 {
			continue
		}
		at, replacement := between(i, last+size), string(wtf8.AppendRune(nil, char))
		if s.hasEscapes && char <= ' ' {
			replacement = percent.All.Escape(replacement)
		}
		s.claim(Warning, at).say("json-escaped", s.of(at), string(char)).edit("fix.unescape-json", at, replacement)
		i = at.End - 1
	}
}

// checkMangledAmpersand finds a \u0026 whose backslash a later step escaped, dropped or turned.
func checkMangledAmpersand(s *subject) {
	for i := range s.each(s.url.Query, "u").all {
		if !strings.HasPrefix(s.text[i:], "u0026") || s.text[max(i-1, 0)] == '\\' || !startsPair(s.text[i+len("u0026"):]) {
			continue
		}
		at := between(i, i+len("u0026"))
		for _, backslash := range []string{"%5C", "%5c", "/"} {
			if strings.HasSuffix(s.text[:i], backslash) {
				at.Start -= len(backslash)
			}
		}
		s.claim(Warning, at).say("json-escaped", s.of(at), "&").edit("fix.restore-ampersand", at, "&")
	}
}
