package diagnose

import (
	"slices"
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
	var places []int
	for i := range s.each(s.whole(), `\`).all {
		if !s.claimed.overlaps(between(i, i+1)) {
			places = append(places, i)
		}
	}
	beforeQuery, _ := slices.BinarySearch(places, max(u.Path.End, 0))
	switch {
	case areEscapes(s.text, places, beforeQuery):
		for _, i := range places {
			s.claim(Warning, between(i, i+1)).say("backslash.escape", s.text[i+1:i+2]).edit("fix.remove-backslash", between(i, i+1), "")
		}
	case beforeQuery == 0:
		checkEscapedBackslash(s)
	case s.login.user.Contains(places[0]) && !strings.Contains(s.text[s.login.user.Start:places[0]], ".") && places[0]+1 < s.login.user.End:
		at := between(places[0], places[0]+1)
		s.claim(Warning, at).say("backslash.login", s.text[s.login.user.Start:places[0]]).edit("fix.escape-backslash", at, "%5C")
	default:
		at := between(places[0], places[beforeQuery-1]+1)
		o := s.flag(Warning, at)
		if reading, refusal := browser.Read(s.text); refusal == browser.Accepted && (u.Is(scheme.Web) || u.Is(scheme.File)) {
			o.say("backslash", reading.Href)
		} else {
			o.say("backslash.path")
		}
		for _, i := range places[:beforeQuery] {
			slash := "/"
			if ascii.At(s.text, i-1) == '/' && i > u.Path.Start || ascii.At(s.text, i-1) == '\\' && i > u.Path.Start+1 {
				slash = ""
			}
			s.claimed.add(between(i, i+1))
			o.edit("fix.to-slash", between(i, i+1), slash).edit("fix.escape-backslash", between(i, i+1), "%5C")
		}
	}
}

// areEscapes reports backslashes that a shell or Markdown would have removed:
// each stands before punctuation, and one is where no value could want it.
func areEscapes(text string, places []int, beforeQuery int) bool {
	isEvident := beforeQuery > 0
	for _, i := range places {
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
