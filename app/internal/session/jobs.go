package session

import (
	"pratishat/app/internal/job"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/locale"
)

// A lane holds one job at a time. A new job ends the one in its lane, and no other.
type lane uint8

const (
	converting lane = iota
	replacing       // it will give the next input
	copying
	saving
)

type runningJob struct {
	id       int
	input    Text
	progress float64
	then     func(job.Reply, Text)

	// ifOvertaken is what to say if the input changes before it is done.
	ifOvertaken locale.Phrase
}

// IsBusy reports that the browser is working on a job.
func (s *Session) IsBusy() bool { return len(s.jobs) > 0 }

// Progress is the share that the slowest job has done.
func (s *Session) Progress() float64 {
	least := 1.0
	for _, running := range s.jobs {
		least = min(least, running.progress)
	}
	return least
}

// start does a job at once if its texts are small, and else has the browser do it.
func (s *Session) start(l lane, j job.Job, input, expected Text, then func(job.Reply, Text)) {
	if l == replacing {
		s.abandonReplacement()
	}
	s.stop(l)
	j.IsBytes = input.IsBytes
	isSlow := needsWorker(j, input, expected)
	if !isSlow && !j.Kind.GivesBytes() {
		reply, out := job.Do(j, string(input.Head), string(expected.Head))
		then(reply, Text{Head: operation.Text(out), Size: reply.Size})
		return
	}
	s.jobs[l] = &runningJob{id: s.newID(), input: input, then: then}
	s.emit(Effect{Kind: Run, ID: s.jobs[l].id, Job: &j, Text: input, Expected: expected, IsSlow: isSlow})
}

func needsWorker(j job.Job, input, expected Text) bool {
	return input.IsHeld() || expected.IsHeld() || j.IsSlow(string(input.Head), string(expected.Head))
}

// derive makes another text from the input, and says so if that fails.
func (s *Session) derive(l lane, j job.Job, then func(job.Reply, Text)) {
	if j.Request.Op == "" {
		j.Request = s.request()
	}
	s.start(l, j, s.Input.Text, Text{}, func(reply job.Reply, out Text) {
		switch {
		case reply.View.Error != nil:
			s.notify("notice.job-failed", reply.View.Error.Message)
		case l == replacing && reply.Bytes > limit.InputBytes:
			s.notify("error.too-large")
		case l != replacing || !s.ReadOnly:
			then(reply, out)
		}
	})
}

func (s *Session) stop(l lane) {
	if running := s.jobs[l]; running != nil {
		delete(s.jobs, l)
		s.emit(Effect{Kind: Cancel, ID: running.id})
	}
}

// abandonReplacement keeps a slow job from overwriting what the user has done since.
func (s *Session) abandonReplacement() {
	if running := s.jobs[replacing]; running != nil {
		s.notify(running.ifOvertaken.Key, running.ifOvertaken.Args...)
		s.stop(replacing)
	}
}

func (s *Session) unlessOvertaken(key string, args ...string) {
	if running := s.jobs[replacing]; running != nil {
		running.ifOvertaken = locale.Phrase{Key: key, Args: args}
	}
}

func (s *Session) progress(e Event) {
	for _, running := range s.jobs {
		if running.id == e.Job {
			running.progress = e.Progress
		}
	}
}

// finish takes a job's result. Without a reply the job failed, as Arg says.
func (s *Session) finish(e Event) {
	for l, running := range s.jobs {
		if running.id != e.Job {
			continue
		}
		delete(s.jobs, l)
		if e.Reply == nil {
			running.then(job.Failure(s.Lang, e.Arg), Text{})
			return
		}
		out := Text{Head: e.Reply.Head, Size: e.Reply.Size, IsBytes: e.Reply.IsBytes}
		if out.IsBytes || out.Size > limit.ScreenUnits {
			out.ID = e.Text.ID
		}
		running.then(*e.Reply, out)
		return
	}
}

func (s *Session) cancel(Event) {
	s.IsCancelled = s.IsCancelled || s.jobs[converting] != nil
	for l := range s.jobs {
		s.stop(l)
	}
	s.frame.Focus = "#input"
}
