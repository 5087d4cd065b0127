package diagnose

import (
	"strconv"
	"unicode/utf16"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
)

var unmappable = rule{"unmappable", anyText, always, checkUnmappable}

func checkUnmappable(s *subject) {
	cs := s.Charset.ForOutput()
	if s.Purpose != Encoding || cs.IsUTF8() {
		return
	}
	var scratch []byte
	encoder := cs.NewEncoder()
	for i := 0; i < len(s.text); {
		r, size := wtf8.DecodeRune(s.text[i:])
		var missing rune
		scratch, missing = encoder.Append(scratch[:0], r)
		if missing != 0 && !utf16.IsSurrogate(r) && !(s.Mode == percent.URL && s.url.Host.Contains(i)) {
			s.flag(Error, between(i, i+size)).
				say("unmappable", string(r), cs.Name(), strconv.Itoa(int(missing))).
				option("fix.use-utf8", Options{Charset: "utf-8"})
		}
		i += size
	}
}
