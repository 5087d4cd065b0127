package diagnose

import (
	"cmp"
	"slices"

	"pratishat/app/locale"
)

const maxListed = 100

// Report collects findings. It counts all of them and keeps only the first few
// of each kind, so that its memory does not grow with the faults.
type Report struct {
	Line int // is given to new findings; 0 when the input is not taken line by line

	input  string
	groups []*group
	total  int

	// Ranking is slow, so the first line with bad bytes answers for the rest.
	charsetFixes []Fix
	isRanked     bool
}

// A group is the findings of one kind and severity.
type group struct {
	id       string
	severity Severity
	count    int
	entries  []*entry
	patches  map[string]*patch // by label; shared by all severities of the kind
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
	report *Report
	group  *group
	entry  *entry // nil if it is only counted
	offset int
	set    Options // what its edits need in order to work
}

// flag adds a finding about a span of the input.
func (r *Report) flag(id string, severity Severity, at span) occurrence {
	o := occurrence{report: r, group: r.group(id, severity)}
	r.total++
	if o.group.count++; o.group.count <= maxListed {
		o.entry = &entry{Finding: Finding{ID: id, Severity: severity, span: at, Line: r.Line}}
		o.group.entries = append(o.group.entries, o.entry)
	}
	return o
}

func (r *Report) group(id string, severity Severity) *group {
	var patches map[string]*patch
	for _, g := range r.groups {
		if g.id == id && g.severity == severity {
			return g
		} else if g.id == id {
			patches = g.patches
		}
	}
	if patches == nil {
		patches = map[string]*patch{}
	}
	r.groups = append(r.groups, &group{id: id, severity: severity, patches: patches})
	return r.groups[len(r.groups)-1]
}

// say gives the finding its message. The arguments are shortened to fit one.
func (o occurrence) say(key string, args ...string) occurrence {
	if o.entry != nil {
		o.entry.Message = locale.Phrase{Key: key, Args: make([]string, len(args))}
		for i, arg := range args {
			o.entry.Message.Args[i] = locale.Excerpt(arg)
		}
	}
	return o
}

// edit adds a replacement to the fix with that label. Edits come in text order.
func (o occurrence) edit(label string, at span, text string) occurrence {
	p := o.offer(label, Fix{Label: locale.Phrase{Key: label}, Set: o.set})
	edit := Edit{between(o.offset+at.Start, o.offset+at.End), text}
	p.add(o.report.input, edit)
	if o.entry != nil && o.entry.patches[0] == p {
		o.entry.own.add(o.report.input, edit)
	}
	return o
}

// option offers a fix that changes the request and not the text.
func (o occurrence) option(label string, set Options) occurrence {
	o.offer(label, Fix{Label: locale.Phrase{Key: label}, Set: set})
	return o
}

func (o occurrence) offer(name string, fix Fix) *patch {
	p := o.group.patches[name]
	if p == nil {
		p = &patch{Fix: fix}
		o.group.patches[name] = p
	}
	if o.entry != nil && !slices.Contains(o.entry.patches, p) {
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
	slices.SortStableFunc(listed, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Start, b.Start))
	})
	return listed, r.total
}

func (e *entry) finish() Finding {
	finding := e.Finding
	for _, p := range e.patches {
		finding.Fixes = append(finding.Fixes, p.finish())
	}
	if e.own.count > 0 && e.own.count < e.patches[0].count {
		e.own.Label, e.own.Set = locale.Phrase{Key: "fix.only-this"}, e.patches[0].Set
		finding.Fixes = append(finding.Fixes, e.own.finish())
	}
	return finding
}
