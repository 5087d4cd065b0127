package diagnose

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/source"
)

var htmlEscaped = rule{"html-escaped", anyText | addresses, ascii.MarksOf(";"), checkHTMLEscaped}

// checkHTMLEscaped finds the references that HTML escapers write. They end in a
// semicolon, which &region= and &copy= do not.
func checkHTMLEscaped(s *subject) {
	text := s.plain.Text
	if !strings.Contains(text, "&") || strings.Contains(text, "</") || strings.Contains(text, "/>") {
		return // markup is entitled to its references
	}
	for i := 0; i < len(text); i++ {
		if text[i] != '&' {
			continue
		}
		char, size := readReference(text[i:])
		if size == 0 && s.Purpose == Inspecting && s.text[s.plain.Source(between(i, i+1)).Start] == '&' {
			char, size = source.ReadReference(text[i:]) // a browser would have escaped its own
		}
		if size == 0 {
			continue
		}
		for char == '&' && strings.HasPrefix(text[i+size:], "amp;") {
			size += len("amp;")
		}
		at, replacement := s.plain.Source(between(i, i+size)), string(char)
		if s.claimed.overlaps(at) || s.url.Is(scheme.Data) && s.isAddress {
			continue
		}
		if s.text[at.Start] == '%' {
			replacement = s.respell(at, replacement)
		} else if char <= ' ' {
			replacement = percent.All.Escape(replacement)
		}
		o := s.claim(Warning, at)
		if char == '&' && s.isAddress {
			o.say("html-escaped.separator", text[i:i+size])
		} else {
			o.say("html-escaped", text[i:i+size], string(char))
		}
		o.edit("fix.unescape-html", at, replacement)
		i += size - 1
	}
}

// readReference reads an escaped ASCII character. Other numeric references are
// how browsers send what a charset lacks, and are no fault.
func readReference(text string) (char rune, size int) {
	if char, size = source.ReadReference(text); char <= ' ' || char >= utf8.RuneSelf {
		return 0, 0
	}
	return char, size
}
