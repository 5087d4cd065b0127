package diagnose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/host"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

var mixedScriptHost = rule{"mixed-script-host", anyText | hostNames, ascii.MarksOf("%-") | ascii.NonASCII, checkMixedScriptHost}

func checkMixedScriptHost(s *subject) {
	at, name := s.host()
	if wtf8.IsASCII(name) && !strings.Contains(name, "%") && !strings.Contains(name, "--") {
		return
	}
	readable, _ := host.ToUnicode(percent.Unescape(name, false))
	if wtf8.IsASCII(readable) {
		return
	}
	for _, label := range host.Labels(readable) {
		if digit := foreignDigitScript(label); digit != "" {
			s.flag(Warning, at).say("mixed-script-host", label, "Latin", digit)
			return
		}
		for _, family := range lookAlikeScripts {
			var found []string
			for _, script := range family {
				if slices.ContainsFunc([]rune(label), func(r rune) bool { return unicode.Is(script.table, r) }) {
					found = append(found, script.name)
				}
			}
			if len(found) > 1 {
				s.flag(Warning, at).say("mixed-script-host", label, found[0], found[1])
				return
			}
		}
	}
}

// Within a family, letters of one script pass for those of another.
var lookAlikeScripts = [][]struct {
	name  string
	table *unicode.RangeTable
}{
	{{"Latin", unicode.Latin}, {"Cyrillic", unicode.Cyrillic}, {"Greek", unicode.Greek},
		{"Armenian", unicode.Armenian}, {"Cherokee", unicode.Cherokee}},
	{{"Devanagari", unicode.Devanagari}, {"Bengali", unicode.Bengali}, {"Gurmukhi", unicode.Gurmukhi},
		{"Gujarati", unicode.Gujarati}},
	{{"Telugu", unicode.Telugu}, {"Kannada", unicode.Kannada}},
	{{"Tamil", unicode.Tamil}, {"Malayalam", unicode.Malayalam}},
}

// foreignDigitScript names the script of a digit that passes for a letter in a Latin label, as ০ does for o.
func foreignDigitScript(label string) string {
	i := strings.IndexFunc(label, func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsDigit(r) })
	if i < 0 || !strings.ContainsFunc(label, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
		return ""
	}
	digit, _ := utf8.DecodeRuneInString(label[i:])
	for _, family := range lookAlikeScripts {
		for _, script := range family {
			if unicode.Is(script.table, digit) {
				return script.name
			}
		}
	}
	return locale.Character(digit)
}
