// Package task is the work that the page needs done on a text that may be too
// large for its own thread. Only a Reply and one text come back, so the page
// never holds more of either than it shows.
package task

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"pratishat/app/engine"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// ScreenUnits is the most text that goes on screen, in UTF-16 units.
const ScreenUnits = 16000

// Task is one piece of work. Its text travels beside it.
type Task struct {
	Kind    Kind           `json:"kind"`
	Request engine.Request `json:"request"`

	// Finding and Fix choose the fix that ApplyFix applies.
	Finding int `json:"finding,omitempty"`
	Fix     int `json:"fix,omitempty"`
}

// Kind says what to do, and so what text comes back.
type Kind string

// The kinds of task.
const (
	Summarize  Kind = "summarize" // the output, or its exact bytes where it is not text
	Convert    Kind = "convert"   // the output
	ApplyFix   Kind = "fix"       // the repaired input
	ListParams Kind = "params"    // the parameters as JSON
	ReadFile   Kind = "file"      // the file's text
)

// Reply is what the page shows.
type Reply struct {
	engine.Result // its Output is cut to the screen, and its fixes have no edits

	OutputUnits int       `json:"outputUnits,omitempty"`
	IsBinary    bool      `json:"isBinary,omitempty"`
	Excerpts    []Excerpt `json:"excerpts,omitempty"` // one for each finding
	LineEnds    string    `json:"lineEnds,omitempty"` // such as "CRLF" or "LF + CRLF"
	File        *File     `json:"file,omitempty"`
}

// Excerpt is a finding's span with the text around it.
type Excerpt struct{ Before, Span, After string }

// Do does a task. If isBytes, text is raw bytes.
func Do(t Task, text string, isBytes bool) (reply Reply, out string) {
	request := t.Request
	defer func() {
		if cause := recover(); cause != nil {
			reply, out = Reply{Result: Failure(request.Lang, "internal", "error.internal", locale.Excerpt(fmt.Sprint(cause)))}, ""
		}
	}()
	switch {
	case t.Kind == ReadFile:
		return readFile([]byte(text), request)
	case isBytes:
		request.InputBase64 = new(base64.StdEncoding.EncodeToString([]byte(text)))
	default:
		request.Input = engine.Text(text)
	}
	if t.Kind == Convert {
		request.Panel = new(false)
	}
	result := engine.Run(request)
	switch t.Kind {
	case ApplyFix:
		return Reply{}, applyEdits(text, result.Findings[t.Finding].Fixes[t.Fix].Edits)
	case ListParams:
		return Reply{}, paramsJSON(result.Params)
	case Convert:
		return Reply{}, string(result.Output)
	}
	if isBytes {
		text = ""
	}
	return summarize(result, text)
}

// Failure is a result that holds only an error.
func Failure(lang, id, key string, args ...string) engine.Result {
	return engine.Result{Error: &engine.Error{ID: id, Message: locale.Text(lang, key, args...)}}
}

func summarize(result engine.Result, input string) (reply Reply, out string) {
	out = string(result.Output)
	reply = Reply{Result: result, OutputUnits: wtf8.Len16(out), LineEnds: lineEnds(input)}
	reply.Output, reply.Structure = engine.Text(wtf8.Prefix(out, ScreenUnits)), engine.Structure{}
	if result.OutputBase64 != "" {
		bytes, _ := base64.StdEncoding.DecodeString(result.OutputBase64)
		reply.OutputBase64, reply.IsBinary, out = "", true, string(bytes)
	}
	for i, step := range reply.Steps {
		reply.Steps[i].Sent, reply.Steps[i].Text = wtf8.Prefix(step.Sent, ScreenUnits), wtf8.Prefix(step.Text, ScreenUnits)
	}
	index := wtf8.NewIndex(input)
	for _, f := range reply.Findings {
		for i := range f.Fixes {
			// One edit is kept, to tell a fix that changes the text from one that does not.
			if len(f.Fixes[i].Edits) > 0 {
				f.Fixes[i].Edits = []engine.Edit{{}}
			}
		}
		reply.Excerpts = append(reply.Excerpts, excerpt(input, index.Byte(f.Start), index.Byte(f.End)))
	}
	return reply, out
}

func excerpt(text string, start, end int) Excerpt {
	const context, most = 18, 90
	e := Excerpt{wtf8.Suffix(text[:start], context), wtf8.Prefix(text[start:end], most), wtf8.Prefix(text[end:], context)}
	if len(e.Before) < start {
		e.Before = "…" + e.Before
	}
	if len(e.Span) < end-start {
		e.Span, e.After = e.Span+"…", ""
	} else if end+len(e.After) < len(text) {
		e.After += "…"
	}
	return Excerpt{wtf8.Clean(e.Before), wtf8.Clean(e.Span), wtf8.Clean(e.After)}
}

func lineEnds(text string) string {
	var kinds []string
	crlf := strings.Count(text, "\r\n")
	for i, count := range []int{strings.Count(text, "\n") - crlf, crlf, strings.Count(text, "\r") - crlf} {
		if count > 0 {
			kinds = append(kinds, []string{"LF", "CRLF", "CR"}[i])
		}
	}
	return strings.Join(kinds, " + ")
}

func applyEdits(text string, edits []engine.Edit) string {
	var out strings.Builder
	index, end := wtf8.NewIndex(text), 0
	for _, e := range edits {
		out.WriteString(text[end:index.Byte(e.Start)])
		out.WriteString(string(e.Text))
		end = index.Byte(e.End)
	}
	out.WriteString(text[end:])
	return out.String()
}

// paramsJSON writes pairs, since an object would lose order and repeats.
func paramsJSON(params []engine.Param) string {
	var out strings.Builder
	out.WriteString("[")
	for i, p := range params {
		if i > 0 {
			out.WriteString(",")
		}
		out.WriteString("\n  [" + string(wtf8.Quote(p.Name)) + ", " + string(wtf8.Quote(p.Value)) + "]")
	}
	return out.String() + "\n]"
}

// JSON is the task as it travels.
func (t Task) JSON() string {
	data, _ := json.Marshal(t)
	return string(data)
}
