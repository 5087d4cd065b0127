package diagnose

import (
	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
)

var alreadyEncoded = rule{"already-encoded", plainText, ascii.MarksOf("%"), checkAlreadyEncoded}

func checkAlreadyEncoded(s *subject) {
	at, found := firstEscapes(s.text)
	if !found {
		return
	}
	escape := s.text[at.Start : at.Start+3]
	o := s.flag(Warning, at)
	if s.isValue() && s.url.IsAbsolute() {
		o.say("already-encoded.url", escape, "%25"+escape[1:])
	} else {
		o.say("already-encoded", escape, "%25"+escape[1:])
	}
	decodeMode := percent.DecodeModeFor(s.Mode.Name)
	if shape.IsLink(s.text) && shape.EscapedSchemeLength(s.text) == 0 { // its escaped delimiters must stay
		decodeMode = percent.URL.Name
	}
	o.option("fix.decode-instead", Options{Op: "decode", Mode: decodeMode})
	if s.isAddress || s.url.IsAbsolute() {
		o.option("fix.url-mode", Options{Mode: percent.URL.Name})
	}
}
