package diagnose

import (
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
)

var looksLikeURL = rule{"looks-like-url", plainText, always, checkLooksLikeURL}

func checkLooksLikeURL(s *subject) {
	isURL := s.url.IsAbsolute() || strings.HasPrefix(s.text, "www.") && shape.HasBareHost(s.text)
	if s.isValue() && isURL {
		s.flag(Note, s.whole()).say("looks-like-url").
			option("fix.url-mode", Options{Mode: percent.URL.Name}).
			option("fix.inspect", Options{Op: "inspect"})
	}
}
