package code

import (
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/shell"
)

// standIn is the server for a value or a link that names none.
const standIn = "https://example.com"

func curlForValue(v value) string {
	t := text{v.plain, percent.Strict.Encode(v.plain, v.cs), v.kind}
	if !v.isWhole {
		t = text{"", percent.Strict.Escape(percent.Unescape(v.encoded, v.mode == percent.Form)), bytesOnly}
	}
	return curlCommand(standIn+"/", []param{{text{"q", "q", unicodeText}, t, true}})
}

func curlForLink(p *parts) string {
	u := &p.url
	address := joinEncoded(p.address)
	switch name := strings.ToLower(u.Of(u.Scheme)); {
	case name != "" && name != "http" && name != "https":
		return "# This is not an http or https link, so there is no request for curl to send."
	case u.Host.Present() && isPlainHost(u.Of(u.Host)) && !strings.ContainsFunc(u.Text[:u.Path.Start], isUnsafeInAuthority):
		if name == "" {
			address = "https:" + address
		}
	case u.Host.Present() || name != "" || address != "" && address[0] != '/' || u.Text == "":
		return "# curl needs a whole address, such as " + standIn + "/path."
	default:
		address = standIn + "/" + strings.TrimPrefix(address, "/")
	}
	// With --get, curl 7.88 removes dot segments in spite of --path-as-is.
	if p.isSigned || len(p.params) == 0 || hasDotSegment(address) {
		query := joinEncoded(p.query)
		if u.Query.Start == 0 {
			query = "?" + query
		}
		return curlCommand(address+query, nil)
	}
	return curlCommand(address, p.params)
}

func isPlainHost(host string) bool { return host != "" && !strings.Contains(host, " ") }

// isUnsafeInAuthority has the backslash, at which curl and browsers find different hosts.
func isUnsafeInAuthority(r rune) bool { return r == '\\' || isHidden(r) }

func joinEncoded(pieces []piece) string {
	var out strings.Builder
	for _, p := range pieces {
		out.WriteString(p.encoded)
	}
	return out.String()
}

func curlCommand(address string, params []param) string {
	command := "curl "
	if len(params) > 0 {
		command += "--get "
	}
	if strings.ContainsAny(address, "[]{}") {
		command += "--globoff "
	}
	if hasDotSegment(address) {
		command += "--path-as-is "
	}
	lines := []string{command + shell.Quoted(address, shell.Bash)}
	for _, p := range params {
		lines = append(lines, curlOption(p))
	}
	return strings.Join(lines, " \\\n  ")
}

func hasDotSegment(address string) bool {
	address, _, _ = strings.Cut(address, "?")
	for segment := range strings.SplitSeq(address, "/") {
		if plain := percent.Unescape(segment, false); plain == "." || plain == ".." {
			return true
		}
	}
	return false
}

// curlOption leaves a value to curl where it can. curl never encodes the name,
// drops the = after an empty one, and takes whatever bytes the shell gives it.
func curlOption(p param) string {
	needsEscapes := func(r rune) bool { return r != '\n' && isHidden(r) }
	pair := p.name.encoded
	switch {
	case !p.hasEquals:
	case pair == "" || p.value.kind != unicodeText || strings.ContainsFunc(p.value.plain, needsEscapes):
		pair += "=" + p.value.encoded
	default:
		return "--data-urlencode " + shell.Quoted(pair+"="+p.value.plain, shell.Bash)
	}
	return "--data-raw " + shell.Quoted(pair, shell.Bash)
}
