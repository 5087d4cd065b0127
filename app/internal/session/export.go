package session

import (
	"slices"

	"pratishat/app/internal/job"
	"pratishat/app/internal/operation"
)

// copy confirms on the button that asked for it, once the browser has done it.
func (s *Session) copy(asked Event, text Text) {
	s.stop(copying) // a slower copy must not overwrite this one
	if !text.IsEmpty() {
		s.emit(Effect{Kind: Copy, Text: text, Name: asked.Action + asked.Arg})
	}
}

func (s *Session) confirmCopy(e Event) {
	if e.Value == "true" {
		s.Done = e.Arg
	} else {
		s.notify("notice.copy-failed")
	}
}

func (s *Session) copyDerived(asked Event, j job.Job) {
	s.derive(copying, j, func(_ job.Reply, text Text) { s.copy(asked, text) })
}

// CanCopy reports a result, or one on its way.
func (s *Session) CanCopy() bool { return s.HasResult() || s.jobs[converting] != nil }

// copyOutput converts by itself if the result is still on its way.
func (s *Session) copyOutput(e Event) {
	if s.HasResult() {
		s.copy(e, s.output)
	} else if s.CanCopy() {
		s.copyDerived(e, job.Job{Kind: job.Convert})
	}
}

func (s *Session) copyInput(e Event) {
	if !s.Input.Text.IsBytes {
		s.copy(e, s.Input.Text)
	}
}

// downloadInput gives an opened file back with its name, encoding and byte order mark.
func (s *Session) downloadInput(Event) {
	file := s.File
	switch {
	case s.Input.Text.IsEmpty():
	case file == nil:
		s.emit(Effect{Kind: Download, Text: s.Input.Text, Name: "pratishat-link.txt"})
	default:
		s.saveAsFile(job.Job{Kind: job.WriteFile, File: file.File})
	}
}

func (s *Session) saveAsFile(write job.Job) {
	name := s.File.Name
	s.derive(saving, write, func(reply job.Reply, bytes Text) {
		s.emit(Effect{Kind: Download, Text: bytes, Name: name})
		if reply.File.Charset != write.File.Charset {
			s.notify("notice.saved-as-utf8", write.File.Charset)
		}
	})
}

func (s *Session) copyMode(e Event) {
	r := s.request()
	r.Mode = e.Arg
	if s.HasResult() && slices.Contains(s.Operation().Modes, e.Arg) {
		s.copyDerived(e, job.Job{Kind: job.Convert, Request: r})
	}
}

func (s *Session) copyParams(e Event) {
	if s.Result.Link != nil {
		s.copyDerived(e, job.Job{Kind: job.ListParams})
	}
}

func (s *Session) copyInner(e Event) {
	if s.hasInner(e.Arg) {
		s.copyDerived(e, job.Job{Kind: job.InnerLink, Index: number(e.Arg)})
	}
}

// CanDownload is false until it is known whether a decoded result is text, and whether it is a file's.
func (s *Session) CanDownload() bool {
	return s.IsChecked() || s.HasResult() && s.Op == operation.EncodeOp && s.Source == defaults().Source
}

func (s *Session) download(Event) {
	name := "pratishat-" + s.Op
	switch {
	case !s.CanDownload():
	case s.Result.IsBinary:
		s.derive(saving, job.Job{Kind: job.ExactBytes}, func(_ job.Reply, bytes Text) {
			s.emit(Effect{Kind: Download, Text: bytes, Name: name + ".bin"})
		})
	case s.Result.ConvertsLinks && s.File != nil:
		s.saveAsFile(job.Job{Kind: job.WriteFile, File: s.File.File, IsOutput: true})
	default:
		s.emit(Effect{Kind: Download, Text: s.output, Name: name + ".txt"})
	}
}
