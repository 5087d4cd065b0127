package browser

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
)

// cutWebPath splits an http or https link, or a reference to a path on the base,
// before its path. The slash between them is left out. It leaves odd forms to the library.
func cutWebPath(base, head string) (origin, path string, isWeb bool) {
	const slashes = `/\`
	if strings.HasPrefix(head, "http://") || strings.HasPrefix(head, "https://") {
		start := strings.IndexByte(head, '/') + len("//")
		end := ascii.Until(head, start, slashes)
		return head[:end], head[min(end+1, len(head)):], end > start
	}
	if base == "" || urlparts.Split(head).Scheme.Present() {
		return "", "", false
	}
	if ascii.In(ascii.At(head, 0), slashes) {
		head = head[1:]
	}
	return strings.TrimSuffix(base, "/"), head, !ascii.In(ascii.At(head, 0), slashes)
}

// webPath follows https://url.spec.whatwg.org/#path-state, from after the first slash.
func webPath(typed string) string {
	return percent.WHATWGPath.Escape(urlparts.WithoutDotSegments(strings.ReplaceAll(typed, `\`, "/"), true))
}
