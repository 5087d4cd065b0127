// Package urlparts splits a URL into spans without changing or judging it, so
// that a broken one can be explained and one part rewritten alone.
package urlparts

import (
	"iter"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
)

// Span is a range of bytes. An absent part has Start -1.
type Span struct{ Start, End int }

var absent = Span{-1, -1}

// Present tells an empty part from an absent one.
func (s Span) Present() bool { return s.Start >= 0 }

// Contains reports whether the byte at offset i is inside s.
func (s Span) Contains(i int) bool { return s.Start <= i && i < s.End }

// URL is a text and where its parts are, without their delimiters.
type URL struct {
	Text                                                      string
	Scheme, User, Password, Host, Port, Path, Query, Fragment Span
	Known                                                     scheme.Scheme
}

// Of is the text of a span, and "" for an absent one.
func (u *URL) Of(s Span) string {
	if s.Start < 0 {
		return ""
	}
	return u.Text[s.Start:s.End]
}

// Split splits a URL or a relative reference, as RFC 3986 appendix B does.
func Split(text string) URL { return SplitAfterUserinfo(text, 0) }

// SplitAny is Split that also knows a bare query string, such as a=1&b=2.
func SplitAny(text string) URL {
	u := Split(text)
	// What comes before the first = or & must read as a name, not as a path.
	if i := ascii.Until(text, 0, "=&/?#;!*"); i == len(text) || u.Scheme.Present() || text[i] != '=' && text[i] != '&' {
		return u
	}
	u.Query, u.Path = Span{0, len(text)}, absent
	if u.Fragment.Present() {
		u.Query.End = u.Fragment.Start - 1
	}
	return u
}

// SplitAfterUserinfo is Split for a URL whose user name and password are known
// to reach the @ at the given offset, whatever they contain.
func SplitAfterUserinfo(text string, at int) URL {
	u := URL{text, absent, absent, absent, absent, absent, absent, absent, absent, scheme.Scheme{}}
	i := 0
	if n := schemeLength(text); n > 0 {
		u.Scheme, u.Known, i = Span{0, n}, scheme.Named(text[:n]), n+1
	}
	if strings.HasPrefix(text[i:], "//") {
		ends := "/?#"
		if u.Known.HasProperties {
			ends += ";"
		}
		end := ascii.Until(text, max(i+2, at), ends)
		u.splitAuthority(i+2, end)
		i = end
	}
	u.Path = Span{i, ascii.Until(text, i, "?#")}
	if i = u.Path.End; i < len(text) && text[i] == '?' {
		u.Query = Span{i + 1, ascii.Until(text, i, "#")}
		i = u.Query.End
	}
	if i < len(text) {
		u.Fragment = Span{i + 1, len(text)}
	}
	return u
}

func (u *URL) splitAuthority(start, end int) {
	if at := strings.LastIndexByte(u.Text[start:end], '@'); at >= 0 {
		at += start
		if u.User = (Span{start, ascii.Until(u.Text[:at], start, ":")}); u.User.End < at {
			u.Password = Span{u.User.End + 1, at}
		}
		start = at + 1
	}
	u.Host = Span{start, end}
	hostPort := u.Text[start:end]
	if u.Is(scheme.Connection) && strings.Contains(hostPort, ",") {
		return // a list of hosts, each with its own port
	}
	if colon := strings.LastIndexByte(hostPort, ':'); colon > strings.LastIndexByte(hostPort, ']') {
		u.Host.End, u.Port = start+colon, Span{start + colon + 1, end}
	}
}

func schemeLength(text string) int {
	for i := range len(text) {
		switch c := text[i]; {
		case 'a' <= c|0x20 && c|0x20 <= 'z':
		case i > 0 && ('0' <= c && c <= '9' || c == '+' || c == '-' || c == '.'):
		case c == ':':
			return i
		default:
			return 0
		}
	}
	return 0
}

// Is reports whether the scheme is of that kind.
func (u *URL) Is(kind scheme.Kind) bool { return u.Known.Kind == kind }

// IsAbsolute tells a whole URL from text that merely has a colon, like "note: hi".
func (u *URL) IsAbsolute() bool {
	if u.Host.Present() || !u.Scheme.Present() {
		return u.Scheme.Present()
	}
	rest := u.Text[u.Scheme.End+1:]
	return rest != "" && rest[0] != ' ' && u.Known.NeedsNoSlashes
}

// Segments returns the path's segments as typed. The leading slash yields none.
func (u *URL) Segments() []string {
	if path := strings.TrimPrefix(u.Of(u.Path), "/"); path != "" {
		return strings.Split(path, "/")
	}
	return nil
}

// Parts yields the name and span of each part that is present, in order.
func (u *URL) Parts() iter.Seq2[string, Span] {
	return func(yield func(string, Span) bool) {
		names := [...]string{"scheme", "user", "password", "host", "port", "path", "query", "fragment"}
		for i, span := range [...]Span{u.Scheme, u.User, u.Password, u.Host, u.Port, u.Path, u.Query, u.Fragment} {
			if span.Present() && !yield(names[i], span) {
				return
			}
		}
	}
}
