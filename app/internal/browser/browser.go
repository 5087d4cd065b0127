// Package browser reads a link as the URL Standard says that browsers do:
// https://url.spec.whatwg.org/#concept-basic-url-parser.
package browser

import (
	"strings"

	whatwgerrors "github.com/nlnwa/whatwg-url/errors"
	whatwg "github.com/nlnwa/whatwg-url/url"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/host"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
)

// Reading is a link as a browser holds it.
type Reading struct {
	Href     string
	Host     string // with the port, unless that is the scheme's default
	Target   string // the path and the query, which a server receives
	Fragment string // with its #
}

// Refusal says why there is no Reading.
type Refusal uint8

// The refusals. TooLong is a limit of this package, and not the standard's verdict.
const (
	Accepted Refusal = iota
	TooLong
	NoScheme
	NoHost
	BadDomain
	BadIPv4
	BadIPv6
	PortNotANumber
	PortTooHigh
)

// The library is slow, and in places quadratic, so it reads neither a query nor
// the path of a web link. What precedes the query may be this long.
const maxBytesBeforeQuery = 32 << 10

const placeholderHost = "relative.invalid"

var (
	dropTabsAndBreaks = strings.NewReplacer("\t", "", "\n", "", "\r", "")
	pathSet           = whatwg.WithPathPercentEncodeSet(whatwg.PathPercentEncodeSet.Set('^')) // newer than the library
)

// Read parses an absolute link.
func Read(link string) (Reading, Refusal) { return read("", link) }

// ReadReference parses a link that may be relative, as if on an https page.
func ReadReference(link string) (Reading, Refusal) {
	r, refusal := read("https://"+placeholderHost+"/", link)
	if r.Host == placeholderHost {
		r.Host, r.Href = "", ""
	}
	return r, refusal
}

func read(base, link string) (Reading, Refusal) {
	link = strings.TrimFunc(wtf8.Clean(link), func(r rune) bool { return r <= ' ' })
	if ascii.HasAny(link, "\t\n\r") {
		link = dropTabsAndBreaks.Replace(link)
	}
	link, fragment, hasFragment := strings.Cut(link, "#")
	head, query, hasQuery := strings.Cut(link, "?")
	if len(head) > maxBytesBeforeQuery {
		return Reading{}, TooLong
	}
	r, querySet, refusal := readHead(base, head)
	if refusal != Accepted {
		return r, refusal
	}
	// The fields share one text, since the query may be tens of megabytes.
	var href strings.Builder
	href.Grow(len(r.Href) + len("?#") + querySet.EscapedLength(query) + percent.WHATWGFragment.EscapedLength(fragment))
	write := func(part string) { href.WriteString(part) }
	href.WriteString(r.Href)
	if hasQuery {
		href.WriteByte('?')
		querySet.EscapeInParts(query, write)
	}
	if origin, endsInPath := strings.CutSuffix(r.Href, r.Target); endsInPath {
		r.Target = href.String()[len(origin):]
	} else {
		r.Target += href.String()[len(r.Href):]
	}
	queryEnd := href.Len()
	if hasFragment {
		href.WriteByte('#')
		percent.WHATWGFragment.EscapeInParts(fragment, write)
	}
	r.Href, r.Fragment = href.String(), href.String()[queryEnd:]
	return r, Accepted
}

// readHead reads what precedes the query, and says how that is escaped.
func readHead(base, head string) (r Reading, querySet *percent.Mode, refusal Refusal) {
	origin, path, isWeb := cutWebPath(base, head)
	if !isWeb {
		return parse(base, head)
	}
	if name, isPlain := plainHost(origin); isPlain {
		r = Reading{Href: origin + "/", Host: name}
	} else if r, _, refusal = parse("", origin+"/"); refusal != Accepted {
		return r, nil, refusal
	}
	r.Target = webPath(path)
	r.Href += r.Target[1:]
	return r, percent.WHATWGSpecialQuery, Accepted
}

func parse(base, head string) (r Reading, querySet *percent.Mode, refusal Refusal) {
	u, err := newParser().ParseRef(base, head+"#") // the # keeps a final space from being trimmed
	if err != nil {
		return r, nil, refusalOf(err)
	}
	r = Reading{Href: u.Href(true), Host: u.Host(), Target: u.Pathname()}
	if u.OpaquePath() && strings.HasSuffix(r.Href, " ") {
		r.Href = strings.TrimSuffix(r.Href, " ") + "%20"
	}
	if u.IsSpecialScheme() {
		return r, percent.WHATWGSpecialQuery, Accepted
	}
	return r, percent.WHATWGQuery, Accepted
}

// newParser leaves domains to package host, which follows today's standard
// where the library refuses an all-ASCII xn-- label.
func newParser() whatwg.Parser {
	var domain string
	return whatwg.NewParser(pathSet,
		whatwg.WithPreParseHostFunc(func(u *whatwg.Url, typed string) string {
			if typed == "" || typed[0] == '[' || !u.IsSpecialScheme() {
				return typed
			}
			ascii, err := host.ToASCII(typed)
			if err != nil {
				return "<" // which the library refuses too
			}
			domain = ascii
			return strings.ReplaceAll(ascii, "xn--", "xn")
		}),
		whatwg.WithPostParseHostFunc(func(*whatwg.Url, string) string { return domain }))
}

func refusalOf(err error) Refusal {
	switch whatwgerrors.Type(err) {
	case whatwgerrors.MissingSchemeNonRelativeURL:
		return NoScheme
	case whatwgerrors.HostMissing, whatwgerrors.InvalidCredentials:
		return NoHost
	case whatwgerrors.PortInvalid:
		return PortNotANumber
	case whatwgerrors.PortOutOfRange:
		return PortTooHigh
	case whatwgerrors.DomainToASCII, whatwgerrors.DomainInvalidCodePoint, whatwgerrors.HostInvalidCodePoint:
		return BadDomain
	case whatwgerrors.IPv4EmptyPart, whatwgerrors.IPv4TooManyParts, whatwgerrors.IPv4NonNumericPart, whatwgerrors.IPv4OutOfRangePart:
		return BadIPv4
	}
	return BadIPv6
}
