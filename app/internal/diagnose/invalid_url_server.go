package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/shape"
)

// These are real endings that start as a shorter one does.
var longerEndings = ascii.WordsOf(`community company computer compare comcast commbank comsec network netflix netbank organic education`)

// Nobody gives a machine of their own one of these names.
var famousSites = ascii.WordsOf(`github google youtube facebook twitter instagram linkedin amazon stackoverflow`)

// checkAcceptedServer looks at a host and a port that browsers take, and that were still not meant.
func checkAcceptedServer(s *subject, server span) {
	u := &s.url
	name, port, path := u.Of(u.Host), u.Of(u.Port), u.Of(u.Path)
	if end := gluedEnding(name); end > 0 && port == "" {
		at := between(u.Host.Start+end, u.Host.End)
		s.claim(Warning, server).say("invalid-url.glued", name[:end], s.of(at)).write(server, name[:end]+"/"+s.of(at))
		return
	}
	if famousSites.Has(strings.TrimPrefix(name, "www.")) && port == "" {
		s.claim(Warning, server).say("invalid-url.no-ending", name).write(server, name+".com")
		return
	}
	if strings.HasPrefix(name, "www.www.") {
		s.claim(Warning, server).say("repeated-part", "www.").write(server, s.of(server)[len("www."):])
		return
	}
	isSecure := strings.HasSuffix(strings.ToLower(u.Of(u.Scheme)), "s") && u.Scheme.End > len("ws")
	schemeEnd, portPart := between(u.Scheme.End, u.Scheme.End), between(u.Host.End, server.End)
	switch colon := strings.LastIndexByte(path, ':'); {
	case port == "443" && !isSecure && u.Scheme.End != len("ftp"):
		s.flag(Warning, between(0, server.End)).say("invalid-url.port-scheme", u.Of(u.Scheme), port).
			edit("fix.match-scheme", schemeEnd, "s").edit("fix.remove-port", portPart, "")
	case port == "80" && isSecure:
		s.flag(Warning, between(0, server.End)).say("invalid-url.port-scheme", u.Of(u.Scheme), port).
			edit("fix.remove-port", portPart, "").edit("fix.match-scheme", between(u.Scheme.End-1, u.Scheme.End), "")
	case port == "" && colon > 0:
		stray := between(u.Path.Start+colon, ascii.Until(s.text[:u.Path.End], u.Path.Start+colon, "/"))
		if number := s.of(stray)[1:]; commonPorts[number] || colon == 1 && len(number) > 1 && ascii.All(number, ascii.IsDigit) {
			s.flag(Warning, between(u.Host.End, stray.End)).say("invalid-url.port-in-path", number).
				edit("fix.move-port", between(u.Host.End, stray.End), s.of(stray)+strings.TrimSuffix(path[:colon], "/"))
		}
	}
}

var commonPorts = ascii.WordsOf(`443 3000 5000 8000 8080 8081 8443 8888 9000 9200`)

// gluedEnding returns where the host ends in shop.comapi or shop.orgindex.html, or 0.
func gluedEnding(name string) int {
	labels := name
	if extension := shape.Extension(name); len(extension) > 2 && extension != "zip" && extension != "mov" && shape.IsPageName(name) {
		labels = name[:strings.LastIndexByte(name, '.')]
	}
	start := strings.LastIndexByte(labels, '.') + 1
	if len(labels)-start < len("comXX") {
		return 0
	}
	for _, ending := range []string{"com", "org", "net", "edu", "gov", "example"} {
		rest, isGlued := strings.CutPrefix(labels[start:], ending)
		if start > 0 && isGlued && len(rest) >= 2 && !longerEndings[labels[start:]] && !strings.HasPrefix(rest, "http") {
			return start + len(ending)
		}
	}
	return 0
}
