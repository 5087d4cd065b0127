package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
)

// checkLostPlus finds a space that was a + until something read the value by a form's rules.
func checkLostPlus(s *subject) {
	if !strings.Contains(s.plain.Text, " ") {
		return
	}
	for p := range s.params {
		value := percent.Unescape(s.of(p.Value), false)
		if !strings.Contains(value, " ") || s.claimed.overlaps(p.Value) || !wasPlus(squashed(s.of(p.Name)), value) {
			continue
		}
		o := s.claim(Warning, p.Value).say("plus-sign.lost", value, strings.ReplaceAll(value, " ", "+"))
		for i := range s.each(p.Value, " +%").all {
			if s.text[i] != '%' {
				o.edit("fix.restore-plus", between(i, i+1), "%2B")
			} else if strings.HasPrefix(s.text[i:], "%20") {
				o.edit("fix.restore-plus", between(i, i+3), "%2B")
			}
		}
	}
}

func wasPlus(name, value string) bool {
	meant, spaces := strings.ReplaceAll(value, " ", "+"), strings.Count(value, " ")
	_, zone, _ := strings.Cut(value, " ")
	for address := range emailSearch(meant).all {
		return spaces == 1 && address == between(0, len(meant)) && value[0] != ' ' && !strings.Contains(value, " @") && !shape.IsTextParam(name)
	}
	switch {
	case ascii.HasAnySuffix(name, "phone", "mobile", "tel", "number", "to", "from") && value[0] == ' ':
		return len(zone) >= 8 && ascii.All(zone, ascii.IsDigit)
	case len(value) >= 19 && value[4] == '-' && value[10] == 'T':
		return spaces == 1 && len(zone) <= len("05:30") && hasUTCOffset(meant)
	}
	return len(value) >= 20 && spaces*12 <= len(value) && isBase64(meant) && looksRandom(meant) && !shape.IsTextParam(name)
}
