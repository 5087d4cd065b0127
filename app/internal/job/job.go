// Package job is the work that the page needs done on its texts, which may be
// too large for its own thread. Only a Reply and one text come back, so the
// page never holds more of either than it shows.
package job

import (
	"encoding/base64"
	"fmt"
	"strings"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// Job is one piece of work. Its texts travel beside it.
type Job struct {
	Kind    Kind
	Request operation.Request // without its input and expected
	IsBytes bool              // the input is raw bytes

	Clusters   int                 `json:",omitempty"` // for Show
	Index, Fix int                 `json:",omitempty"` // the finding and its fix, or the inner link
	Param      operation.ParamEdit `json:",omitzero"`
	File       File                `json:",omitzero"`  // for WriteFile
	IsOutput   bool                `json:",omitempty"` // it writes the output, and not the input
}

// Kind says what to do, and so what text comes back.
type Kind string

// The kinds of job.
const (
	Show       Kind = "show"   // the output
	Convert    Kind = "output" // the output, with no findings or counts
	ExactBytes Kind = "bytes"  // the output's bytes, where it is not text
	ApplyFix   Kind = "fix"    // the input after one fix
	EditParam  Kind = "param"  // the edited input
	ListParams Kind = "params" // the parameters as JSON
	InnerLink  Kind = "inner"  // a link that the input wraps
	ListedLink Kind = "listed" // one of the input's links
	Report     Kind = "report" // all of them with their faults, as CSV
	ReadFile   Kind = "file"   // the file's text
	WriteFile  Kind = "save"   // the input as its file's bytes
	Repair     Kind = "repair" // the input after Inspect's repair
)

// Reply is what comes back beside the text.
type Reply struct {
	View   view.Result
	File   *File        `json:",omitempty"`
	Repair *view.Repair `json:",omitempty"`

	// Head is the start of the text, and Size its length in UTF-16 units.
	Head    operation.Text
	Size    int
	Bytes   int
	IsBytes bool // it is not text, and has no head
}

var doers = map[Kind]func(Job) (Reply, string){
	Show: func(j Job) (Reply, string) {
		shown, output := operation.Show(j.Request, j.Clusters)
		return Reply{View: shown}, output
	},
	Convert: func(j Job) (Reply, string) {
		shown, output := operation.ShowOutput(j.Request)
		return Reply{View: shown}, output
	},
	ExactBytes: func(j Job) (Reply, string) {
		bytes, _ := base64.StdEncoding.DecodeString(operation.Run(j.Request).OutputBase64)
		return Reply{IsBytes: true}, string(bytes)
	},
	ApplyFix: func(j Job) (Reply, string) {
		text, changes := operation.Fixed(j.Request, j.Index, j.Fix)
		return Reply{Repair: changes}, text
	},
	EditParam:  func(j Job) (Reply, string) { return Reply{}, operation.EditParam(j.Request, j.Param) },
	ListParams: func(j Job) (Reply, string) { return Reply{}, operation.ParamsJSON(operation.Run(j.Request).Structure) },
	InnerLink:  func(j Job) (Reply, string) { return Reply{}, operation.InnerLink(j.Request, j.Index) },
	ListedLink: func(j Job) (Reply, string) { return Reply{}, operation.LinkAt(j.Request, j.Index) },
	Report:     func(j Job) (Reply, string) { return Reply{IsBytes: true}, operation.Report(j.Request) },
	ReadFile:   readFile,
	WriteFile:  writeFile,
	Repair: func(j Job) (Reply, string) {
		text, repair := operation.Repaired(j.Request)
		return Reply{Repair: repair}, text
	},
}

// Do does a job on an input and the text that it is compared with.
func Do(j Job, input, expected string) (reply Reply, out string) {
	defer func() {
		if cause := recover(); cause != nil {
			reply, out = Failure(j.Request.Lang, "internal", locale.Excerpt(fmt.Sprint(cause))), ""
		}
	}()
	if j.IsBytes && j.Kind != ReadFile {
		j.Request.InputBase64 = new(base64.StdEncoding.EncodeToString([]byte(input)))
	} else {
		j.Request.Input = operation.Text(input)
	}
	if expected != "" {
		j.Request.Expected = new(operation.Text(expected))
	}
	reply, out = doers[j.Kind](j)
	reply.Size, reply.Bytes = len(out), len(out)
	if !reply.IsBytes {
		reply.Head, reply.Size = operation.Text(Head(out)), reply.View.OutputUnits
	}
	if !reply.IsBytes && reply.Size == 0 { // a shown output has been counted already
		reply.Size = wtf8.Len16(out)
	}
	return reply, out
}

// Head is as much of a text as goes on screen. It does not split a CRLF.
func Head(text string) string {
	head := wtf8.Prefix(text, limit.ScreenUnits)
	if strings.HasSuffix(head, "\r") && strings.HasPrefix(text[len(head):], "\n") {
		return head[:len(head)-1]
	}
	return head
}

// Failure is a reply that holds only an error. Its kind is an id, to which a dot may add a cause.
func Failure(lang, kind string, args ...string) Reply {
	id, _, _ := strings.Cut(kind, ".")
	return Reply{View: view.Result{Error: &view.Error{ID: id, Message: locale.Text(lang, "error."+kind, args...)}}}
}

// GivesBytes reports a job whose result is not text, so that only the browser can hold it.
func (k Kind) GivesBytes() bool { return k == ExactBytes || k == WriteFile || k == Report }
