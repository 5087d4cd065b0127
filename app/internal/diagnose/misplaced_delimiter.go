package diagnose

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
)

var misplacedDelimiter = rule{"misplaced-delimiter", links, always, checkMisplacedDelimiter}

func checkMisplacedDelimiter(s *subject) {
	if !s.hasFormParams() || isWrappedAsIs(&s.url) {
		return
	}
	checkAmpersandInPath(s)
	checkSecondQuestionMark(s)
	checkQueryInFragment(s)
	checkQuestionMarkInName(s)
	checkDoubleSlash(s)
}

func checkAmpersandInPath(s *subject) {
	u := &s.url
	at, found := s.first(u.Path, "&")
	if !found || !startsPair(s.text[at.End:u.Path.End]) || s.claimed.overlaps(at) {
		return
	}
	// A path such as /q=tea&page=2 has a syntax of its own, and iOS wants sms:number&body=.
	segment := s.text[u.Path.Start+strings.LastIndexByte(s.text[u.Path.Start:at.Start], '/')+1 : at.Start]
	severity := Warning
	if strings.Contains(segment, "=") || u.Is(scheme.Message) {
		severity = Note
	}
	o := s.flag(severity, between(at.Start, max(u.Path.End, u.Query.Start))).say("misplaced-delimiter.no-query").edit("fix.start-query", at, "?")
	if u.Query.Present() {
		o.edit("fix.start-query", between(u.Path.End, u.Query.Start), "&")
	}
}

func checkSecondQuestionMark(s *subject) {
	if !strings.Contains(s.url.Of(s.url.Query), "?") {
		return
	}
	for p := range s.url.Pairs(s.url.Query).All {
		if bareURLStart(s.of(p.Value)) >= 0 {
			if strings.Contains(s.of(p.Value), "?") {
				return // all that follows is for nested-url
			}
			continue
		}
		slashInName, slashInValue := ascii.Until(s.text[:p.Value.End], p.Name.Start, "/"), ascii.Until(s.text[:p.Value.End], p.Value.Start, "/")
		for i := range s.each(p.Span(), "?").all {
			at := between(i, i+1)
			if !startsPair(s.text[at.End:p.Value.End]) || s.claimed.overlaps(at) {
				continue
			}
			severity, mended := Warning, "&"
			value, slash := s.text[p.Name.Start:i], slashInName
			if i > p.Value.Start {
				value, slash = s.text[p.Value.Start:i], slashInValue
			}
			if i == p.Name.Start {
				mended = ""
			} else if slash < i-1 && !isBase64(value) { // it may be a path with its own query
				severity = Note
			}
			s.claim(severity, at).say("misplaced-delimiter.second").edit("fix.join-query", at, mended).edit("fix.escape-question", at, "%3F")
		}
	}
}

// Apps use these as routes without a slash.
var routeNames = ascii.WordsOf(`inbox search home login signin app dashboard view edit list page pages index main map`)

func checkQueryInFragment(s *subject) {
	u := &s.url
	mark, found := s.first(u.Fragment, "?&")
	if !found || !startsPair(s.text[mark.End:]) || s.claimed.overlaps(u.Fragment) {
		return
	}
	anchor, params := s.text[u.Fragment.Start:mark.Start], s.text[mark.End:]
	isTracking := isTrackingName(params[:pairNameLength(params)])
	isAnchor := ascii.All(anchor, func(c byte) bool { return ascii.IsName(c) || c == '%' || c >= utf8.RuneSelf })
	if !isAnchor || cutByFragment(u) != "" || s.text[mark.Start] == '&' && !isTracking {
		return
	}
	severity := Warning
	if routeNames.Has(anchor) && !isTracking {
		severity = Note
	}
	start := "?"
	if u.Query.Present() {
		start = "&"
	}
	if u.Of(u.Query) == "" && u.Query.Present() {
		start = ""
	}
	at := between(u.Fragment.Start-1, len(s.text))
	s.flag(severity, at).say("misplaced-delimiter.fragment", params).edit("fix.move-query", at, start+params+"#"+anchor)
}

// checkQuestionMarkInName finds /songs/why?.mp3.
func checkQuestionMarkInName(s *subject) {
	u := &s.url
	query, path := u.Of(u.Query), u.Of(u.Path)
	isRestOfName := shape.IsFileName(query) && !strings.ContainsAny(query, "=?/") && (ascii.In(query[0], ". _") || strings.HasPrefix(query, "%20"))
	if isRestOfName && path != "" && !strings.HasSuffix(path, "/") && !shape.IsPageName(path) {
		at := between(u.Path.End, u.Query.Start)
		s.flag(Warning, between(at.Start, u.Query.End)).say("misplaced-delimiter.name", query).edit("fix.escape-question", at, "%3F")
	}
}

// checkDoubleSlash finds a base that ends in a slash, joined to a path that starts with one.
func checkDoubleSlash(s *subject) {
	u := &s.url
	if !u.Is(scheme.Web) || !u.Host.Present() || !strings.Contains(u.Of(u.Path), "//") || strings.Contains(u.Of(u.Path), ":/") {
		return
	}
	// Web servers merge the slashes, and the routers of APIs do not.
	severity, path := Note, u.Of(u.Path)
	if strings.Contains(path, "/api/") || strings.Contains(path, "/v1/") || strings.Contains(path, "/v2/") || strings.HasSuffix(path, ".git") ||
		strings.HasPrefix(u.Of(u.Host), "api.") || u.Port.Present() || s.link.Argument() != nil {
		severity = Warning
	}
	for run := range runsOf(path, "/").all {
		at := between(u.Path.Start+run.Start, u.Path.Start+run.End)
		if at.End-at.Start > 1 && !s.claimed.overlaps(at) {
			s.flag(severity, at).say("misplaced-delimiter.slashes").edit("fix.one-slash", at, "/")
		}
	}
}
