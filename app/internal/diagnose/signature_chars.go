package diagnose

import (
	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
)

var signatureChars = rule{"signature-chars", anyText | addresses, ascii.MarksOf(percent.SignatureChars), checkSignatureChars}

func checkSignatureChars(s *subject) {
	if s.isValue() {
		bare := ""
		for _, c := range []byte(percent.SignatureChars) {
			if s.Mode.Keeps(c) {
				bare += string(c)
			}
		}
		if at, found := s.first(s.whole(), bare); found {
			s.flag(Note, at).say("signature-chars", s.of(at), percent.All.Escape(s.of(at))).
				option("fix.strict-mode", Options{Mode: percent.Strict.Name})
		}
		return
	}
	if at, found := s.first(s.afterHost(), percent.SignatureChars); found && s.isAddress && !s.url.Is(scheme.Data) {
		o := s.flagToEscape(Note, at).say("signature-chars", s.of(at), percent.All.Escape(s.of(at)))
		s.escapeEach(o, "fix.escape-five", s.afterHost(), percent.SignatureChars)
	}
}
