package session

import (
	"cmp"

	"pratishat/app/engine"
	"pratishat/app/internal/task"
)

// File is the file that the input came from, or that is waiting for the user
// to say how it should be read.
type File struct {
	task.File
	Name      string
	IsWaiting bool
	bytes     Text
}

// OpenFile reads a file. One that is not Unicode leaves the input as it is, and asks.
func (s *Session) OpenFile(name string, bytes Text) {
	if !s.ReadOnly {
		s.Notice = ""
		s.readFile(&File{Name: name, bytes: bytes}, "")
	}
}

func (s *Session) readFile(file *File, charsetName string) {
	wasBusy := s.IsBusy
	s.work(task.Task{Kind: task.ReadFile, Request: engine.Request{Charset: charsetName, Lang: s.Lang}}, file.bytes, func(reply task.Reply, text Text) {
		switch {
		case reply.Error != nil && reply.Error.ID == "too-large":
			s.Notice = "error.too-large"
		case reply.Error != nil:
			s.Notice = "error.worker"
		case reply.File.Charset != "":
			s.replace(text)
			s.File = &File{File: *reply.File, Name: file.Name}
			return
		case charsetName != "":
			s.Notice = "notice.wrong-charset"
		default:
			file.File, file.IsWaiting = *reply.File, true
			s.File, s.Focus = file, "#file-question button"
		}
		if wasBusy { // reading the file interrupted the earlier input's conversion
			s.convert()
		}
	})
}

func (s *Session) answerFile(a Action) {
	file := s.File
	if file == nil || !file.IsWaiting {
		return
	}
	switch s.Focus = "#input"; {
	case a.Name == "file-charset":
		s.readFile(file, cmp.Or(a.Arg, a.Value))
	case a.Name == "file-dismiss":
		s.File = nil
	case file.bytes.Size > engine.MaxInputBytes:
		s.Refuse("too-large")
	default:
		s.remember("")
		s.setOp("encode")
		s.setInput(file.bytes)
	}
}
