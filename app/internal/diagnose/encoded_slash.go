package diagnose

import "pratishat/app/internal/ascii"

var encodedSlash = rule{"encoded-slash", addresses, ascii.MarksOf("%"), checkEncodedSlash}

func checkEncodedSlash(s *subject) {
	if !s.hasEscapes || s.url.Scheme.Present() && !s.url.Host.Present() {
		return
	}
	var o occurrence
	for at := range s.escapesOf(s.url.Path, "/").all {
		if o.group == nil {
			o = s.flag(Note, at).say("encoded-slash")
		}
		o.edit("fix.meant-slash", at, "/")
	}
}
