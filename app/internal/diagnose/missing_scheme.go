package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
	"pratishat/app/locale"
)

var missingScheme = rule{"missing-scheme", addresses, always, checkMissingScheme}

func checkMissingScheme(s *subject) {
	if s.Purpose == Decoding && s.DecodeMode != "url" || s.claimed.overlaps(between(0, 1)) {
		return
	}
	if s.url.Is(scheme.Web) && s.url.Host.Present() {
		return
	}
	start := between(0, 0)
	host, hasHost := shape.BareHost(s.text)
	switch {
	case shape.IsWindowsPath(s.text) && s.Purpose == Inspecting:
		s.claim(Warning, s.whole()).say("missing-scheme.path").edit("fix.file-url", s.whole(), fileURL(s.text))
	case strings.HasPrefix(s.text, "://"):
		s.claim(Warning, between(0, len("://"))).say("missing-scheme", s.text[3:ascii.Until(s.text, 3, "/?#")]).edit("fix.add-https", start, "https")
	case strings.HasPrefix(s.text, "git@") && !strings.Contains(s.text, ":") && shape.HasBareHost(s.text[len("git@"):]):
		slash := strings.IndexAny(s.text+"/", "/")
		s.claim(Warning, between(0, slash)).say("missing-scheme.git").write(between(slash, min(slash+1, len(s.text))), ":").write(start, "ssh://")
	case s.link.HasVariables && s.link.Argument() == nil && !hasHost:
		checkLinkTarget(s)
	case hasHost:
		severity := Warning
		if argument := s.link.Argument(); argument != nil { // curl and its like assume http
			severity = Note
		}
		s.claimed.add(between(0, host.End))
		o := s.flag(severity, between(0, host.End)).say("missing-scheme", s.of(host))
		port := strings.TrimPrefix(s.text[host.End:ascii.Until(s.text, host.End, "/?")], ":")
		isLocal := !strings.Contains(s.of(host), ".") || port != "" && (shape.IsIPv4(s.of(host)) || host.Start > 0)
		likeliest := "https"
		if isLocal {
			likeliest = "http"
		}
		for _, name := range slices.Compact([]string{cmp.Or(scheme.OfPort(port), likeliest), "https"}) {
			o.editAs(locale.Phrase{Key: "fix.add", Args: []string{name + "://"}}, start, name+"://")
		}
	}
}

// pathInURL escapes what a file's name may hold and a URL's path may not.
var pathInURL = strings.NewReplacer(`\`, "/", "%", "%25", " ", "%20", "#", "%23", "?", "%3F")

func fileURL(windowsPath string) string {
	if strings.HasPrefix(windowsPath, `\\`) {
		return "file:" + pathInURL.Replace(windowsPath)
	}
	return "file:///" + pathInURL.Replace(windowsPath)
}

var commonEndings = ascii.WordsOf(`com org net edu gov io in co dev app example`)

// checkLinkTarget finds an address that a page or Markdown will take for a file's name.
func checkLinkTarget(s *subject) {
	target, start := s.text[:ascii.Until(s.text, 0, "?#")], between(0, 0)
	_, domain, isMail := strings.Cut(target, "@")
	switch {
	case isMail && shape.IsHostName(domain) && ascii.All(target[:len(target)-len(domain)-1], isLocalByte):
		s.flag(Warning, s.whole()).say("missing-scheme.target", target, "mailto:").write(start, "mailto:")
	case len(target) > 8 && target[0] == '+' && strings.Trim(target, "+-. "+decimalDigits) == "":
		s.flag(Warning, s.whole()).say("missing-scheme.target", target, "tel:").write(start, "tel:")
	case shape.IsHostName(target) && commonEndings[shape.Extension(target)]:
		s.flag(Warning, s.whole()).say("missing-scheme", target).edit("fix.add-https", start, "https://")
	}
}
