package diagnose

import (
	"strings"
	"unicode"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
)

var repeatedPart = rule{"repeated-part", links, always, checkRepeatedPart}

// checkRepeatedPart finds what both a base and the piece joined to it supplied.
func checkRepeatedPart(s *subject) {
	u := &s.url
	if !u.Is(scheme.Web) && u.Scheme.Present() || s.claimed.overlaps(s.authority()) {
		return
	}
	flag := func(severity Severity, at span) {
		if !s.claimed.overlaps(at) {
			s.claim(severity, at).say("repeated-part", strings.Trim(s.of(at), "/")).edit("fix.remove-repeat", at, "")
		}
	}
	name, path := u.Of(u.Host), u.Of(u.Path)
	if name != "" && path != "" && path[0] == '/' && startsWithSegments(path[1:], name) {
		flag(Warning, between(u.Path.Start, u.Path.Start+1+len(name)))
	} else if remote, isGit := strings.CutPrefix(path, "/git@"); isGit && name != "" && strings.HasPrefix(remote, name+":") {
		flag(Warning, between(u.Path.Start+1, u.Path.Start+len("/git@:")+len(name)))
	} else if at, severity, found := repeatedSegments(path); found {
		flag(severity, between(u.Path.Start+at.Start, u.Path.Start+at.End))
	}
	if extension := "." + shape.Extension(path); strings.HasSuffix(path, extension+extension) && (shape.IsPageName(path) || extension == ".git") {
		severity := Note // uploads are often stored so
		if extension == ".git" || extension == ".html" {
			severity = Warning
		}
		flag(severity, between(u.Path.End-len(extension), u.Path.End))
	}
	for i, part := range [...]span{u.Query, u.Fragment} {
		if first, second, found := strings.Cut(u.Of(part), "?#"[i:i+1]); found && first == second && first != "" {
			flag(Warning, between(part.Start+len(first), part.End))
		}
	}
}

// repeatedSegments finds the second of two equal runs of segments near the start of a path.
func repeatedSegments(path string) (at span, severity Severity, found bool) {
	const reach, longestRun = 8, 4
	starts := make([]int, 0, reach+2*longestRun+1)
	for i := 0; i < len(path) && len(starts) <= reach+2*longestRun; i = ascii.Until(path, i+1, "/") {
		starts = append(starts, i)
	}
	for i, start := range starts[:min(len(starts), reach)] {
		for length := longestRun; length > 0; length-- {
			if i+length >= len(starts) {
				continue
			}
			run := path[start:starts[i+length]]
			if !startsWithSegments(path[start+len(run):], run) || !strings.ContainsFunc(run, unicode.IsLetter) {
				continue
			}
			at = between(start+len(run), start+2*len(run))
			isVersion := len(run) == 3 && run[1] == 'v' && ascii.IsDigit(run[2])
			if run == "/api" || isVersion || length > 1 && (strings.Contains(run, "/api") || len(run) > 12) {
				return at, Warning, true
			}
			return at, Note, true // as in a project that has its owner's name
		}
	}
	return at, Note, false
}

func startsWithSegments(path, segments string) bool {
	return strings.HasPrefix(path, segments) && (len(path) == len(segments) || path[len(segments)] == '/')
}
