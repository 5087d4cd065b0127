package urlparts

import (
	"iter"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

// Param is one name=value pair. Without an = sign, Value is empty at the end of Name.
type Param struct{ Name, Value Span }

// Span covers the whole pair.
func (p Param) Span() Span { return Span{p.Name.Start, p.Value.End} }

// HasEquals tells "a=" from "a".
func (p Param) HasEquals() bool { return p.Value.Start > p.Name.End }

// Params yields the pairs in a part of u, as the WHATWG form parser finds them.
func (u *URL) Params(part Span) iter.Seq[Param] { return u.Pairs(part).All }

// Pairs is Params for hot paths. Where nothing is inlined, a loop over a
// returned function allocates, and one over the method All does not.
func (u *URL) Pairs(part Span) Pairs { return Pairs{u.Text, part} }

// Pairs is a part of a text that holds parameters.
type Pairs struct {
	text string
	part Span
}

// All yields them in order.
func (p Pairs) All(yield func(Param) bool) {
	for start := p.part.Start; start < p.part.End; {
		end := ascii.Until(p.text[:p.part.End], start, "&")
		equals := ascii.Until(p.text[:end], start, "=")
		if end > start && !yield(Param{Span{start, equals}, Span{min(equals+1, end), end}}) {
			return
		}
		start = end + 1
	}
}

// FragmentQuery is the part of the fragment that holds parameters: what follows
// its first ?, or else all of it if it has an = sign.
func (u *URL) FragmentQuery() Span {
	fragment := u.Of(u.Fragment)
	if i := strings.IndexByte(fragment, '?'); i >= 0 {
		return Span{u.Fragment.Start + i + 1, u.Fragment.End}
	}
	if strings.Contains(fragment, "=") {
		return u.Fragment
	}
	return absent
}

// PlusIsSpace says how the scheme reads a + in a parameter.
func (u *URL) PlusIsSpace() bool { return !u.Known.KeepsPlus }

// Read decodes a name or a value as its receiver does.
func (u *URL) Read(s Span, cs charset.Charset) string {
	return percent.Read(u.Of(s), u.PlusIsSpace(), cs)
}

// CountParams lets a list of parameters be sized once: growing a long one
// keeps the garbage collector busy.
func (u *URL) CountParams(part Span) int {
	count := 0
	for range u.Pairs(part).All {
		count++
	}
	return count
}

// MaxDepth is how many layers of nested URLs are followed.
const MaxDepth = 16

// Nested splits a decoded value, if it is itself a URL or a query string.
func Nested(value string) (URL, bool) {
	u := SplitAny(value)
	switch {
	case u.IsAbsolute():
		return u, true
	case u.Path.Present():
		path := u.Of(u.Path)
		return u, u.Host.End > u.Host.Start || !strings.Contains(path, " ") && strings.Contains(u.Of(u.Query), "=")
	}
	// Padded base64 and "a & b" are not queries.
	for p := range u.Pairs(u.Query).All {
		name, value := u.Of(p.Name), u.Of(p.Value)
		return u, name != "" && !strings.ContainsAny(name, " \"{<|") && !strings.Contains(name, "%20") && p.HasEquals() &&
			(strings.Trim(value, "=") != "" || p.Value.End < u.Query.End)
	}
	return u, false
}

// ParamPart is the span that holds the parameters of "query" or of "fragment".
func (u *URL) ParamPart(name string) Span {
	if name == "fragment" {
		return u.FragmentQuery()
	}
	return u.Query
}
