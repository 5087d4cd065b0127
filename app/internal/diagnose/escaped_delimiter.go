package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
)

var escapedDelimiter = rule{"escaped-delimiter", links, ascii.MarksOf("%"), checkEscapedDelimiter}

const delimiters = ":/?#[]@&=+,;$" + percent.SignatureChars

func checkEscapedDelimiter(s *subject) {
	u := &s.url
	if length := shape.EscapedSchemeLength(s.text); length > 0 {
		if strings.ContainsAny(s.text[length:], "/?") {
			s.restore(between(0, length), delimiters+"%", "escaped-delimiter.link")
		} else {
			s.restore(s.whole(), delimiters+"%", "escaped-delimiter.link")
		}
		return
	}
	if !strings.Contains(s.text, "%") || !s.hasFormParams() {
		return
	}
	if u.Is(scheme.Web) && u.Host.Present() {
		s.restore(between(u.Host.Start, u.Path.Start), "/:[]?#", "escaped-delimiter.host")
	}
	checkEscapedQuery(s)
	for p := range u.Pairs(u.Query).All {
		if !p.HasEquals() {
			checkEscapedPairs(s, p.Name)
		} else {
			checkEscapedSeparator(s, p)
		}
	}
}

// restore unescapes the chars within a span, if it has escapes of them. A %25
// counts only as the start of another escape.
func (s *subject) restore(within span, chars, message string) {
	var o occurrence
	for at := range s.escapesOf(within, chars).all {
		char := percent.Unescape(s.of(at), false)
		if _, isOuter := percent.At("%"+s.text[at.End:min(len(s.text), at.End+2)], 0); char == "%" && !isOuter {
			continue
		}
		if o.group == nil {
			o = s.claim(Warning, within).say(message, s.of(at), char)
		}
		o.edit("fix.restore-delimiters", at, char)
	}
}

// checkEscapedQuery finds a ? or a # that was escaped along with the path.
func checkEscapedQuery(s *subject) {
	path := s.url.Path
	for at := range s.escapesOf(path, "?#").all {
		before, after := s.text[path.Start:at.Start], s.text[at.End:path.End]
		segment := percent.Unescape(before[strings.LastIndexByte(before, '/')+1:], false)
		isQuery := s.text[at.Start+1] == '3'
		switch {
		case strings.Contains(segment, "/") || strings.Contains(before, "://"): // a link that is a value in the path
		case isQuery && startsEscapedPair(after):
			s.restore(between(at.Start, path.End), "?=&#", "escaped-delimiter.query")
		case !isQuery && !s.url.Fragment.Present() && after != "" && !shape.IsPageName(after) && (shape.IsPageName(segment) || segment == "" && ascii.In(after[0], "/!")):
			s.restore(at, "#", "escaped-delimiter.fragment")
		case !isQuery && !s.url.Fragment.Present() && ascii.All(after, ascii.IsName) && !shape.IsPageName(after):
			s.flag(Note, at).say("escaped-delimiter.fragment", s.of(at), "#").edit("fix.restore-delimiters", at, "#")
		}
		return
	}
}

// checkEscapedPairs finds name%3Dvalue, which a server takes for a name alone.
func checkEscapedPairs(s *subject, typed span) {
	decoded := percent.Unescape(s.of(typed), false)
	n := pairNameLength(decoded)
	if n == 0 || strings.Trim(decoded[n:], "=") == "" || s.claimed.overlaps(typed) { // else base64 and its padding
		return
	}
	o := s.claim(Warning, typed).say("escaped-delimiter.pair", s.of(typed))
	// A link or a query in the value keeps its own separators.
	_, isNested := urlparts.Nested(decoded[n+1 : ascii.Until(decoded, n, "&")])
	wantsEquals := true
	for at := range s.escapesOf(typed, "=&").all {
		switch char := percent.Unescape(s.of(at), false); {
		case char == "=" && wantsEquals, char == "&" && !isNested && startsEscapedPair(s.text[at.End:typed.End]):
			o.edit("fix.restore-delimiters", at, char)
			wantsEquals = char == "&"
		}
	}
}

// checkEscapedSeparator finds a=1%26b=2, in which one value has swallowed the parameters after it.
func checkEscapedSeparator(s *subject, p urlparts.Param) {
	var o occurrence
	for at := range s.escapesOf(p.Value, "&").all {
		head, rest := s.text[p.Value.Start:at.Start], s.text[at.End:p.Value.End]
		if !startsEscapedPair(rest) || o.group == nil && !ascii.All(head, ascii.IsName) {
			return
		}
		if o.group == nil {
			// Where the = is escaped too, the value may be meant as it reads.
			severity := Warning
			if !startsPair(rest) && (shape.IsTextParam(s.of(p.Name)) || isPasswordName(s.of(p.Name)) || strings.EqualFold(s.of(p.Name), "state")) {
				severity = Note
			}
			o = s.flag(severity, p.Value).say("escaped-delimiter.separator", s.of(p.Name))
		}
		o.edit("fix.restore-delimiters", at, "&")
		if equals := strings.Index(strings.ToUpper(rest[:min(len(rest), 120)]), "%3D"); equals >= 0 && !startsPair(rest) {
			o.edit("fix.restore-delimiters", between(at.End+equals, at.End+equals+3), "=")
		}
	}
}
