package diagnose

import (
	"strings"
	"unicode/utf16"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

var loneSurrogate = rule{"lone-surrogate", anyText | hostNames, ascii.NonASCII, checkLoneSurrogate}

func checkLoneSurrogate(s *subject) {
	for i := 0; ; i++ {
		n := strings.IndexByte(s.text[i:], 0xED)
		if i += n; n < 0 {
			return
		}
		if r, size := wtf8.DecodeRune(s.text[i:]); utf16.IsSurrogate(r) {
			at := between(i, i+size)
			s.flag(Error, at).say("lone-surrogate", locale.Character(r)).edit("fix.remove", at, "")
		}
	}
}
