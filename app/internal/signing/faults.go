package signing

import (
	"cmp"
	"slices"
	"strings"

	"pratishat/app/internal/percent"
)

// A fault is one way in which signers are known to go wrong.
type fault func(*signer)

var faults = []fault{
	func(s *signer) { s.isS3Path = !s.isS3Path },
	func(s *signer) { s.isPathAsSent = true },
	func(s *signer) { s.isQueryInPath = true },
	func(s *signer) { s.isQueryAsSent = true },
	inQuery(func(s *signer) { s.order = nil }),
	inQuery(func(s *signer) { s.order = byName }),
	inQuery(func(s *signer) { s.order = byNameInAnyCase }),
	inQuery(func(s *signer) { s.order = byWholeText }),
	inQuery(func(s *signer) { s.dropsEquals = true }),
	inQuery(func(s *signer) { s.params = withPlusSigns(s.request.Query) }),

	inParams(respelling("%2B", "%20")),
	inParams(respelling("%20", "+")),
	inParams(bareSignatureChars),
	inParams(respelling("~", "%7E")),
	inParams(respelling("%2A", "*")),
	inParams(respelling("%20", "+", "~", "%7E", "%2A", "*")), // URLSearchParams, Java's URLEncoder
	inParams(respelling("%2F", "/")),
	inParams(respelling("%", "%25")),
	inParams(lowerHex),
	inParams(func(text string) string { return percent.Unescape(text, false) }),
	inPath(respelling("%20", "+")),
	inPath(bareSignatureChars),
	inPath(respelling("~", "%7E")),
	inPath(respelling("/", "%2F")),
	inPath(lowerHex),
	inPath(func(text string) string { return percent.Unescape(text, false) }),

	func(s *signer) { s.headers = strings.Split(strings.ToLower(s.sig.listedHeaders), ";") },
	func(s *signer) { s.headers = sentOrder(s.request, s.sig.headers) },
	func(s *signer) { s.spellHeader = capitalize },
	func(s *signer) { s.spellHeader, s.spellListed = capitalize, capitalize },
	spellingAsListed,
	func(s *signer) { s.tidyValue = unchanged },
	func(s *signer) { s.colon = ": " },
	func(s *signer) { s.togglesPort = true },
	func(s *signer) { s.dropsBlankLine = true },
	func(s *signer) { s.dropsQueryLine = true },

	func(s *signer) { s.method = strings.ToLower(s.method) },
	func(s *signer) { s.payload = "UNSIGNED-PAYLOAD" },
	func(s *signer) { s.payload = hash("") },
	func(s *signer) { s.payload = strings.ToUpper(s.payload) },
}

func inQuery(plant fault) fault {
	return func(s *signer) {
		s.hasQueryFault = true
		plant(s)
	}
}

func inParams(respell func(string) string) fault {
	return inQuery(func(s *signer) {
		escape := s.escapeParam
		s.escapeParam = func(text string) string { return respell(escape(text)) }
	})
}

func inPath(respell func(string) string) fault {
	return func(s *signer) {
		escape := s.escapePath
		s.escapePath = func(text string) string { return respell(escape(text)) }
	}
}

func respelling(oldAndNew ...string) func(string) string {
	return strings.NewReplacer(oldAndNew...).Replace
}

var bareSignatureChars = respelling("%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*")

func unchanged(text string) string { return text }

func lowerHex(text string) string {
	lowered := []byte(text)
	for i := range lowered {
		if _, isEscape := percent.At(text, i); isEscape {
			copy(lowered[i:], strings.ToLower(text[i:i+3]))
		}
	}
	return string(lowered)
}

func withPlusSigns(query string) *pairList { return formPairs(strings.ReplaceAll(query, "+", "%2B")) }

func byName(a, b pair) int { return strings.Compare(a.name, b.name) }

func byNameAndValue(a, b pair) int { return cmp.Or(byName(a, b), strings.Compare(a.value, b.value)) }

func byNameInAnyCase(a, b pair) int {
	return byNameAndValue(pair{strings.ToLower(a.name), a.value}, pair{strings.ToLower(b.name), b.value})
}

func byWholeText(a, b pair) int { return strings.Compare(a.name+"="+a.value, b.name+"="+b.value) }

// sentOrder puts the sorted names in the order of the request's headers.
func sentOrder(r *Request, sorted []string) []string {
	var names []string
	isTaken := make([]bool, len(sorted))
	for _, h := range r.headers {
		if i, isSigned := slices.BinarySearch(sorted, h.name); isSigned && !isTaken[i] {
			names, isTaken[i] = append(names, h.name), true
		}
	}
	return names
}

func capitalize(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		if word != "" {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, "-")
}

func spellingAsListed(s *signer) {
	spellings := map[string]string{}
	for listed := range strings.SplitSeq(s.sig.listedHeaders, ";") {
		spellings[strings.ToLower(listed)] = listed
	}
	s.spellHeader = func(name string) string { return spellings[name] }
	s.spellListed = s.spellHeader
}

// withOtherPort adds the default port to a host that lacks it, and takes it off one that has it.
func withOtherPort(host, scheme string) string {
	if bare := withoutDefaultPort(host, scheme); bare != host {
		return bare
	}
	return host + defaultPort(scheme)
}

func defaultPort(scheme string) string {
	if scheme == "http" {
		return ":80"
	}
	return ":443"
}
