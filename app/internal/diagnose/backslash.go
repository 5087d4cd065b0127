package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/browser"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
)

var backslash = rule{"backslash", links, ascii.MarksOf(`\`), checkBackslash}

func checkBackslash(s *subject) {
	u := &s.url
	if u.Scheme.Present() && !u.Is(scheme.Web) && !u.Is(scheme.File) && !u.Host.Present() || u.Is(scheme.Connection) {
		return
	}
	var inPath span // from the first to the last before the query
	for i := range s.freeBackslashes {
		if i >= u.Path.End {
			break
		}
		if inPath.End == 0 {
			inPath.Start = i
		}
		inPath.End = i + 1
	}
	switch first := inPath.Start; {
	case s.areEscapes(inPath.End > 0):
		for i := range s.freeBackslashes {
			s.claim(Warning, between(i, i+1)).say("backslash.escape", s.text[i+1:i+2]).edit("fix.remove-backslash", between(i, i+1), "")
		}
	case inPath.End == 0:
		checkEscapedBackslash(s)
	case s.login.user.Contains(first) && !strings.Contains(s.text[s.login.user.Start:first], ".") && first+1 < s.login.user.End:
		at := between(first, first+1)
		s.claim(Warning, at).say("backslash.login", s.text[s.login.user.Start:first]).edit("fix.escape-backslash", at, "%5C")
	default:
		flagBackslashesInPath(s, inPath)
	}
}

// freeBackslashes yields the offsets of those that no finding accounts for.
func (s *subject) freeBackslashes(yield func(int) bool) {
	for i := range s.each(s.whole(), `\`).all {
		if !s.claimed.has(i) && !yield(i) {
			return
		}
	}
}

func flagBackslashesInPath(s *subject, at span) {
	u := &s.url
	o := s.flag(Warning, at)
	if reading, refusal := browser.Read(s.text); refusal == browser.Accepted && (u.Is(scheme.Web) || u.Is(scheme.File)) {
		o.say("backslash", reading.Href)
	} else {
		o.say("backslash.path")
	}
	for i := range s.freeBackslashes {
		if i >= at.End {
			return
		}
		slash := "/"
		if ascii.At(s.text, i-1) == '/' && i > u.Path.Start || ascii.At(s.text, i-1) == '\\' && i > u.Path.Start+1 {
			slash = ""
		}
		s.claimed.add(between(i, i+1))
		o.edit("fix.to-slash", between(i, i+1), slash).edit("fix.escape-backslash", between(i, i+1), "%5C")
	}
}

// areEscapes reports backslashes that a shell or Markdown would have removed:
// each stands before punctuation, and one is where no value could want it.
func (s *subject) areEscapes(isAnyBeforeQuery bool) bool {
	text, isEvident := s.text, isAnyBeforeQuery
	for i := range s.freeBackslashes {
		if !ascii.In(ascii.At(text, i+1), "?=&_#()~*!-. ") || text[i+1] == '.' && ascii.In(ascii.At(text, i+2), `.\`) {
			return false
		}
		isEvident = isEvident || text[i+1] == '&' && startsPair(strings.ReplaceAll(text[i+2:min(len(text), i+80)], `\`, ""))
	}
	return isEvident
}

// checkEscapedBackslash finds a Windows path that was escaped into a link.
func checkEscapedBackslash(s *subject) {
	path := s.url.Of(s.url.Path)
	severity := Note
	if shape.IsPageName(path) {
		severity = Warning
	}
	var o occurrence
	for at := range s.escapesOf(s.url.Path, `\`).all {
		if o.group == nil {
			o = s.flag(severity, between(at.Start, s.url.Path.End)).say("backslash.path")
		}
		slash := "/"
		if s.text[max(at.Start-1, 0)] == '/' {
			slash = ""
		}
		o.edit("fix.to-slash", at, slash)
	}
}
