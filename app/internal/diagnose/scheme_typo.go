package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
)

var schemeTypo = rule{"scheme-typo", links, always, checkSchemeTypo}

func checkSchemeTypo(s *subject) {
	start := 0
	if s.url.Is(scheme.JDBC) {
		start = s.url.Scheme.End + 1
	}
	if quote := ascii.At(s.text, 0); ascii.In(quote, `"'`) {
		checkQuotedBase(s, quote)
	} else if end, meant, found := shape.MistypedScheme(s.text[start:]); found && !s.holes.overlaps(between(start, start+end)) {
		at := between(start, start+end)
		// In https:///images/a.png it is the host that is missing.
		next := s.text[at.End:ascii.Until(s.text, at.End, "/?#")]
		if strings.HasSuffix(s.of(at), ":///") && !strings.ContainsAny(next, ":@") && !shape.IsHostName(next) {
			s.claim(Error, at).say("invalid-url.empty-host", next)
			return
		}
		s.claim(Error, at).say("scheme-typo", s.of(at), meant).edit("fix.scheme", at, meant)
	} else if s.url.Is(scheme.Web) && s.url.Host.Present() {
		checkSecondStart(s)
	} else {
		checkTextBeforeScheme(s)
	}
}

// checkTextBeforeScheme spares a scheme that wraps another, as in git+https: and view-source:https:.
func checkTextBeforeScheme(s *subject) {
	const longestPrefix = 30
	start := secondStart(s.text[:min(len(s.text), 300)], 1)
	prefix := s.text[:max(start, 0)]
	if start < 0 || start > longestPrefix || strings.ContainsAny(prefix, "/?=+") || strings.HasPrefix(prefix, "x-") || prefix == "s" ||
		s.url.Scheme.Present() && s.url.Scheme.End < start && !strings.EqualFold(s.url.Of(s.url.Scheme), "url") {
		return
	}
	s.claim(Error, between(0, start)).say("scheme-typo.prefix", prefix).edit("fix.cut", between(0, start), "")
}

// checkQuotedBase finds "https://a.example"/path, from a setting that kept its quotes.
func checkQuotedBase(s *subject, quote byte) {
	end := ascii.Until(s.text, 1, string(quote))
	if end < len(s.text)-1 && shape.StartsAsLink(s.text[1:end]) {
		s.claim(Error, between(0, end+1)).say("scheme-typo.quotes").
			edit("fix.remove-quotes", between(0, 1), "").edit("fix.remove-quotes", between(end, end+1), "")
	}
}

// checkSecondStart finds a whole link that was joined to a base as if it were a path.
func checkSecondStart(s *subject) {
	u := &s.url
	if path := s.text[u.Host.Start:]; shape.IsWindowsPath(path) {
		s.claim(Error, s.whole()).say("missing-scheme.path").edit("fix.file-url", s.whole(), fileURL(percent.Unescape(path, false)))
		return
	}
	start := secondStart(s.text[:u.Path.End], u.Host.Start+1)
	if start < 0 || strings.ContainsAny(s.text[:start], " \t") {
		checkHostInPath(s)
		return
	}
	end, meant, _ := shape.MistypedScheme(s.text[start:])
	inner := s.text[start+end:]
	base := strings.TrimSuffix(s.text[u.Host.Start:start], "/")
	isGlued := start < u.Path.Start || ascii.IsAlnum(s.text[start-1]) && strings.HasPrefix(inner, u.Of(u.Host))
	isRepeated := strings.HasPrefix(inner+"/", base+"/")
	lostItsColon := !strings.Contains(s.text[start:start+end], ":")
	at := between(0, start+end)
	if isGlued || isRepeated || lostItsColon {
		s.claim(Error, at).say("scheme-typo.joined", s.text[:start]).edit("fix.drop-base", at, meant)
	} else { // archives and image proxies are called so
		s.flag(Note, between(start, start+end)).say("scheme-typo.inside", s.text[:start]).edit("fix.drop-base", at, meant)
	}
}

// checkHostInPath finds a link without a scheme, which a page took for one of its own paths.
func checkHostInPath(s *subject) {
	u := &s.url
	if i := strings.Index(u.Of(u.Path), "/www."); i >= 0 && shape.HasBareHost(s.text[u.Path.Start+i+1:]) {
		base := between(u.Host.Start, u.Path.Start+i+1)
		s.flag(Note, base).say("scheme-typo.inside", s.text[:base.End]).edit("fix.drop-base", base, "")
	}
}

// secondStart is the offset of the next http:// or its like from i on, or -1.
func secondStart(text string, i int) int {
	for ; i < len(text); i++ {
		n := strings.Index(text[i:], "http")
		if n < 0 {
			break
		}
		i += n
		end, _, _ := shape.MistypedScheme(text[i:min(len(text), i+300)])
		separator := strings.TrimLeft(text[i:i+end], "htps")
		if len(separator) >= 2 && shape.IsHostName(text[i+end:ascii.Skip(text, i+end, shape.IsHostByte)]) {
			return i
		}
	}
	return -1
}
