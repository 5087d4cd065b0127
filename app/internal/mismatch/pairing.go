package mismatch

import "slices"

const unpaired = -1

// A pairing says which of our items each of theirs stands for.
type pairing struct {
	ours     partList
	theirs   []string
	partner  []int // for each of theirs, the index of ours
	isPaired []bool
}

// pairUp pairs items that are equal, and then the rest by each key in turn.
func pairUp(ours partList, theirs []string, keys ...func(string) string) pairing {
	p := pairing{ours, theirs, slices.Repeat([]int{unpaired}, len(theirs)), make([]bool, ours.count())}
	for i := 0; i < min(ours.count(), len(theirs)) && ours.item(i).text == theirs[i]; i++ {
		p.partner[i], p.isPaired[i] = i, true
	}
	p.pairBy(func(text string) string { return text })
	for _, key := range keys {
		p.pairBy(key)
	}
	return p
}

func (p pairing) pairBy(key func(string) string) {
	waiting := map[string][]int{}
	for j, item := range p.theirs {
		if p.partner[j] == unpaired {
			k := key(item)
			waiting[k] = append(waiting[k], j)
		}
	}
	for i := 0; i < p.ours.count() && len(waiting) > 0; i++ {
		if p.isPaired[i] {
			continue
		}
		k := key(p.ours.item(i).text)
		if queue := waiting[k]; len(queue) > 0 {
			p.partner[queue[0]], p.isPaired[i] = i, true
			waiting[k] = queue[1:]
		}
	}
}

// misplaced is the first of our items whose place theirs gives to another.
func (p pairing) misplaced(cause string) (d Difference, found bool) {
	i := 0
	for j, partner := range p.partner {
		if partner == unpaired {
			continue
		}
		for !p.isPaired[i] {
			i++
		}
		if partner != i {
			return Difference{Index: p.ours.item(i).at, Cause: cause, Ours: p.ours.item(i).text, Theirs: p.theirs[j]}, true
		}
		i++
	}
	return d, false
}

// missing yields our items that theirs lacks.
func (p pairing) missing(yield func(part) bool) {
	for i, isPaired := range p.isPaired {
		if !isPaired && !yield(p.ours.item(i)) {
			return
		}
	}
}

// visit calls paired for each pair, and extra for each item that ours lacks,
// with the offset at which it would stand. Our list begins at start.
func (p pairing) visit(start int, paired func(ours part, theirs string), extra func(at int, theirs string)) {
	at := start
	for j, i := range p.partner {
		if i == unpaired {
			extra(at, p.theirs[j])
			continue
		}
		paired(p.ours.item(i), p.theirs[j])
		at = p.ours.item(i).end()
	}
}
