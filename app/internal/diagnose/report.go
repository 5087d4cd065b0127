package diagnose

import (
	"slices"
	"sort"
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

const maxListed = 100

// Report collects findings. It counts all of them and keeps only the first few
// of each kind, so that its memory does not grow with the faults.
type Report struct {
	Detail Detail
	Line   int // is given to new findings; 0 when the input is not taken line by line

	// OnLink, if set, hears of each link that Check has been through.
	OnLink     func(Outcome)
	linkFaults []string

	input    string
	groups   []*group
	total    int
	mendable []*source.Link

	subject     subject
	lastVerdict browserVerdict

	// Ranking is slow, so the first line with bad bytes answers for the rest.
	charsetFixes []Fix
	isRanked     bool
}

// Detail is how much a report keeps. The edits of one fix may outgrow the input.
type Detail uint8

// The levels of detail.
const (
	Everything Detail = iota
	NoEdits           // a fix has only the span of its last edit
	CountsOnly        // enough for Faults and CanRepair
	forRepair         // only the fixes that edit the text, each for its whole kind
)

// A group is the findings of one kind and severity.
type group struct {
	id       string
	severity Severity
	count    int
	entries  []*entry
	patches  []*patch
}

type entry struct {
	Finding
	patches []*patch // the fixes on offer, each for the whole kind
	own     patch    // this occurrence's share of the first of them
}

// NewReport starts a report on an input.
func NewReport(input string) *Report { return &Report{input: input} }

// An occurrence is a finding that is being described.
type occurrence struct {
	report  *Report
	group   *group
	entry   *entry   // nil if it is only counted
	subject *subject // nil where spans are the input's own
	set     Options  // what its edits need in order to work
}

// flag adds a finding about a span of the input.
func (r *Report) flag(id string, severity Severity, at span) occurrence {
	o := occurrence{report: r, group: r.group(id, severity)}
	r.total++
	r.noteFault(id, severity)
	if o.group.count++; o.group.count <= maxListed && r.Detail != CountsOnly {
		o.entry = &entry{Finding: Finding{ID: id, Severity: severity, span: at, Line: r.Line}}
		o.group.entries = append(o.group.entries, o.entry)
	}
	return o
}

func (r *Report) group(id string, severity Severity) *group {
	for _, g := range r.groups {
		if g.id == id && g.severity == severity {
			return g
		}
	}
	r.groups = append(r.groups, &group{id: id, severity: severity})
	return r.groups[len(r.groups)-1]
}

// Faults counts the findings that say that a link is broken, and lists their
// ids, the outermost damage first.
func (r *Report) Faults() (count int, ids []string) {
	for _, g := range r.faultGroups() {
		count += g.count
		ids = append(ids, g.id)
	}
	return count, slices.Compact(ids)
}

func (r *Report) faultGroups() []*group {
	var groups []*group
	for _, g := range r.groups {
		if isFault(g.id, g.severity) && ruleOrder[g.id] > 0 {
			groups = append(groups, g)
		}
	}
	sort.SliceStable(groups, func(i, j int) bool { return ruleOrder[groups[i].id] < ruleOrder[groups[j].id] })
	return groups
}

// ruleOrder counts from 1, and lacks the findings that no rule makes.
var ruleOrder = func() map[string]int {
	order := map[string]int{}
	for i, rule := range rules {
		order[rule.id] = i + 1
	}
	return order
}()

// say gives the finding its message.
func (o occurrence) say(key string, args ...string) occurrence {
	if o.entry != nil {
		o.entry.Message = locale.Phrase{Key: key, Args: make([]string, len(args))}
		for i, arg := range args {
			if start := wtf8.Prefix(arg, moreThanAnExcerpt); len(start) < len(arg) {
				arg = strings.Clone(start)
			}
			o.entry.Message.Args[i] = arg
		}
	}
	return o
}

// sayOf is say for a message that names a character and its escapes.
func (o occurrence) sayOf(key string, r rune) occurrence {
	if o.entry == nil {
		return o
	}
	return o.say(key, locale.Character(r), percent.All.Escape(string(r)))
}

const moreThanAnExcerpt = 100 // in UTF-16 units

// worded is the finding with its arguments made fit for a message. Most findings are never shown.
func (e *entry) worded() Finding {
	finding := e.Finding
	finding.Message.Args = slices.Clone(e.Message.Args)
	for i, arg := range e.Message.Args {
		finding.Message.Args[i] = locale.Excerpt(arg)
	}
	return finding
}

// edit adds a replacement to the fix with that label. Edits come in text order.
func (o occurrence) edit(label string, at span, text string) occurrence {
	return o.editAs(locale.Phrase{Key: label}, at, text)
}

func (o occurrence) editAs(label locale.Phrase, at span, text string) occurrence {
	s, edit := o.subject, Edit{Span: at, Text: text}
	switch {
	case s == nil:
	case s.holes.overlaps(at):
		return o
	case o.report.Detail == NoEdits:
		edit = Edit{Span: s.link.Locate(s.inLink(at))}
	case o.report.Detail != CountsOnly:
		edit = s.link.Write(Edit{Span: s.inLink(at), Text: text})
	}
	return o.editInput(label, edit)
}

// editInput is edit for one that is already written for the input.
func (o occurrence) editInput(label locale.Phrase, edit Edit) occurrence {
	if o.subject != nil && isFault(o.group.id, o.group.severity) {
		o.report.noteMendable(o.subject.link)
	}
	p := o.offer(nameOf(label), Fix{Label: label, Set: o.set})
	if p == nil {
		return o
	}
	p.add(o.report, edit)
	if o.entry != nil && o.entry.patches[0] == p && o.report.Detail != forRepair {
		o.entry.own.add(o.report, edit)
	}
	return o
}

// option offers a fix that changes the request and not the text.
func (o occurrence) option(label string, set Options) occurrence {
	o.offer(label, Fix{Label: locale.Phrase{Key: label}, Set: set})
	return o
}

// offer returns nil for a fix that no listed finding has.
func (o occurrence) offer(name string, fix Fix) *patch {
	var p *patch
	for _, known := range o.group.patches {
		if known.name == name {
			p = known
			break
		}
	}
	if o.entry == nil {
		return p
	}
	if p == nil {
		p = &patch{Fix: fix, name: name}
		o.group.patches = append(o.group.patches, p)
	}
	if !slices.Contains(o.entry.patches, p) {
		o.entry.patches = append(o.entry.patches, p)
	}
	return p
}

// Findings lists up to 100, the most severe first, with every kind among them.
// total counts the unlisted too.
func (r *Report) Findings() (listed []Finding, total int) {
	for round := 0; round < maxListed && len(listed) < min(r.total, maxListed); round++ {
		for _, g := range r.groups {
			if round < len(g.entries) && len(listed) < maxListed {
				listed = append(listed, g.entries[round].finish())
			}
		}
	}
	sort.SliceStable(listed, func(i, j int) bool {
		a, b := &listed[i], &listed[j]
		return a.rank() < b.rank() || a.rank() == b.rank() && a.Start < b.Start
	})
	return listed, r.total
}

func (e *entry) finish() Finding {
	finding := e.worded()
	for _, p := range e.patches {
		finding.Fixes = append(finding.Fixes, p.finish())
	}
	if e.own.count > 0 && e.own.count < e.patches[0].count {
		e.own.Label, e.own.Set = locale.Phrase{Key: "fix.only-this"}, e.patches[0].Set
		finding.Fixes = append(finding.Fixes, e.own.finish())
	}
	return finding
}

// write offers a fix that is labelled by the text that it writes.
func (o occurrence) write(at span, text string) occurrence {
	return o.editAs(locale.Phrase{Key: "fix.write", Args: []string{locale.Excerpt(text)}}, at, text)
}

func nameOf(label locale.Phrase) string {
	if label.Args == nil {
		return label.Key
	}
	return label.Key + strings.Join(label.Args, " ")
}
