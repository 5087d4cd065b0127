package diagnose

import (
	"pratishat/app/internal/source"
	"pratishat/app/internal/urlparts"
	"pratishat/app/locale"
)

// Severity orders findings, the most severe first.
type Severity int

// An Error or a Warning says that the text is broken for most receivers, and a Note that it may be meant.
const (
	Error Severity = iota
	Warning
	Note
)

func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

type span = urlparts.Span

func between(start, end int) span { return span{Start: start, End: end} }

// Finding is one occurrence of a fault. Its offsets are bytes of the whole input.
type Finding struct {
	ID       string
	Severity Severity
	span
	Line    int
	Message locale.Phrase
	Fixes   []*Fix
}

// Private data is worth a warning, but the link works.
func isFault(id string, severity Severity) bool { return severity != Note && id != "private-data" }

// rank puts private data after the faults, and before the notes.
func (f Finding) rank() int {
	if f.ID == privateData.id {
		return 2*int(Warning) + 1
	}
	return 2 * int(f.Severity)
}

// Fix is a repair: edits to the input, changes to the options, or both.
type Fix struct {
	Label   locale.Phrase
	Edits   []Edit
	Set     Options
	Preview string
}

// Edit replaces a span of the input.
type Edit = source.Edit

// Options are the request's fields that a fix changes. Empty ones stay.
type Options struct{ Op, Mode, Charset, Source string }

// maxEdits bounds the memory of a fix: further edits merge into its last one.
const maxEdits = 1000

// A patch collects the edits of one fix.
type patch struct {
	Fix
	name   string
	count  int
	merged rope // the text of the last edit, once others have merged into it
}

func (p *patch) add(r *Report, e Edit) {
	last := len(p.Edits) - 1
	if last >= 0 && e.Start < p.Edits[last].End {
		return
	}
	p.count++
	switch {
	case r.Detail == NoEdits:
		p.Edits = append(p.Edits[:0], Edit{Span: e.Span})
	case len(p.Edits) < maxEdits:
		p.Edits = append(p.Edits, e)
	default:
		merging := &p.Edits[last]
		p.merged.add(merging.Text)
		p.merged.add(r.input[merging.End:e.Start])
		p.merged.add(e.Text)
		merging.End, merging.Text = e.End, ""
	}
}

func (p *patch) finish() *Fix {
	if text := p.merged.take(); text != "" {
		p.Edits[len(p.Edits)-1].Text = text
	}
	return &p.Fix
}
