package diagnose

import (
	"pratishat/app/internal/limit"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

var longURL = rule{"long-url", anyText | addresses, always, checkLongURL}

func checkLongURL(s *subject) {
	if s.encodedLength <= limit.CommonURL || s.url.Is(scheme.Data) {
		return
	}
	sent := s.encodedLength
	if s.isAddress && s.url.Fragment.Present() {
		beforeFragment := s.text[:s.url.Fragment.Start-1]
		if s.Purpose == Encoding {
			beforeFragment = urlparts.Encode(beforeFragment, s.Mode, s.Charset)
		}
		sent = wtf8.Len16(beforeFragment)
	}
	switch length := locale.Number(s.encodedLength); {
	case sent > limit.ServerURL:
		s.flag(Warning, s.whole()).say("long-url.server", length)
	case sent > limit.CommonURL:
		s.flag(Warning, s.whole()).say("long-url", length)
	default:
		s.flag(Note, s.whole()).say("long-url.fragment", length)
	}
}
