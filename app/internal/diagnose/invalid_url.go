package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/browser"
	"pratishat/app/internal/host"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

var invalidURL = rule{"invalid-url", links, always, checkInvalidURL}

var refusalMessages = map[browser.Refusal]string{
	browser.NoHost: "invalid-url.no-host", browser.BadDomain: "invalid-url.host", browser.BadIPv4: "invalid-url.ipv4",
	browser.BadIPv6: "invalid-url.ipv6", browser.PortNotANumber: "invalid-url.port", browser.PortTooHigh: "invalid-url.port-range",
}

func checkInvalidURL(s *subject) {
	u := &s.url
	if u.Is(scheme.JDBC) {
		offset := u.Scheme.End + 1
		inner, _ := splitAsMeant(s.text[offset:])
		checkServers(s, &inner, offset)
		return
	}
	if u.Is(scheme.Connection) {
		checkServers(s, u, 0)
		return
	}
	checkInnerLinks(s)
	server := between(0, 0)
	if u.Host.Present() {
		server = between(u.Host.Start, u.Path.Start)
	}
	// Another finding may already say why, or the host may be yet to come.
	if s.holes.overlaps(server) || s.claimed.overlaps(between(0, max(server.Start, 1))) || strings.Contains(s.of(server), `\`) && u.Is(scheme.Web) && !strings.Contains(s.of(server), `"`) ||
		s.claimed.overlaps(server) && strings.Contains(s.of(server), "%") {
		return
	}
	name, refusal := s.report.hostInBrowser(refusablePart(u))
	var o occurrence
	switch key := refusalMessages[refusal]; {
	case key != "" && !u.Host.Present():
		s.flag(Error, s.whole()).say(key, s.text, "")
		return
	case key != "":
		o = flagRefusal(s, refusal, server)
	case refusal == browser.NoScheme && hasBadScheme(s.text):
		at := between(0, strings.Index(s.text, "://"))
		s.claim(Error, at).say("invalid-url.scheme", s.of(at))
		return
	case u.Is(scheme.Web) && !u.Host.Present() && isNoDNSName(name):
		s.flag(Warning, between(0, u.Scheme.End+1)).say("invalid-url.dns", name)
		return
	case u.Is(scheme.Web) && isNoDNSName(u.Of(u.Host)):
		o = s.claim(Warning, server).say("invalid-url.dns", u.Of(u.Host))
	case u.Is(scheme.Web) && u.Host.Present() && refusal == browser.Accepted:
		checkAcceptedServer(s, server)
		return
	default:
		return
	}
	for _, mended := range mendedServers(s.of(server)) {
		if isSound(u.Of(u.Scheme), mended) {
			o.write(server, mended)
		}
	}
}

// A browserVerdict is kept from one link to the next, since those of a list mostly share their server.
type browserVerdict struct {
	link    string
	host    string
	refusal browser.Refusal
}

func (r *Report) hostInBrowser(link string) (string, browser.Refusal) {
	if last := &r.lastVerdict; last.link != link || link == "" {
		last.link = link
		last.host, last.refusal = browser.Host(link)
	}
	return r.lastVerdict.host, r.lastVerdict.refusal
}

// refusablePart spares the slow parser the path, which cannot make it refuse a link that has a host.
func refusablePart(u *urlparts.URL) string {
	if u.Is(scheme.Web) && strings.Trim(u.Of(u.Host), "\t\r\n\\") != "" && ascii.At(u.Text, u.Path.Start) == '/' {
		return u.Text[:u.Path.Start+1]
	}
	return u.Text
}

func flagRefusal(s *subject, refusal browser.Refusal, server span) occurrence {
	u, severity, key := &s.url, Error, refusalMessages[refusal]
	if strings.EqualFold(u.Of(u.Scheme), "git+ssh") || refusal == browser.BadIPv6 && strings.Contains(s.of(server), "%25") { // npm reads host:path, and curl a zone
		severity = Note
	}
	if strings.Count(s.of(server), ":") > 1 && len(withBrackets(s.of(server))) > 0 {
		key = "invalid-url.brackets"
	}
	o := s.flag(severity, server)
	if !strings.HasPrefix(s.of(server), "[") { // a zone's bare % is for stray-percent to mend
		s.claimed.add(server)
	}
	if _, err := host.ToASCII(u.Of(u.Host)); key == "invalid-url.host" && err != nil && u.Is(scheme.Web) {
		return o.say(err.Key, err.Args...)
	}
	return o.say(key, u.Of(u.Host), u.Of(u.Port))
}

// hasBadScheme reports a first word that ends in :// and is no scheme, such as my_app.
func hasBadScheme(text string) bool {
	end := ascii.Skip(text, 0, func(c byte) bool { return ascii.IsName(c) || c == '+' })
	return end > 0 && strings.HasPrefix(text[end:], "://")
}

// isNoDNSName reports a host that browsers take, but can never look up.
func isNoDNSName(name string) bool {
	return ascii.HasAny(name, ",;'\"`()!&=") || strings.Contains(name, "..") || strings.HasPrefix(name, ".") ||
		!wtf8.IsASCII(name) && strings.ContainsAny(name, "“”‘’।")
}

func isSound(schemeName, server string) bool {
	name, refusal := browser.Host(schemeName + "://" + server)
	return refusal == browser.Accepted && name != "" && !isNoDNSName(server[:ascii.Until(server, 0, "/?")])
}

// checkInnerLinks judges the host and the port of a link that a parameter holds.
func checkInnerLinks(s *subject) {
	for p := range s.params {
		if !strings.HasPrefix(s.of(p.Value), "http") || s.holes.overlaps(p.Value) {
			continue
		}
		start, _ := decodeOnce(s.of(p.Value)[:min(p.Value.End-p.Value.Start, 3*longestServer)], s.Charset)
		inner := urlparts.Split(start.Text)
		if !inner.Is(scheme.Web) || !inner.Host.Present() {
			continue
		}
		server := between(inner.Host.Start, inner.Path.Start)
		if isSound("https", inner.Of(server)) {
			continue
		}
		mended := mendedServers(inner.Of(server))
		if mended == nil || !isSound("https", mended[0]) || shape.IsTextParam(s.of(p.Name)) {
			continue
		}
		at := start.Source(server)
		at = between(p.Value.Start+at.Start, p.Value.Start+at.End)
		s.flag(Warning, at).say("invalid-url.inner", s.read(p.Name), inner.Of(server)).write(at, s.respell(p.Value, mended[0]))
	}
}
