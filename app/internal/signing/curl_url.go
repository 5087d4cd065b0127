package signing

import (
	"cmp"
	"encoding/hex"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/locale"
)

func (c *curlCommand) url() (urlparts.URL, *locale.Error) {
	text, err := c.withoutGlobEscapes(c.values["url"])
	if err != nil {
		return urlparts.URL{}, err
	}
	if schemeEnd := ascii.Skip(text, 0, ascii.IsAlnum); strings.HasPrefix(text[schemeEnd:], ":/") {
		text = text[:schemeEnd] + "://" + strings.TrimLeft(text[schemeEnd+1:], "/")
	} else {
		text = cmp.Or(c.values["proto-default"], "http") + "://" + text
	}
	u := urlparts.Split(text)
	if u.Of(u.Host) == "" {
		return u, badRequest("error.curl.url")
	}
	return u, nil
}

// withoutGlobEscapes refuses a list or a range, from which curl would make other URLs.
func (c *curlCommand) withoutGlobEscapes(text string) (string, *locale.Error) {
	if c.switches["globoff"] {
		return text, nil
	}
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\' && ascii.In(ascii.At(text, i+1), "[]{}"):
			i++
		case literalBracketsLength(text[i:]) > 0:
			last := i + literalBracketsLength(text[i:]) - 1
			plain, i = append(plain, text[i:last]...), last
		case ascii.In(text[i], "[]{}"):
			return "", badRequest("error.curl.glob", locale.Excerpt(text[i:min(len(text), ascii.Until(text, i, "]}")+1)]))
		}
		plain = append(plain, text[i])
	}
	return string(plain), nil
}

// literalBracketsLength is that of the [] or the IPv6 address that starts a text, or 0.
func literalBracketsLength(text string) int {
	if text[0] != '[' {
		return 0
	}
	end := ascii.Skip(text, 1, func(c byte) bool { return percent.IsHex(c) || c == ':' || c == '.' })
	if ascii.At(text, end) == ']' && (end == 1 || strings.Count(text[:end], ":") >= 2) {
		return end + 1
	}
	return 0
}

func (c *curlCommand) target(u *urlparts.URL) (path, query string, err *locale.Error) {
	if target := c.values["request-target"]; target != "" {
		if whole := urlparts.Split(target); whole.IsAbsolute() {
			return whole.Of(whole.Path), whole.Of(whole.Query), nil
		}
		path, query, _ = strings.Cut(target, "?")
		return path, query, nil
	}

	added := strings.Join(c.query, "&")
	if c.hasData && c.switches["get"] { // curl then drops --url-query
		if c.unknownData != "" {
			return "", "", missing("error.curl.query", locale.Excerpt(c.unknownData))
		}
		added = c.data.String()
	}
	if strings.ContainsAny(u.Text, ascii.Spaces) || strings.ContainsAny(added, ascii.Spaces) {
		return "", "", badRequest("error.curl.space")
	}
	query = u.Of(u.Query)
	if query != "" && added != "" && !strings.HasSuffix(query, "&") {
		query += "&"
	}
	query, _, _ = strings.Cut(query+added, "#")

	path = cmp.Or(u.Of(u.Path), "/")
	if !c.switches["path-as-is"] {
		_, segments, _ := strings.Cut(path, "/")
		path = urlparts.WithoutDotSegments(segments, false)
	}
	if file := c.values["upload-file"]; file != "" && file != "-" && file != "." {
		if path, err = c.uploadPath(path, file); err != nil {
			return "", "", err
		}
	}
	return escapeInLowerCase(path, isASCII), query, nil
}

// uploadPath adds the file's name to the path of a folder.
func (c *curlCommand) uploadPath(path, file string) (string, *locale.Error) {
	if !strings.HasSuffix(path, "/") {
		return path, nil
	}
	if c.uploadVariable != "" {
		return "", variableError(c.uploadVariable)
	}
	folder := []byte(path)
	for i := range folder {
		if _, isEscape := percent.At(path, i); isEscape { // curl rewrites these too
			copy(folder[i:], strings.ToLower(path[i:i+3]))
		}
	}
	file, err := c.withoutGlobEscapes(file)
	return string(folder) + escapeInLowerCase(file[strings.LastIndexAny(file, `/\`)+1:], percent.Strict.Keeps), err
}

// escapeInLowerCase writes escapes as curl 7.88 does. The case shows once a path is encoded again.
func escapeInLowerCase(text string, keeps func(byte) bool) string {
	out := make([]byte, 0, len(text))
	for _, c := range []byte(text) {
		if keeps(c) {
			out = append(out, c)
		} else {
			out = hex.AppendEncode(append(out, '%'), []byte{c})
		}
	}
	return string(out)
}
