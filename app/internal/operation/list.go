package operation

import (
	"slices"
	"sort"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/source"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
)

// Summary counts all the links of an input that has several.
type Summary struct {
	Links    int            `json:"links"`
	Faulty   int            `json:"faulty"`
	Repaired int            `json:"repaired"`
	Kinds    map[string]int `json:"kinds"`
}

// ListedLink is one of them.
type ListedLink struct {
	Line     int      `json:"line"`
	Start    int      `json:"start"`
	End      int      `json:"end"`
	IDs      []string `json:"ids"`
	Repaired bool     `json:"repaired"`
}

const mostListed = 1000

// A ledger counts every link and keeps only the first ones, so that its memory does not grow with the list.
type ledger struct {
	Summary
	use           diagnose.Use
	faulty, sound []entry
	isPending     bool // the first link is not yet known to have company
}

type entry struct {
	diagnose.Outcome
	index      int
	isRepaired bool
}

func newLedger(use diagnose.Use) *ledger {
	return &ledger{use: use, Summary: Summary{Kinds: map[string]int{}}}
}

func (l *ledger) add(outcome diagnose.Outcome) {
	e := entry{Outcome: outcome, index: l.Links}
	if l.Links++; l.isPending {
		l.isPending = false
		l.judge(&l.faulty[0])
	}
	if e.IDs == nil {
		l.sound = appendWithin(l.sound, e)
		return
	}
	l.Faulty++
	for _, id := range e.IDs {
		l.Kinds[id]++
	}
	if l.isPending = l.Links == 1; !l.isPending {
		l.judge(&e)
	}
	l.faulty = appendWithin(l.faulty, e)
}

func (l *ledger) judge(e *entry) {
	if _, e.isRepaired = diagnose.Mended(l.use, e.Link); e.isRepaired {
		l.Repaired++
	}
}

func appendWithin(entries []entry, e entry) []entry {
	if len(entries) == mostListed {
		return entries
	}
	return append(entries, e)
}

func (l *ledger) hasSeveral() bool { return l != nil && l.Links > 1 }

func (l *ledger) listed(input string) []ListedLink {
	entries := slices.Concat(l.faulty, l.sound)
	links, index := make([]ListedLink, min(len(entries), mostListed)), wtf8.NewIndex(input)
	for i := range links {
		e := entries[i]
		links[i] = ListedLink{e.Line, index.At(e.Link.Start), index.At(e.Link.End()), append([]string{}, e.IDs...), e.isRepaired}
	}
	return links
}

func (l *ledger) show() *view.List {
	const linkUnits = 160
	list := &view.List{Links: l.Links, Faulty: l.Faulty, Repaired: l.Repaired}
	for id, count := range l.Kinds {
		list.Kinds = append(list.Kinds, view.Kind{ID: id, Count: count})
	}
	sort.Slice(list.Kinds, func(i, j int) bool {
		a, b := list.Kinds[i], list.Kinds[j]
		return a.Count > b.Count || a.Count == b.Count && a.ID < b.ID
	})
	for _, e := range slices.Concat(l.faulty, l.sound) {
		list.Rows = append(list.Rows, view.ListRow{Index: e.index, Line: e.Line, Text: view.Short(e.Link.Text(), linkUnits), IDs: e.IDs, IsRepaired: e.isRepaired})
	}
	sort.Slice(list.Rows, func(i, j int) bool { return list.Rows[i].Index < list.Rows[j].Index })
	return list
}

// LinkAt returns one of the input's links, free of its container's escaping.
func LinkAt(r Request, index int) string {
	c, err := newCall(r)
	if err != nil {
		return ""
	}
	for link := range c.links(c.input) {
		if index--; index < 0 {
			return link.Text()
		}
	}
	return ""
}

// longestLink is the length of the longest of the links or lines that an encoded text is taken as, or else 0.
func (c *call) longestLink(encoded string) (units int) {
	switch {
	case c.Lines && !c.convertsLinks():
		wtf8.Lines(encoded, func(_ int, line, _ string) { units = max(units, wtf8.Len16(line)) })
	case c.convertsLinks() || c.ledger.hasSeveral():
		_, links := source.Find(encoded, c.sourceOf(encoded))
		for link := range links {
			units = max(units, wtf8.Len16(link.Text()))
		}
	}
	return units
}
