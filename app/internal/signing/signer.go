package signing

import (
	"slices"
	"sort"
	"strings"

	"pratishat/app/internal/percent"
)

// A signer writes the canonical request as someone's own code might.
type signer struct {
	request *Request
	sig     signature
	params  *pairList

	method, payload string

	isS3Path, isPathAsSent, isQueryInPath bool
	escapePath, escapeParam               func(string) string

	order                      func(a, b pair) int // of encoded parameters; nil leaves them as sent
	isQueryAsSent, dropsEquals bool
	hasQueryFault              bool // else it writes soundQuery, which saves sorting again
	soundQuery                 string

	headers                        []string
	spellHeader, spellListed       func(string) string
	tidyValue                      func(string) string
	colon                          string
	togglesPort                    bool
	dropsBlankLine, dropsQueryLine bool
}

// soundSigner has no fault, and so writes ours.
func soundSigner(r *Request, pathRule string, ours Canonical) signer {
	query := r.queryParams()
	sig, _ := readSignature(r, query)
	return signer{
		request: r, sig: sig, params: query, headers: sig.headers, soundQuery: ours.Steps[queryStep].Text,
		method: strings.ToUpper(r.Method), payload: ours.Text[strings.LastIndexByte(ours.Text, '\n')+1:],
		isS3Path: sig.hasS3Path(pathRule), escapePath: unchanged, escapeParam: percent.Strict.Escape, order: byNameAndValue,
		spellHeader: unchanged, spellListed: unchanged, tidyValue: collapseSpaces, colon: ":",
	}
}

func (s *signer) canonicalRequest() string {
	path, query := s.escapePath(percent.Path.Escape(plainPath(s.request.Path, s.isS3Path))), s.query()
	if s.isPathAsSent {
		path = s.request.Path
	}
	if s.isQueryInPath && query != "" {
		path, query = path+"?"+s.request.Query, ""
	}
	lines := []string{s.method, path}
	if query != "" || !s.dropsQueryLine {
		lines = append(lines, query)
	}

	values := map[string][]string{}
	for _, h := range s.request.headers {
		if h.name == "host" && s.togglesPort {
			h.value = withOtherPort(h.value, s.request.Scheme)
		}
		if _, isSigned := slices.BinarySearch(s.sig.headers, h.name); isSigned {
			values[h.name] = append(values[h.name], s.tidyValue(h.value))
		}
	}
	listed := make([]string, len(s.headers))
	for i, name := range s.headers {
		lines = append(lines, s.spellHeader(name)+s.colon+strings.Join(values[name], ","))
		listed[i] = s.spellListed(name)
	}
	if !s.dropsBlankLine {
		lines = append(lines, "")
	}
	return strings.Join(append(lines, strings.Join(listed, ";"), s.payload), "\n")
}

func (s *signer) query() string {
	if s.isQueryAsSent {
		return s.request.Query
	}
	if !s.hasQueryFault {
		return s.soundQuery
	}
	params := make([]pair, 0, s.params.count())
	for p := range s.params.without("X-Amz-Signature") {
		params = append(params, pair{s.escapeParam(p.name), s.escapeParam(p.value)})
	}
	if s.order != nil {
		sort.SliceStable(params, func(i, j int) bool { return s.order(params[i], params[j]) < 0 })
	}
	items := make([]string, len(params))
	for i, p := range params {
		items[i] = p.name + "=" + p.value
		if p.value == "" && s.dropsEquals {
			items[i] = p.name
		}
	}
	return strings.Join(items, "&")
}
