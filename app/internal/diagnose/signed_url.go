package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
)

var signedURL = rule{"signed-url", anyText, always, checkSignedURL}

func checkSignedURL(s *subject) {
	if at, isSigned := s.signature(); isSigned {
		s.flag(Note, at).say("signed-url")
	}
}

var (
	signatureNames     = ascii.WordsOf(`x-amz-signature x-goog-signature x-oss-signature oauth_signature`)
	weakSignatureNames = ascii.WordsOf(`signature sig`)
	companionNames     = ascii.WordsOf(`expires key-pair-id awsaccesskeyid googleaccessid sv se sigalg`)
)

// signature finds the parameter that signs a link, even behind &amp;.
func (s *subject) signature() (at span, isSigned bool) {
	var weak span
	hasCompanion := false
	for p := range s.url.Pairs(s.url.Query).All {
		switch name := s.of(p.Name)[strings.LastIndexByte(s.of(p.Name), ';')+1:]; {
		case signatureNames.Has(name):
			return p.Span(), true
		case weakSignatureNames.Has(name):
			weak = p.Span()
		case companionNames.Has(name):
			hasCompanion = true
		}
	}
	return weak, weak.End > 0 && hasCompanion
}
