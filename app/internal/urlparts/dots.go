package urlparts

import (
	"bytes"
	"strings"

	"pratishat/app/internal/percent"
)

// WithoutDotSegments makes a path of what follows its first slash, by RFC 3986 section 5.2.4.
// path.Clean would also drop repeated slashes. Browsers read %2e as a dot, and curl does not.
func WithoutDotSegments(segments string, readsEscapes bool) string {
	path := make([]byte, 0, len(segments)+1)
	endsInDots := false
	for segment := range strings.SplitSeq(segments, "/") {
		dots := segment
		if readsEscapes && len(segment) <= len("%2e%2e") {
			dots = percent.Unescape(segment, false)
		}
		endsInDots = dots == "." || dots == ".."
		if dots == ".." {
			path = path[:max(bytes.LastIndexByte(path, '/'), 0)]
		} else if !endsInDots {
			path = append(append(path, '/'), segment...)
		}
	}
	if endsInDots {
		path = append(path, '/')
	}
	return string(path)
}
