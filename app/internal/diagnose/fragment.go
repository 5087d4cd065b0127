package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
)

var fragment = rule{"fragment", anyText | addresses, ascii.MarksOf("#"), checkFragment}

func checkFragment(s *subject) {
	if !s.url.Fragment.Present() {
		return
	}
	at := between(s.url.Fragment.Start-1, len(s.text))
	if s.isValue() && s.url.IsAbsolute() && !s.Mode.Keeps('#') {
		s.flag(Note, at).say("fragment.in-value")
	}
	if !s.isAddress {
		return
	}
	if _, size := readReference(s.text[max(at.Start-1, 0):]); size > 0 && ascii.At(s.text, at.Start-1) == '&' {
		return // &#38; is for html-escaped
	}
	if s.claimed.overlaps(between(at.Start, at.Start+1)) || s.url.Is(scheme.Intent) {
		return
	}
	if key := cutByFragment(&s.url); key != "" {
		s.escapeEach(s.flagToEscape(Warning, at).say(key, s.of(at)), "fix.escape-hash", at, "#")
		return
	}
	s.escapeEach(s.flagToEscape(Note, at).say("fragment", s.of(at)), "fix.meant-hash", at, "#")
}

// cutByFragment returns the message for a # that seems to be data, or "".
func cutByFragment(u *urlparts.URL) string {
	before, after := u.Text[:u.Fragment.Start-1], u.Of(u.Fragment)
	isRoute := after != "" && strings.IndexByte("/!?:", after[0]) >= 0
	switch {
	case u.Is(scheme.Data) && !strings.Contains(before[:ascii.Until(before, 0, ",")], ";base64"):
		return "fragment.data"
	case before == "" || u.Is(scheme.Data) || strings.Contains(after, ":~:"):
		return ""
	case u.Known.HasRecipient || u.Is(scheme.Payment) || u.Is(scheme.Chat) || u.Is(scheme.OneTimePassword) || u.Is(scheme.Connection):
		return "fragment.none"
	case u.Query.Present() && (cutsAnything(before, after) || !isRoute && cutsValue(u, after)):
		return "fragment.value"
	case cutsAnything(before, after) || !isRoute && !u.Query.Present() && cutsFileName(u.Of(u.Path), after):
		return "fragment.name"
	}
	return ""
}

// cutsAnything finds "Flat #4", "C#" and "#a b".
func cutsAnything(before, after string) bool {
	n := len(before)
	afterSpace := before[n-1] == ' ' || before[n-1] == '+' || strings.HasSuffix(before, "%20")
	isSharp := strings.IndexByte("cCfF", before[n-1]) >= 0 &&
		(n == 1 || strings.IndexByte("/= +", before[n-2]) >= 0 || strings.HasSuffix(before[:n-1], "%20"))
	return afterSpace || isSharp || strings.Contains(after, " ") && !strings.ContainsAny(after, "=/")
}

var pageAnchors = ascii.WordsOf(`top content main results footer header comments nav page`)

func cutsValue(u *urlparts.URL, after string) bool {
	query := u.Of(u.Query)
	name, value, hasEquals := strings.Cut(query[strings.LastIndexByte(query, '&')+1:], "=")
	head, rest, hasMore := strings.Cut(after, "&")
	switch {
	case hasEquals && value == "" && after != "": // color=#f00, but not a form's empty s=#content
		return !pageAnchors.Has(after)
	case hasMore && !strings.Contains(head, "=") && strings.Contains(rest, "="): // q=a#b&page=2
		return true
	case strings.HasPrefix(after, "=") || strings.HasPrefix(after, "+") || strings.HasPrefix(after, "%20"):
		return true
	case isPasswordName(name) || cutsFileName(value, after):
		return after != ""
	}
	isSentence := shape.IsTextParam(name) && strings.ContainsAny(percent.Unescape(value, true), " ") && strings.ContainsAny(percent.Unescape(head, true), " ")
	return isSentence || ascii.All(head, ascii.IsDigit) && value != "" && !ascii.All(value, ascii.IsDigit) // ref=order#42
}

func cutsFileName(path, after string) bool {
	name := path[strings.LastIndexByte(path, '/')+1:]
	file, query, _ := strings.Cut(percent.Unescape(after, false), "?")
	if name == "" || shape.IsFileName(name) || strings.ContainsAny(file, "=:") {
		return false
	}
	return shape.IsFileName(file) && !(ascii.IsLower(file[0]) && strings.Contains(file, "/")) || ascii.IsDigit(ascii.At(file, 0)) && strings.Contains(file, "/") ||
		ascii.All(file, ascii.IsDigit) && query != ""
}
