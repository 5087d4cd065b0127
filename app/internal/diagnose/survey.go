package diagnose

import (
	"slices"

	"pratishat/app/internal/source"
)

// Outcome is what a check made of one link.
type Outcome struct {
	Link *source.Link
	Line int
	IDs  []string // of its faults, the outermost damage first
}

// Mended is a link as the repair leaves it. isSound says that no fault is then left.
func Mended(use Use, link *source.Link) (text string, isSound bool) {
	repair := repairLink(use, link)
	if repair == nil {
		return "", false
	}
	return repair.link.Text(), repair.isSound
}

// inspect runs the rules on a link, and tells OnLink of its faults.
func (r *Report) inspect(s *subject, line int, rules []rule, progress func(float64)) {
	r.linkFaults = nil
	s.run(rules, progress)
	if r.OnLink != nil {
		r.OnLink(Outcome{s.link, line, r.linkFaults})
	}
}

func (r *Report) noteFault(id string, severity Severity) {
	if isFault(id, severity) && !slices.Contains(r.linkFaults, id) {
		r.linkFaults = append(r.linkFaults, id)
	}
}
