package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
)

var markdownParens = rule{"markdown-parens", addresses, ascii.MarksOf("()"), checkMarkdownParens}

func checkMarkdownParens(s *subject) {
	rest := s.afterHost()
	at, found := s.first(rest, "()")
	if !found || !s.url.IsAbsolute() || s.claimed.overlaps(at) {
		return
	}
	// A title such as Mercury_(planet has lost its end to a Markdown parser.
	title := s.text[strings.LastIndexByte(s.text, '/')+1:]
	if s.url.Path.End == len(s.text) && strings.Contains(title, "_(") && strings.Count(title, "(") == 1 && !strings.Contains(s.plain.Text, ")") {
		s.flag(Warning, between(at.Start, len(s.text))).say("markdown-parens.cut").edit("fix.close-paren", between(len(s.text), len(s.text)), ")")
		return
	}
	s.escapeEach(s.flagToEscape(Note, at).say("markdown-parens"), "fix.escape-parens", rest, "()")
}
