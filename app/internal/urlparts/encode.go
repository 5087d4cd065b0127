package urlparts

import (
	"strings"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

// Encode encodes text in any mode. The whole-address mode leaves the host, the
// port and valid escapes as typed, so that applying it twice changes nothing.
func Encode(text string, mode *percent.Mode, cs charset.Charset) string {
	if mode != percent.URL {
		return mode.Encode(text, cs)
	}
	var out strings.Builder
	out.Grow(mode.EscapedLength(text) - len("25")*percent.Count(text))
	if u := Split(text); u.Host.Present() {
		end := max(u.Host.End, u.Port.End)
		writeKeepingEscapes(&out, text[:u.Host.Start], cs)
		out.WriteString(text[u.Host.Start:end])
		text = text[end:]
	}
	writeKeepingEscapes(&out, text, cs)
	return out.String()
}

func writeKeepingEscapes(out *strings.Builder, text string, cs charset.Charset) {
	start := 0
	for i := range len(text) {
		if _, ok := percent.At(text, i); ok {
			out.WriteString(percent.URL.Encode(text[start:i], cs))
			out.WriteString(text[i : i+3])
			start = i + 3
		}
	}
	out.WriteString(percent.URL.Encode(text[start:], cs))
}
