package code

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/urlparts"
)

// parts is a link taken apart into what the code copies and what it encodes.
type parts struct {
	url                      urlparts.URL
	cs                       charset.Charset
	address, query, fragment []piece
	params                   []param

	isSigned bool
	isForm   bool // a + may stand for a space in the query

	// fitsBuilder says that the query is nothing but names and values in UTF-8.
	fitsBuilder bool

	keepsAt bool // a value has an @ that must stay bare
}

// A piece is a run of a link. A piece without a mode is copied as it is.
type piece struct {
	text
	mode *percent.Mode
}

// The modes of a link's pieces. Any encoder that escapes the delimiters will
// do for them, so each language picks its usual one for the place.
var (
	inSegment = percent.Custom("segment", "-._~", false)
	inQuery   = percent.Custom("query", "-._~", false)
	inForm    = percent.Custom("form", "-._~", true)
)

func isForForms(mode *percent.Mode) bool { return mode == inForm || mode == percent.Form }

func copied(typed string) piece { return piece{text: text{encoded: typed}} }

type param struct {
	name, value text
	hasEquals   bool
}

// delimiters may mean something when bare that they do not when escaped, so
// outside a parameter they stay as typed.
const delimiters = "/?#[]@:$&+,;="

func takeApart(link string, cs charset.Charset) *parts {
	p := &parts{url: urlparts.SplitAny(link), cs: cs}
	u := &p.url
	p.isSigned, p.isForm = isSigned(u), readsForms(u)

	start := 0
	if u.Scheme.Present() {
		start = u.Scheme.End + 1
	}
	p.address = []piece{copied(link[:start])}
	if u.Host.Present() {
		p.address = p.appendRuns(p.address, link[start:u.Host.Start])
		p.address = append(p.address, copied(link[u.Host.Start:u.Path.Start]))
	}
	p.address = p.appendRuns(p.address, u.Of(u.Path))
	if u.Query.Present() {
		p.takeQuery()
	}
	if u.Fragment.Present() {
		p.fragment = p.appendRuns([]piece{copied("#")}, u.Of(u.Fragment))
	}
	return p
}

// readsForms is false for WhatsApp's links, which are handed to an app.
func readsForms(u *urlparts.URL) bool {
	host := strings.ToLower(u.Of(u.Host))
	return (u.Is(scheme.Web) || !u.Scheme.Present()) && host != "wa.me" && !strings.HasSuffix(host, ".whatsapp.com")
}

// isSigned errs towards yes, which costs only a less readable snippet.
func isSigned(u *urlparts.URL) bool {
	const shortestSignature = 8
	for p := range u.Params(u.Query) {
		name := strings.ToLower(u.Of(p.Name))
		if ascii.HasAnySuffix(name, "-signature", "_signature", "_securehash") ||
			signatureNames.Has(strings.TrimPrefix(name, "amp;")) && len(u.Of(p.Value)) >= shortestSignature {
			return true
		}
	}
	return false
}

var signatureNames = ascii.WordsOf("signature sig sign hmac")

func (p *parts) takeQuery() {
	u := &p.url
	if u.Known.HasOwnSyntax {
		p.query = p.appendRuns([]piece{copied("?")}, u.Of(u.Query))
		return
	}
	p.fitsBuilder = !p.isSigned
	end := max(u.Query.Start-1, 0)
	for pair := range u.Params(u.Query) {
		name, value := p.readParam(u.Of(pair.Name)), p.readParam(u.Of(pair.Value))
		p.params = append(p.params, param{name, value, pair.HasEquals()})
		p.fitsBuilder = p.fitsBuilder && pair.HasEquals() && name.kind == unicodeText && value.kind == unicodeText

		p.query = append(p.query, copied(u.Text[end:pair.Name.Start]))
		p.appendParam(pair, name, value)
		end = pair.Value.End
	}
	p.query = append(p.query, copied(u.Text[end:u.Query.End]))
	p.fitsBuilder = p.fitsBuilder && len(p.params) > 0
}

func (p *parts) readParam(typed string) text { return readText(typed, p.url.PlusIsSpace(), p.cs) }

func (p *parts) appendParam(pair urlparts.Param, name, value text) {
	u, mode := &p.url, inQuery
	if p.isForm && !p.isSigned {
		mode = inForm
	}
	p.query = append(p.query, p.encodedIfNeeded(u.Of(pair.Name), name, mode), copied(u.Text[pair.Name.End:pair.Value.Start]))
	switch typed := u.Of(pair.Value); {
	case !pair.HasEquals():
	case !p.isForm && strings.Contains(typed, "@"):
		p.keepsAt = true
		for i, side := range strings.Split(typed, "@") {
			if i > 0 {
				p.query = append(p.query, copied("@"))
			}
			p.query = append(p.query, p.encodedIfNeeded(side, p.readParam(side), mode))
		}
	default:
		p.query = append(p.query, p.encoded(typed, value, mode))
	}
}

// appendRuns adds the delimiters of a part, and the runs of text between them.
func (p *parts) appendRuns(pieces []piece, typed string) []piece {
	start := 0
	for i := 0; i <= len(typed); i++ {
		size := p.delimiterSize(typed[i:])
		if size == 0 && i < len(typed) {
			continue
		}
		if run := typed[start:i]; run != "" {
			pieces = append(pieces, p.runPiece(run))
		}
		start = i + size
		pieces = append(pieces, copied(typed[i:start]))
		i = max(i, start-1)
	}
	return pieces
}

func (p *parts) delimiterSize(rest string) int {
	switch first := ascii.At(rest, 0); {
	case ascii.In(first, delimiters), first == '\\' && p.url.Is(scheme.Web): // to browsers, a slash
		return 1
	case ascii.HasPrefixFold(rest, "%2D"): // in a text fragment, a bare - is syntax
		return len("%2D")
	}
	return 0
}

func (p *parts) runPiece(run string) piece {
	if percent.Component.Escape(run) == run {
		return copied(run)
	}
	// Browsers use a legacy charset for the query alone.
	t := readText(run, false, charset.UTF8)
	if t.kind == bytesOnly {
		t = readText(run, false, p.cs)
	}
	return p.encodedIfNeeded(run, t, inSegment)
}

// encodedIfNeeded copies what no encoder would touch, so %2E%2E does not become a dot segment.
func (p *parts) encodedIfNeeded(typed string, t text, mode *percent.Mode) piece {
	if t.isUnreserved() {
		return copied(typed)
	}
	return p.encoded(typed, t, mode)
}

// encoded leaves a text to the language's encoder. A signature may cover the
// spelling, so there it does that only if every encoder spells it as typed.
func (p *parts) encoded(typed string, t text, mode *percent.Mode) piece {
	if p.isSigned && (t.kind != unicodeText || t.encoded != typed || strings.ContainsAny(t.plain, percent.SignatureChars+"~")) {
		return copied(sendable.Escape(typed))
	}
	return piece{t, mode}
}

// sendable escapes only what cannot be in a request line.
var sendable = percent.WHATWGQuery

func (p *parts) hasUniqueNames() bool {
	seen := make(map[string]bool, len(p.params))
	for _, param := range p.params {
		seen[param.name.plain] = true
	}
	return len(seen) == len(p.params)
}
