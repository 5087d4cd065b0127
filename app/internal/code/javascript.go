package code

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
)

var javaScript = language{
	name: "JavaScript", commentMark: "//", indent: "  ", plus: " + ",

	quote:     jsQuote,
	declare:   func(name, expression string) string { return "const " + name + " = " + expression + ";" },
	continued: func(lines []string) string { return strings.Join(lines, "\n  + ") },

	encoder: func(_ *snippet, _ text, mode *percent.Mode) call {
		switch mode {
		case percent.URI:
			return call{"encodeURI(", ")", mode}
		case percent.Form:
			return call{"new URLSearchParams({ v: ", ` }).toString().slice("v=".length)`, mode}
		}
		return call{"encodeURIComponent(", ")", percent.Component}
	},
	declareQuery: jsQuery,
	respell:      jsRespell,
	encodeMatches: func(_ *snippet, pattern string, _ call) string {
		return "text.replace(/" + pattern + "/g, encodeURIComponent)"
	},
	escapeAll: func(*snippet, text) string {
		return "Array.from(new TextEncoder().encode(text),\n" +
			`  (byte) => "%" + byte.toString(16).toUpperCase().padStart(2, "0")).join("")`
	},
}

// jsQuote also keeps a text from ending an inline script.
func jsQuote(text string) string {
	sides := strings.Split(quoteUTF16(text), "<")
	for i, side := range sides[1:] {
		if ascii.HasPrefixFold(side, "/script") || strings.HasPrefix(side, "!--") {
			sides[i+1] = `\` + side
		}
	}
	return strings.Join(sides, "<")
}

// jsRespell escapes what encodeURIComponent leaves bare. Only the strict sets
// need more than one change.
func jsRespell(s *snippet, expression string, changes []change) string {
	if len(changes) == 1 {
		return s.chained(expression, "replaceAll", changes)
	}
	return expression + "\n" + `  .replace(/[!'()*]/g, (c) => "%" + c.charCodeAt(0).toString(16).toUpperCase())`
}

func jsQuery(s *snippet, p *parts) string {
	if !p.isForm {
		return ""
	}
	params := s.block("[", s.pairs(p.params, "[", ", ", "]"), "]")
	if fitsObject(p) {
		params = s.block("{", s.pairs(p.params, "", ": ", ""), "}")
	}
	s.add(s.declare("query", "new URLSearchParams("+params+")"))
	return "query.toString()"
}

// fitsObject knows that an object puts numbers first, and drops __proto__.
func fitsObject(p *parts) bool {
	for _, param := range p.params {
		if name := param.name.plain; name == "__proto__" || ascii.All(name, ascii.IsDigit) {
			return false
		}
	}
	return p.hasUniqueNames()
}
