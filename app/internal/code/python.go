package code

import (
	"strings"

	"pratishat/app/internal/percent"
)

var python = language{
	name: "Python", commentMark: "#", indent: "    ", plus: " + ", hasCharsets: true,

	quote:       quoteCodePoints,
	importLines: func(names []string) string { return "from urllib.parse import " + strings.Join(names, ", ") },
	declare:     func(name, expression string) string { return name + " = " + expression },
	continued:   func(lines []string) string { return "(\n    " + strings.Join(lines, "\n    + ") + "\n)" },

	encoder:      pythonEncoder,
	declareQuery: pythonQuery,
	respell: func(s *snippet, expression string, changes []change) string {
		return s.chained(expression, "replace", changes)
	},
	escapeAll: func(s *snippet, t text) string {
		encoding := ""
		if t.kind == legacyText {
			encoding = s.quote(s.cs.Name())
		}
		return `"".join(f"%{byte:02X}" for byte in text.encode(` + encoding + "))"
	},
}

// pythonEncoder can keep any punctuation, so Python needs no encodeMatches.
func pythonEncoder(s *snippet, t text, mode *percent.Mode) call {
	function, safe, options := "quote", keptPunctuation(mode), ""
	if isForForms(mode) {
		function = "quote_plus"
	}
	if safe != "" || function == "quote" {
		options = ", safe=" + s.quote(safe)
	}
	if t.kind == legacyText {
		options += ", encoding=" + s.quote(s.cs.Name())
	}
	s.use(function)
	if mode == percent.Form {
		mode = pythonForm
	}
	return call{function + "(", options + ")", mode}
}

var pythonForm = percent.Custom("", "*-._~", true)

func pythonQuery(s *snippet, p *parts) string {
	options := ""
	if p.keepsAt {
		if strings.Contains(p.url.Of(p.url.Query), "%40") { // safe would leave this one bare too
			return ""
		}
		options = `, safe="@"`
	}
	if !p.isForm {
		s.use("quote")
		options += ", quote_via=quote"
	}
	params := s.block("[", s.pairs(p.params, "(", ", ", ")"), "]")
	if p.hasUniqueNames() {
		params = s.block("{", s.pairs(p.params, "", ": ", ""), "}")
	}
	s.add(s.declare("params", params))
	s.use("urlencode")
	return "urlencode(params" + options + ")"
}
