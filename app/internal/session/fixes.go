package session

import (
	"strings"

	"pratishat/app/internal/job"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/view"
)

// fix applies the fix that Arg names as "finding.fix".
func (s *Session) fix(e Event) {
	findingIndex, fixIndex, _ := strings.Cut(e.Arg, ".")
	finding, _ := at(s.Result.Findings, findingIndex)
	fix, exists := at(finding.Fixes, fixIndex)
	switch {
	case !exists || fix.EditsText && s.ReadOnly:
	case fix.EditsText:
		s.derive(replacing, job.Job{Kind: job.ApplyFix, Index: number(findingIndex), Fix: number(fixIndex)}, func(reply job.Reply, fixed Text) {
			s.applyFix(fix, s.fieldOf(fixed), FixedNotice)
			s.repair, s.repaired = reply.Repair, s.Input.Text
		})
		s.unlessOvertaken("notice.fix-overtaken")
	default:
		s.applyFix(fix, s.Input, SwitchedNotice)
	}
}

func (s *Session) applyFix(fix view.Fix, input Field, notice string) {
	s.step()
	s.Input = input
	s.setOp(fix.Op)
	s.setMode(fix.Mode)
	s.choose(operation.Source, fix.Source)
	if fix.Charset == defaults().Charset() {
		s.choose(operation.Charset, fix.Charset)
	} else if fix.Charset != "" {
		s.textCharset = fix.Charset
	}
	s.notify(notice)
	s.frame.Focus, s.frame.KeepsScroll = "#undo-fix", true
}

// CanRepair reports that the verdict has a repair to apply.
func (s *Session) CanRepair() bool {
	return s.Result.Verdict != nil && s.Result.Verdict.CanRepair && !s.ReadOnly
}

// repairAll goes to Inspect and applies its repair, as one step.
func (s *Session) repairAll(Event) {
	if !s.CanRepair() && !s.IsRedoing() { // the last verdict is still drawn then, and a repair needs none
		return
	}
	s.derive(replacing, job.Job{Kind: job.Repair}, func(reply job.Reply, repaired Text) {
		if reply.Repair == nil {
			s.notify("notice.not-repaired")
			return
		}
		s.step()
		s.setOp(operation.InspectOp)
		s.Input = s.fieldOf(repaired)
		s.repair, s.repaired = reply.Repair, s.Input.Text
		s.frame.Focus, s.frame.KeepsScroll = "#copy-link", true
	})
	s.unlessOvertaken("notice.fix-overtaken")
}

// Repair says what a repair or a fix changed, as long as the input is its result.
func (s *Session) Repair() *view.Repair {
	if s.Input.Text != s.repaired {
		return nil
	}
	return s.repair
}

// The notices that confirm a fix. They stand where its button did.
const (
	FixedNotice    = "notice.fixed"
	SwitchedNotice = "notice.switched"
)

// loadAndRepair leaves the broken example one Undo away.
func (s *Session) loadAndRepair(e Event) {
	s.load(parseFields(e.Arg))
	s.convert()
	s.repairAll(e)
}
