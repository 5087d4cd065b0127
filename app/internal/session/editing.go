package session

import (
	"pratishat/app/internal/job"
	"pratishat/app/internal/limit"
)

// edit takes what the user did in the text field that Arg names.
func (s *Session) edit(e Event) {
	field := s.field(e.Arg)
	if field == nil || e.Edit == nil || e.Edit.Text == field.Text || e.Arg == InputField && s.ReadOnly {
		return
	}
	last := s.history.run
	goesOn := e.Edit.Run != "" && last.field == e.Arg && last.kind == e.Edit.Run && (e.Edit.IsContinued || last.caret == field.Selection)
	if !goesOn {
		s.step()
	}
	*field = e.Edit.Field
	s.history.run = run{e.Arg, e.Edit.Run, field.Selection}
	if e.Arg == ExpectedField {
		s.open["compare"] = true
	} else if e.Edit.IsReplacement || field.Text.IsEmpty() {
		s.forgetOrigin()
	}
}

// replace puts another text in the input's place, as a step.
func (s *Session) replace(text Text) {
	s.step()
	s.Input = s.fieldOf(text)
	s.forgetOrigin()
}

// forgetOrigin drops what belonged to a text that has gone.
func (s *Session) forgetOrigin() { s.File, s.textCharset, s.Source = nil, "", defaults().Source }

func (s *Session) clear(Event) {
	s.Unread, s.frame.Focus = nil, "#input"
	if s.valuesToShare() != "" {
		s.clearFields()
	} else if s.ReadsInput() && !s.Input.Text.IsEmpty() {
		s.replace(Text{})
	}
	s.abandonReplacement()
}

// CanSwap reports a result that the inverse operation can take as its input.
func (s *Session) CanSwap() bool { return s.HasResult() && !s.ReadOnly && s.Operation().Inverse != nil }

func (s *Session) swap(Event) {
	switch {
	case !s.CanSwap():
	case s.Result.OutputBytes > limit.InputBytes:
		s.notify("error.too-large")
	default:
		s.step()
		s.turnAround()
		s.Input, s.File = s.fieldOf(s.output), nil
	}
}

func (s *Session) hasInner(index string) bool {
	if s.Result.Link == nil {
		return false
	}
	_, exists := at(s.Result.Link.Inner, index)
	return exists
}

func (s *Session) openInner(e Event) {
	if !s.hasInner(e.Arg) {
		return
	}
	s.derive(replacing, job.Job{Kind: job.InnerLink, Index: number(e.Arg)}, func(_ job.Reply, inner Text) {
		s.replace(inner)
		s.frame.Focus = "#input"
	})
	s.unlessOvertaken("notice.fix-overtaken")
}
