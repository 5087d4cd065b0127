package signing

import (
	"slices"
	"strings"

	"pratishat/app/internal/percent"
)

// While pairs are sorted these end their parts, since they come before all that strict encoding writes.
const endOfValue, endOfName = 0, 1

// canonicalQuery encodes the pairs strictly, leaves out the signature, and sorts
// by name and then by value. Both schemes do it alike.
func canonicalQuery(pairs *pairList, signature string) string {
	var encoded strings.Builder
	encoded.Grow(percent.Strict.EscapedLength(pairs.text.String()) + 2*pairs.count())
	// Offsets are sorted, not strings: in wasm, moving pointers during a
	// collection costs several times the sort itself.
	starts := make([]int32, 0, pairs.count())
	for p := range pairs.without(signature) {
		starts = append(starts, int32(encoded.Len()))
		percent.Strict.WriteEscaped(&encoded, p.name)
		encoded.WriteByte(endOfName)
		percent.Strict.WriteEscaped(&encoded, p.value)
		encoded.WriteByte(endOfValue)
	}
	text := encoded.String()
	slices.SortFunc(starts, func(a, b int32) int {
		for text[a] == text[b] && text[a] != endOfValue {
			a, b = a+1, b+1
		}
		return int(text[a]) - int(text[b])
	})

	var query strings.Builder
	query.Grow(len(text))
	for _, start := range starts {
		name, rest, _ := strings.Cut(text[start:], string(rune(endOfName)))
		query.WriteString(name)
		query.WriteByte('=')
		query.WriteString(rest[:strings.IndexByte(rest, endOfValue)])
		query.WriteByte('&')
	}
	return strings.TrimSuffix(query.String(), "&")
}
