package code

import (
	"strings"

	"pratishat/app/internal/percent"
)

// C# has no query builder here: the collection of HttpUtility.ParseQueryString
// regroups repeated names, and merges those that differ in letter case.
var cSharp = language{
	name: "C#", commentMark: "//", plus: " + ", hasCharsets: true,

	quote:       quoteUTF16,
	importLines: func(names []string) string { return eachOnALine("using ", names, ";") },
	declare:     func(name, expression string) string { return "var " + name + " = " + expression + ";" },
	continued:   func(lines []string) string { return strings.Join(lines, "\n    + ") },

	encoder: cSharpEncoder,
	respell: func(s *snippet, expression string, changes []change) string {
		return s.chained(expression, "Replace", changes)
	},
	encodeMatches: func(s *snippet, pattern string, encoder call) string {
		s.use("System.Text.RegularExpressions")
		return "Regex.Replace(text, " + s.quote(pattern) + ", run => " + encoder.on("run.Value") + ")"
	},
	escapeAll: func(s *snippet, t text) string {
		s.use("System.Linq")
		return "string.Concat(" + cSharpEncoding(s, t) + `.GetBytes(text).Select(b => $"%{b:X2}"))`
	},
}

var (
	cSharpForm      = percent.Custom("", "!()*-._", true)
	cSharpComponent = percent.Custom("", "!()*-._", false)
)

func cSharpEncoder(s *snippet, t text, mode *percent.Mode) call {
	switch {
	case t.kind == legacyText:
		s.use("System.Web")
		encoder := call{"HttpUtility.UrlEncode(", ", " + cSharpEncoding(s, t) + ")", cSharpForm}
		if !isForForms(mode) {
			encoder.after, encoder.mode = encoder.after+`.Replace("+", "%20")`, cSharpComponent
		}
		return encoder
	case mode == percent.Form:
		s.use("System.Net")
		return call{"WebUtility.UrlEncode(", ")", cSharpForm}
	}
	s.use("System")
	return call{"Uri.EscapeDataString(", ")", percent.Strict}
}

func cSharpEncoding(s *snippet, t text) string {
	s.use("System.Text")
	if t.kind != legacyText {
		return "Encoding.UTF8"
	}
	s.prepare("Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);")
	return "Encoding.GetEncoding(" + s.quote(s.cs.Name()) + ")"
}
