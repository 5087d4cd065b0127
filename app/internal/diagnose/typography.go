package diagnose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
)

var typography = rule{"typography", links, ascii.NonASCII, checkTypography}

var wideDelimiters = map[rune]string{'？': "?", '＆': "&", '＝': "=", '：': ":", '／': "/"}

const (
	curlyQuotes = "“”„‘’"
	dashes      = "‐‑–—−"
)

var straighten = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")

func checkTypography(s *subject) {
	text := s.plain.Text
	if !s.hasFormParams() {
		return
	}
	judged := 0 // one look at a value serves all its quotes
	for i, r := range text {
		if !isTypographic(r) {
			continue
		}
		at := s.plain.Source(between(i, i+utf8.RuneLen(r)))
		if s.claimed.overlaps(at) {
			continue
		}
		rest := s.text[at.End:]
		switch name := source.ReferenceName(r); {
		case name != "" && s.url.Query.Contains(at.Start) && startsPair(name+rest[:min(len(rest), 80)]) && s.isAfterAValue(at.Start):
			s.claim(Warning, at).say("typography.entity", string(r), "&"+name).edit("fix.restore-characters", at, "&"+name)
		case wideDelimiters[r] != "" && s.isMeantAsDelimiter(r, at):
			s.claim(Warning, at).say("typography", string(r), wideDelimiters[r]).edit("fix.restore-characters", at, wideDelimiters[r])
		case strings.ContainsRune(curlyQuotes, r):
			if at.Start >= judged {
				judged = checkCurlyQuote(s, r, at)
			}
		case strings.ContainsRune(dashes, r):
			checkDash(s, r, at)
		}
	}
}

func isTypographic(r rune) bool {
	if r < utf8.RuneSelf || 0x100 <= r && r < 0x2000 { // the alphabets
		return false
	}
	return source.ReferenceName(r) != "" || wideDelimiters[r] != "" || strings.ContainsRune(curlyQuotes+dashes, r)
}

func (s *subject) isAfterAValue(i int) bool {
	p, found := s.paramAt(i)
	return !found || i >= p.Value.Start
}

func (s *subject) isMeantAsDelimiter(r rune, at span) bool {
	rest := strings.ReplaceAll(s.text[at.End:min(len(s.text), at.End+80)], "＝", "=")
	switch r {
	case '？':
		return s.url.Path.Contains(at.Start) && startsPair(rest)
	case '＆':
		return s.url.Query.Contains(at.Start) && startsPair(rest)
	case '＝':
		p, found := s.paramAt(at.Start)
		return found && p.Name.Contains(at.Start) && ascii.All(s.text[p.Name.Start:at.Start], ascii.IsName)
	}
	return at.Start <= len("https：/") && strings.HasPrefix(s.text, "http")
}

// checkCurlyQuote warns where a program reads the quotes: in JSON, in a filter, and around a command's argument.
// It returns the end of the value that it has judged.
func checkCurlyQuote(s *subject, r rune, at span) (judged int) {
	p, isInParam := s.paramAt(at.Start)
	if !isInParam || !p.Value.Contains(at.Start) {
		return 0
	}
	value := s.read(p.Value)
	isCode := strings.ContainsAny(value[:1], "[{(") || strings.Contains(value, " eq ") || strings.Contains(value, "=“") || strings.Contains(value, "=‘") ||
		strings.Contains(value, "(‘") || strings.Contains(value, ",‘")
	if isCode && !strings.ContainsAny(value, `"'`) { // beside straight ones, they are content
		s.claim(Warning, p.Value).say("typography", string(r), straighten.Replace(string(r))).
			edit("fix.restore-characters", p.Value, percent.Component.Encode(straighten.Replace(value), s.Charset))
	}
	return p.Value.End
}

// checkDash warns in a host and inside a token. Titles have dashes of their own.
func checkDash(s *subject, r rune, at span) {
	const reach = 200
	word := s.text[ascii.SkipBack(s.text[:at.Start], at.Start, ascii.IsName):at.Start] + s.text[at.End:ascii.Skip(s.text[:min(len(s.text), at.End+reach)], at.End, ascii.IsName)]
	isToken := len(word) >= 16 && (looksRandom(word) || ascii.All(strings.ReplaceAll(word, "-", ""), percent.IsHex))
	severity := Note
	if s.url.Host.Contains(at.Start) || isToken {
		severity = Warning
	} else if s.text[at.Start] == '%' || !ascii.IsAlnum(ascii.At(s.text, at.Start-1)) {
		return
	}
	hyphens := []string{"-", "--"}
	if r == '—' || strings.HasSuffix(s.text[:at.Start], "xn") {
		slices.Reverse(hyphens)
	}
	s.claim(severity, at).say("typography", string(r), hyphens[0]).edit("fix.restore-characters", at, hyphens[0]).write(at, hyphens[1])
}
