package signing

import (
	"sort"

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
	sort.Slice(order, func(i, j int) bool {
		a, b := pairs.at(order[i]), pairs.at(order[j])
		if a.name != b.name {
			return precedesAsEncoded(a.name, b.name)
		}
		return precedesAsEncoded(a.value, b.value)
	})
	return sortedQuery{pairs, order}
}

func precedesAsEncoded(a, b string) bool {
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			continue
		}
		if isEscaped(a[i]) == isEscaped(b[i]) {
			return a[i] < b[i]
		}
		return isEscaped(a[i]) // a % comes before all that stays bare
	}
	return len(a) < len(b)
}

// room is enough for what writeTo writes, and roomTwice for that encoded again.
func (q sortedQuery) room() int {
	return percent.Strict.EscapedLength(q.pairs.text.String()) + len("=&")*len(q.order)
}

func (q sortedQuery) roomTwice() int {
	plain := q.pairs.text.String()
	return 2*percent.Strict.EscapedLength(plain) - len(plain) + len("%3D%26")*len(q.order)
}

func (q sortedQuery) writeTo(write func(string)) {
	for n, i := range q.order {
		if n > 0 {
			write("&")
		}
		p := q.pairs.at(i)
		percent.Strict.EscapeInParts(p.name, write)
		write("=")
		percent.Strict.EscapeInParts(p.value, write)
	}
}
