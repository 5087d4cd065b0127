package signing

import (
	"strings"

	"pratishat/app/locale"
)

func parseHTTP(text string) (*Request, *locale.Error) {
	nextLine := func() string {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		return strings.TrimSuffix(line, "\r")
	}
	first := nextLine()
	method, target, _ := strings.Cut(strings.TrimSpace(first), " ")
	if i := strings.LastIndex(target, " HTTP/"); i >= 0 { // the target may hold raw spaces
		target = target[:i]
	}
	target = strings.TrimSpace(target)
	isPath := strings.HasPrefix(target, "/") || strings.HasPrefix(target, "?")
	if strings.Trim(strings.ToUpper(method), "ABCDEFGHIJKLMNOPQRSTUVWXYZ-") != "" || !isPath && !strings.Contains(target, "://") {
		return nil, badRequest("error.request.form", locale.Excerpt(first))
	}

	r := &Request{Method: method, Scheme: "https", headers: make([]pair, 0, countHeaders(text)+1)}
	for line := nextLine(); strings.TrimSpace(line) != ""; line = nextLine() {
		name, value, found := strings.Cut(line, ":")
		if !found || strings.ContainsAny(strings.TrimSpace(name), " \t") {
			return nil, badRequest("error.request.header", locale.Excerpt(line))
		}
		var folded strings.Builder
		for strings.HasPrefix(text, " ") || strings.HasPrefix(text, "\t") {
			folded.WriteByte(' ')
			folded.WriteString(strings.TrimSpace(nextLine()))
		}
		r.addHeader(name, value+folded.String())
	}
	if isPath {
		r.Path, r.Query, _ = strings.Cut(target, "?")
	} else {
		r.setURL(target)
	}

	if r.isChunked() && startsWithChunk(text) {
		body, isWhole := joinChunks(text)
		if !isWhole && r.signsBody() {
			return nil, badRequest("error.request.chunks")
		}
		r.Body = body
		return r, nil
	}

	// Line breaks past the declared length come from the paste, not from the request.
	r.Body = text
	if n := max(r.DeclaredLength(), 0); n < len(text) && strings.Trim(text[n:], "\r\n") == "" {
		r.Body = text[:n]
	}
	return r, nil
}

// countHeaders lets their list be sized once.
func countHeaders(text string) (count int) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" {
			break
		}
		if line[0] != ' ' && line[0] != '\t' {
			count++
		}
	}
	return count
}
