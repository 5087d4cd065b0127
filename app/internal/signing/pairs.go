package signing

import (
	"iter"
	"slices"
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
)

// A pairList holds decoded parameters in one text. A request may have
// millions, and a pair of strings takes 32 bytes.
type pairList struct {
	text strings.Builder
	ends []int32 // of each name and each value
}

// formPairs decodes to bytes, since a signer hashes them whether or not they are text.
func formPairs(forms ...string) *pairList {
	list := &pairList{}
	for _, form := range forms {
		u, whole := urlparts.URL{Text: form}, urlparts.Span{End: len(form)}
		list.grow(u.CountParams(whole), len(form))
		for p := range u.Pairs(whole).All {
			list.add(pair{percent.Unescape(u.Of(p.Name), true), percent.Unescape(u.Of(p.Value), true)})
		}
	}
	return list
}

func (l *pairList) grow(pairs, bytes int) {
	const spare = 1 << 10 // so that adding a header's few pairs does not move the rest
	if cap(l.ends)-len(l.ends) < 2*pairs || l.text.Cap()-l.text.Len() < bytes {
		l.ends = slices.Grow(l.ends, 2*pairs+min(pairs, spare))
		l.text.Grow(bytes + min(bytes, spare))
	}
}

func (l *pairList) add(p pair) {
	l.text.WriteString(p.name)
	l.text.WriteString(p.value)
	l.ends = append(l.ends, int32(l.text.Len()-len(p.value)), int32(l.text.Len()))
}

func (l *pairList) count() int { return len(l.ends) / 2 }

func (l *pairList) at(i int32) pair {
	text, start := l.text.String(), int32(0)
	if i > 0 {
		start = l.ends[2*i-1]
	}
	return pair{text[start:l.ends[2*i]], text[l.ends[2*i]:l.ends[2*i+1]]}
}

func (l *pairList) all(yield func(pair) bool) {
	for i := range int32(l.count()) {
		if !yield(l.at(i)) {
			return
		}
	}
}

// without yields all but the pairs of one name.
func (l *pairList) without(name string) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		for p := range l.all {
			if p.name != name && !yield(p) {
				return
			}
		}
	}
}

func (l *pairList) lookup(name string) (value string, found bool) {
	p, found := first(l.all, func(p pair) bool { return strings.EqualFold(p.name, name) })
	return p.value, found
}

func first(pairs iter.Seq[pair], isWanted func(pair) bool) (p pair, found bool) {
	for p := range pairs {
		if isWanted(p) {
			return p, true
		}
	}
	return p, false
}
