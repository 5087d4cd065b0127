package signing

import (
	"slices"
	"strings"

	"pratishat/app/internal/percent"
)

// A sortedQuery is parameters without the signature, in the order of their
// strictly encoded names and then values. Both schemes have it alike.
type sortedQuery struct {
	pairs *pairList
	// Indices are sorted, not strings: in wasm, moving pointers during a
	// collection costs several times the sort itself.
	order []int32
}

func sortQuery(pairs *pairList, signature string) sortedQuery {
	order := make([]int32, 0, pairs.count())
	for i := range int32(pairs.count()) {
		if pairs.at(i).name != signature {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(i, j int32) int {
		a, b := pairs.at(i), pairs.at(j)
		if a.name != b.name {
			return compareAsEncoded(a.name, b.name)
		}
		return compareAsEncoded(a.value, b.value)
	})
	return sortedQuery{pairs, order}
}

func compareAsEncoded(a, b string) int {
	for i := range min(len(a), len(b)) {
		switch {
		case a[i] == b[i]:
		case isEscaped(a[i]) == isEscaped(b[i]):
			return int(a[i]) - int(b[i])
		case isEscaped(a[i]): // a % comes before all that stays bare
			return -1
		default:
			return 1
		}
	}
	return len(a) - len(b)
}

// room is enough for what writeTo writes.
func (q sortedQuery) room() int {
	return percent.Strict.EscapedLength(q.pairs.text.String()) + len("=&")*len(q.order)
}

func (q sortedQuery) writeTo(out *strings.Builder) {
	for n, i := range q.order {
		if n > 0 {
			out.WriteByte('&')
		}
		p := q.pairs.at(i)
		percent.Strict.WriteEscaped(out, p.name)
		out.WriteByte('=')
		percent.Strict.WriteEscaped(out, p.value)
	}
}

func (q sortedQuery) String() string {
	var out strings.Builder
	out.Grow(q.room())
	q.writeTo(&out)
	return out.String()
}
