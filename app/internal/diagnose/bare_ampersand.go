package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

var bareAmpersand = rule{"bare-ampersand", links, ascii.MarksOf("&"), checkBareAmpersand}

func checkBareAmpersand(s *subject) {
	if !s.hasFormParams() {
		return
	}
	var owner urlparts.Param // the last whole pair, with what has been joined to it
	for p := range s.url.Pairs(s.url.Query).All {
		at := between(owner.Value.End, p.Name.Start)
		severity, isCut := Note, false
		if owner.HasEquals() && owner.Value.End > owner.Value.Start && !s.claimed.overlaps(between(at.Start, min(at.End+1, p.Value.End))) {
			severity, isCut = judgeAmpersand(s, owner, p)
		}
		if !isCut {
			owner = p
			continue
		}
		s.escapeEach(s.flag(severity, between(owner.Value.Start, p.Value.End)).say("bare-ampersand", s.read(owner.Name), s.read(owner.Value)), "fix.escape-ampersand", at, "&")
		if p.Value.End-owner.Value.Start < 2048 { // so that a long run takes linear time
			owner.Value.End = p.Value.End
		} else {
			owner = p
		}
	}
}

// judgeAmpersand tells the rest of a value from a switch such as &debug.
func judgeAmpersand(s *subject, owner, next urlparts.Param) (severity Severity, isCut bool) {
	if next.HasEquals() && !strings.HasPrefix(s.read(next.Name), " ") {
		return Note, false
	}
	name, head, tail := s.of(owner.Name), s.read(owner.Value), s.read(next.Name)
	isSpaced := strings.HasSuffix(head, " ") && strings.HasPrefix(tail, " ")
	isWords := strings.Contains(strings.TrimSpace(tail), " ") || !wtf8.IsASCII(tail) || strings.ContainsAny(tail, `'"}`)
	isName := ascii.IsUpper(ascii.At(tail, 0)) && ascii.IsUpper(ascii.At(head, strings.LastIndexByte(head, ' ')+1)) && !strings.EqualFold(tail, "wsdl")
	switch {
	case next.HasEquals():
		return Warning, isSpaced && !startsPair(strings.TrimSpace(tail)+"=")
	case isSpaced, isWords, isName, isPasswordName(name), shape.IsFileName(tail) && !shape.IsFileName(head):
		return Warning, true
	}
	return Note, shape.IsTextParam(name)
}
