package code

import (
	"strings"

	"pratishat/app/internal/percent"
)

var java = language{
	name: "Java", commentMark: "//", plus: " + ", hasCharsets: true,

	quote:       quoteUTF16,
	importLines: func(names []string) string { return eachOnALine("import ", names, ";") },
	declare:     func(name, expression string) string { return "String " + name + " = " + expression + ";" },
	continued:   func(lines []string) string { return strings.Join(lines, "\n    + ") },

	encoder: func(s *snippet, t text, mode *percent.Mode) call {
		s.use("java.net.URLEncoder")
		encoder := call{"URLEncoder.encode(", ", " + javaCharset(s, t) + ")", percent.Form}
		if !isForForms(mode) {
			encoder.after, encoder.mode = encoder.after+`.replace("+", "%20")`, javaComponent
		}
		return encoder
	},
	respell: func(s *snippet, expression string, changes []change) string {
		return s.chained(expression, "replace", changes)
	},
	encodeMatches: func(s *snippet, pattern string, encoder call) string {
		s.use("java.util.regex.Pattern")
		return "Pattern.compile(" + s.quote(pattern) + ").matcher(text)\n    .replaceAll(run -> " + encoder.on("run.group()") + ")"
	},
	escapeAll: func(s *snippet, t text) string {
		s.use("java.util.HexFormat")
		return `HexFormat.of().withPrefix("%").withUpperCase().formatHex(text.getBytes(` + javaCharset(s, t) + "))"
	},
}

var javaComponent = percent.Custom("", "*-._", false)

func javaCharset(s *snippet, t text) string {
	if t.kind == legacyText {
		s.use("java.nio.charset.Charset")
		return "Charset.forName(" + s.quote(s.cs.Name()) + ")"
	}
	s.use("static java.nio.charset.StandardCharsets.UTF_8")
	return "UTF_8"
}
