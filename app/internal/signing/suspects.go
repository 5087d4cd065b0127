package signing

import (
	"iter"
	"slices"
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

const (
	maxSuspects = 20
	maxPlaces   = 3 // for one of the likelier causes; the others name one place

	// headBytes is how much of a paste is searched for what parsing drops.
	headBytes = 64 << 10
)

// Suspect is a place in a request where a common signer goes wrong.
type Suspect struct {
	Cause string // one of package mismatch's

	key         string
	place       locale.Phrase
	sent, right string // what stands there, and what a signer must write for it
}

// Message names the place and what a signer must write.
func (s Suspect) Message(lang string) string {
	place := ""
	if s.place.Key != "" {
		place = s.place.In(lang)
	}
	sent := locale.Excerpt(s.sent)
	if s.sent == " " {
		sent = locale.Text(lang, "suspects.space")
	}
	return locale.Text(lang, s.key, place, sent, locale.Excerpt(s.right))
}

// SigV4Suspects lists, likeliest first, the suspects of a request that SigV4 accepts.
func SigV4Suspects(r *Request, pasted, pathRule string) []Suspect {
	query := r.queryParams()
	sig, _ := readSignature(r, query)
	isS3 := sig.hasS3Path(pathRule)
	l := lineup{request: r, head: headOf(pasted), path: r.Path, params: query.without("X-Amz-Signature"), escapeParam: percent.Strict.Escape}
	if isS3 {
		l.path = percent.Unescape(r.Path, false)
	}

	l.listedHeaders(sig)
	l.port()
	l.commonCharacters()
	l.pathRule(isS3)
	l.order()
	l.emptyValues()
	l.rarerCharacters()
	l.headerSpaces(sig)
	l.escapes()
	l.query()
	l.sentHeaders(sig)
	return l.result()
}

// OAuth1Suspects lists, likeliest first, the suspects of a request that OAuth1 accepts.
func OAuth1Suspects(r *Request, pasted string) []Suspect {
	params := r.oauthParams()
	_, hasSignature := params.all.lookup("oauth_signature")
	l := lineup{
		request: r, head: headOf(pasted), path: r.Path, params: params.all.without("oauth_signature"), isOAuth: true,
		escapeParam: func(text string) string { return percent.Strict.Escape(percent.Strict.Escape(text)) },
	}

	l.port()
	l.commonCharacters()
	l.query()
	l.ownParam(params.all, params.own)
	l.order()
	l.emptyValues()
	l.rarerCharacters()
	l.escapes()
	if params.hasRealm {
		l.add("extra-param", "realm", "")
	}
	if hasSignature {
		l.add("extra-param", "oauth_signature", "")
	}
	return l.result()
}

// A lineup gathers the suspects of one request.
type lineup struct {
	request     *Request
	head        string         // of the paste
	path        string         // as it goes into the encoder
	params      iter.Seq[pair] // decoded
	escapeParam func(string) string
	isOAuth     bool

	found []Suspect
}

func headOf(pasted string) string { return pasted[:min(len(pasted), headBytes)] }

// ownParam names one of the first parameters, which are not the header's, that a signer may forget.
func (l *lineup) ownParam(all *pairList, own int) {
	for p := range all.all {
		if own--; own < 0 {
			return
		}
		if !strings.HasPrefix(p.name, "oauth_") {
			l.add("missing-param", p.name, "")
			return
		}
	}
}

func (l *lineup) add(cause, sent, right string) { l.addAs(cause, "suspects."+cause, sent, right) }

func (l *lineup) addAs(cause, key, sent, right string) {
	l.found = append(l.found, Suspect{Cause: cause, key: key, sent: sent, right: right})
}

func (l *lineup) has(cause string) bool {
	return slices.ContainsFunc(l.found, func(s Suspect) bool { return s.Cause == cause })
}

// result makes room, if it must, by dropping the further places of a cause.
func (l *lineup) result() []Suspect {
	for i := len(l.found) - 1; i > 0 && len(l.found) > maxSuspects; i-- {
		if l.found[i].Cause == l.found[i-1].Cause {
			l.found = slices.Delete(l.found, i, i+1)
		}
	}
	return l.found
}

func (l *lineup) port() {
	host, _ := l.request.header("host")
	bare := withoutDefaultPort(host, l.request.Scheme)
	withPort := bare + defaultPort(l.request.Scheme)
	_, after, isWritten := strings.Cut(strings.ToLower(l.head), strings.ToLower(withPort))
	if !isWritten || after != "" && '0' <= after[0] && after[0] <= '9' {
		return
	}
	if l.isOAuth {
		host = strings.ToLower(bare)
	}
	l.add("default-port", withPort, host)
}

func (l *lineup) pathRule(isS3 bool) {
	sent := l.request.Path
	plain := plainPath(sent, isS3)
	right := percent.Path.Escape(headOf(plain))
	switch {
	case isS3 && percent.Path.EscapedLength(plain) > len(plain):
		l.addAs("encoded-twice", "suspects.path.s3", sent, right)
	case !isS3 && strings.Contains(sent, "%"):
		l.addAs("encoded-too-little", "suspects.path.normalize", sent, right)
	}
	if sent != "" && plainPath(sent, false) != sent {
		l.addAs("other", "suspects.path.segments", sent, right)
	}
}

// order names two parameters that a signer must swap, or that a careless sort would.
func (l *lineup) order() {
	var previous pair
	count := 0
	for p := range l.params {
		first, second := pair{name: percent.Strict.Escape(previous.name)}, pair{name: percent.Strict.Escape(p.name)}
		if strings.EqualFold(first.name, second.name) { // else no sort reaches the values
			first.value, second.value = percent.Strict.Escape(previous.value), percent.Strict.Escape(p.value)
		}
		previous, count = p, count+1
		switch {
		case count == 1 || first == second:
			continue
		case byNameAndValue(first, second) > 0:
			first, second = second, first
		case first.name != second.name && byNameInAnyCase(first, second) < 0 && byWholeText(first, second) < 0:
			continue
		}
		if first.name == second.name {
			l.add("sort-order", second.name+"="+second.value, first.name+"="+first.value)
		} else {
			l.add("sort-order", second.name, first.name)
		}
		return
	}
}

func (l *lineup) emptyValues() {
	if p, found := first(l.params, func(p pair) bool { return p.value == "" }); found {
		right := l.escapeParam(p.name) + "="
		if l.isOAuth {
			right = strings.TrimSuffix(right, "=") + "%3D"
		}
		l.add("missing-equals", p.name, right)
	}
}

func (l *lineup) query() {
	if l.request.Query != "" {
		l.add("query-in-path", "?"+headOf(l.request.Query), "")
	}
}

// listedHeaders reads SignedHeaders, the one piece of the signer's own string that a request carries.
func (l *lineup) listedHeaders(sig signature) {
	right, lowered := strings.Join(sig.headers, ";"), strings.ToLower(sig.listedHeaders)
	if lowered != sig.listedHeaders {
		l.add("header-case", sig.listedHeaders, right)
	}
	if !slices.IsSorted(strings.Split(lowered, ";")) {
		l.add("header-order", sig.listedHeaders, right)
	}
}

func (l *lineup) headerSpaces(sig signature) {
	for _, h := range l.request.headers {
		if _, isSigned := slices.BinarySearch(sig.headers, h.name); isSigned && collapseSpaces(h.value) != h.value {
			l.add("whitespace", h.name, collapseSpaces(h.value))
			return
		}
	}
}

// sentHeaders passes over the headers that every request has, or no request would be free of suspects.
func (l *lineup) sentHeaders(sig signature) {
	names := sentOrder(l.request, sig.headers)
	if !strings.Contains(strings.ToLower(l.head), "host:") { // it came from the URL, and has no place among them
		names = slices.DeleteFunc(names, func(name string) bool { return name == "host" })
	}
	if !slices.IsSorted(names) && !l.has("header-order") {
		l.add("header-order", strings.Join(names, ";"), strings.Join(sig.headers, ";"))
	}
	own := slices.IndexFunc(names, func(name string) bool {
		return name != "host" && name != "x-amz-date" && name != "x-amz-content-sha256"
	})
	if own >= 0 && !l.has("header-case") && strings.Contains(l.head, capitalize(names[own])+":") {
		l.add("header-case", capitalize(names[own]), names[own])
	}
}
