package code

import (
	"slices"
	"strings"

	"pratishat/app/internal/percent"
)

var golang = language{
	name: "Go", commentMark: "//", indent: "\t", plus: " + ",

	quote:       quoteCodePoints,
	importLines: func(names []string) string { return eachOnALine(`import "`, names, `"`) },
	declare:     func(name, expression string) string { return name + " := " + expression },
	continued:   func(lines []string) string { return strings.Join(lines, " +\n\t") },

	encoder:      goEncoder,
	declareQuery: goQuery,
	respell: func(s *snippet, expression string, changes []change) string {
		s.use("strings")
		for _, c := range changes {
			expression = "strings.ReplaceAll(" + expression + ", " + s.quote(c.from) + ", " + s.quote(c.to) + ")"
		}
		return expression
	},
	encodeMatches: func(s *snippet, pattern string, encoder call) string {
		s.use("regexp")
		s.add(goHelper(encoder))
		return "regexp.MustCompile(" + s.quote(pattern) + ").ReplaceAllStringFunc(text, escape)"
	},
	escapeAll: func(s *snippet, _ text) string {
		s.use("fmt", "strings")
		s.add("var escaped strings.Builder\nfor _, b := range []byte(text) {\n\tfmt.Fprintf(&escaped, \"%%%02X\", b)\n}")
		return "escaped.String()"
	},
}

func goEncoder(s *snippet, t text, mode *percent.Mode) call {
	s.use("net/url")
	switch {
	case isForForms(mode):
		return call{"url.QueryEscape(", ")", inForm}
	case mode == inSegment && !strings.ContainsAny(t.plain, "$&+:=@"): // PathEscape leaves these bare
		return call{"url.PathEscape(", ")", mode}
	}
	s.use("strings")
	strict := call{"strings.ReplaceAll(url.QueryEscape(", `), "+", "%20")`, percent.Strict}
	if mode != inSegment && mode != inQuery {
		return strict
	}
	s.prepare(goHelper(strict))
	return call{"escape(", ")", percent.Strict}
}

func goHelper(encoder call) string {
	return "escape := func(s string) string { return " + encoder.on("s") + " }"
}

// goQuery uses url.Values only where its sorting changes nothing.
func goQuery(s *snippet, p *parts) string {
	byName := func(a, b param) int { return strings.Compare(a.name.plain, b.name.plain) }
	if !p.isForm || !slices.IsSortedFunc(p.params, byName) {
		return ""
	}
	s.use("net/url")
	s.add("query := url.Values{}")
	for _, statement := range s.pairs(p.params, "query.Add(", ", ", ")") {
		s.add(statement)
	}
	return "query.Encode()"
}
