package session

import (
	"pratishat/app/internal/job"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/view"
)

// A conversion is all that a result depends on.
type conversion struct {
	op, mode, charset, newline, pathRule, source, lang, values string
	lines, code                                                bool
	input, expected                                            Text
	clusters                                                   int
}

// The character map shows a few clusters until it is unfolded.
const (
	FewClusters  = 12
	manyClusters = 200
)

// convert runs the engine once, if the result is no longer that of the document.
func (s *Session) convert() {
	r := s.request()
	wanted := conversion{r.Op, r.Mode, r.Charset, r.Newline, r.PathRule, r.Source, r.Lang, string(r.Values), r.Lines, s.wantsCode(), s.Input.Text, Text{}, FewClusters}
	if !s.ReadsInput() {
		wanted.input = Text{}
	}
	if s.Operation().Takes(operation.Expected) {
		wanted.expected = s.Expected.Text
	}
	if s.IsOpen("characters") || wanted.input.IsHeld() || wanted.expected.IsHeld() { // unfolding must not start a slow job
		wanted.clusters = manyClusters
	}
	if wanted == s.resultFor && !s.IsBehind {
		return
	}
	s.IsBehind, s.isAfterKey = false, s.history.run.isTyping() && !wanted.input.IsHeld() && !wanted.expected.IsHeld()
	if last := s.resultFor; wanted.op != operation.BuildOp || wanted.op != last.op || wanted.mode != last.mode || wanted.input != last.input {
		s.fields, s.Point = nil, -1
	}
	s.resultFor, s.Result, s.output, s.IsCancelled = wanted, view.Result{}, Text{}, false
	r.Code = wanted.code
	if !s.Operation().ConvertsQuickly || !needsWorker(job.Job{Kind: job.Show, Request: r}, wanted.input, wanted.expected) {
		s.show(r)
		return
	}
	s.start(converting, job.Job{Kind: job.Convert, Request: r}, wanted.input, Text{}, func(reply job.Reply, out Text) {
		if s.Result, s.output = reply.View, out; reply.View.Error == nil {
			s.show(r)
		}
	})
}

// show runs the job that gives all that is drawn. An output that came before it stays, even if it fails.
func (s *Session) show(r operation.Request) {
	wanted := s.resultFor
	show := job.Job{Kind: job.Show, Request: r, Clusters: wanted.clusters}
	s.start(converting, show, wanted.input, wanted.expected, func(reply job.Reply, out Text) {
		if reply.View.Fields != nil {
			s.fields = reply.View.Fields
		}
		switch {
		case s.Result.IsOutputAlone && reply.View.Error != nil:
			s.Result.Error = reply.View.Error
			return
		case s.IsBlank() && !s.ReadsInput():
			reply.View, out = view.Result{}, Text{}
		case s.IsBlank(): // nothing is wrong yet
			reply.View.Error, reply.View.Findings, reply.View.FindingCount = nil, nil, 0
		}
		s.Result, s.output = reply.View, out
	})
}

// IsRedoing reports that a worker has a text of the screen's size after a key. It is soon done,
// so the last panel stays drawn and the page does not jump.
func (s *Session) IsRedoing() bool { return s.isAfterKey && s.jobs[converting] != nil }

// canHurry is false where the output is no quicker than the rest, or the fields depend on it.
func (s *Session) canHurry() bool {
	return (s.Operation().ConvertsQuickly || s.Op == operation.InspectOp) && !s.IsBlank() && !s.Input.Text.IsHeld() && s.Notices == nil && s.Result.Error == nil && !s.IsCancelled
}

// OutputKeepsUp is false for a long link in Inspect, which would have to be laid out twice more for each key.
func (s *Session) OutputKeepsUp() bool {
	return s.Operation().ConvertsQuickly || s.Op == operation.InspectOp && s.Input.Text.Size <= limit.CommonURL && !s.IsRedoing()
}

// hurry leaves all but the output for the next event.
func (s *Session) hurry() {
	s.IsBehind = true
	s.stop(converting)
	if !s.OutputKeepsUp() {
		return
	}
	reply, out := job.Do(job.Job{Kind: job.Convert, Request: s.request()}, string(s.Input.Text.Head), "")
	s.Result.IsOutputAlone = !s.IsChecked()
	s.Result.Output, s.output = reply.View.Output, Text{Head: operation.Text(out), Size: reply.Size}
	s.Result.OutputUnits, s.Result.OutputBytes = reply.Size, reply.Bytes
}
