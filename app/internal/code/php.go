package code

import (
	"fmt"
	"strings"

	"pratishat/app/internal/percent"
)

var php = language{
	name: "PHP", commentMark: "//", indent: "    ", plus: " . ", variable: "$", hasCharsets: true,

	quote:     phpQuote,
	declare:   func(name, expression string) string { return "$" + name + " = " + expression + ";" },
	continued: func(lines []string) string { return strings.Join(lines, "\n    . ") },

	encoder: func(s *snippet, t text, mode *percent.Mode) call {
		bytes := phpBytes(s, t)
		if isForForms(mode) {
			return call{"urlencode(" + bytes.before, bytes.after + ")", phpForm}
		}
		return call{"rawurlencode(" + bytes.before, bytes.after + ")", percent.Strict}
	},
	declareQuery: phpQuery,
	respell: func(s *snippet, expression string, changes []change) string {
		for _, c := range changes {
			expression = "str_replace(" + s.quote(c.from) + ", " + s.quote(c.to) + ", " + expression + ")"
		}
		return expression
	},
	encodeMatches: func(s *snippet, pattern string, encoder call) string {
		return "preg_replace_callback(" + s.quote("/"+pattern+"/") + ", fn($run) => " + encoder.on("$run[0]") + ", $text)"
	},
	escapeAll: func(s *snippet, t text) string {
		return "preg_replace('/../', '%$0', strtoupper(bin2hex(" + phpBytes(s, t).on("$text") + ")))"
	},
}

var phpForm = percent.Custom("", "-._", true)

// phpQuote prefers single quotes, in which a $ is only a $.
func phpQuote(text string) string {
	if strings.ContainsAny(text, `'\`) || strings.ContainsFunc(text, isHidden) {
		return doubleQuoted(text, `"\$`, func(r rune) string { return fmt.Sprintf(`\u{%X}`, r) })
	}
	return "'" + text + "'"
}

func phpBytes(s *snippet, t text) call {
	if t.kind == legacyText {
		return call{before: "iconv('UTF-8', " + s.quote(s.cs.Name()) + ", ", after: ")"}
	}
	return call{}
}

func phpQuery(s *snippet, p *parts) string {
	if p.keepsAt || !p.hasUniqueNames() {
		return ""
	}
	s.add(s.declare("params", s.block("[", s.pairs(p.params, "", " => ", ""), "]")))
	if p.isForm {
		return "http_build_query($params)"
	}
	return "http_build_query($params, '', '&', PHP_QUERY_RFC3986)"
}
