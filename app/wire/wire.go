// Package wire is the message format between the JavaScript glue and Go. A
// message is JSON, with one text beside it as plain bytes, because escaping
// megabytes into JSON would cost more than encoding them.
package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pratishat/app/engine"
	"pratishat/app/internal/job"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/session"
	"pratishat/app/locale"
)

type message struct {
	Lang string `json:"lang"` // the page's

	// One of these three is set.
	Request json.RawMessage `json:"request"` // from pratishat.run; the body is its input
	Job     *job.Job        `json:"job"`     // from the page's session; the body is its input
	Event   *session.Event  `json:"event"`   // for the page's session; the body is a job's reply, if any

	Expected engine.Text `json:"expected"` // of a job

	// Text stands in for a body that UTF-8 cannot carry.
	Text *engine.Text `json:"text"`

	// Error is the id of a failure that the glue met, and needs the words for. A dot may add its cause.
	Error string `json:"error"`
}

// Serve answers one message. Whatever goes wrong is an error in the reply.
func Serve(header []byte, body string, progress func(float64)) (reply []byte, replyBody string) {
	m := message{Lang: locale.Languages[0]}
	fail := func(id, key string, args ...string) ([]byte, string) {
		return marshal(operation.Failure(m.Lang, id, key, args...)), ""
	}
	defer func() {
		if cause := recover(); cause != nil {
			reply, replyBody = fail("internal", "error.internal", locale.Excerpt(fmt.Sprint(cause)))
		}
	}()
	if err := json.Unmarshal(header, &m); err != nil {
		panic(err)
	}
	if m.Text != nil {
		body = string(*m.Text)
	}
	if m.Job != nil {
		m.Job.Request.Progress = progress
		answer, out := job.Do(*m.Job, body, string(m.Expected))
		return marshal(answer), out
	}
	if m.Event != nil {
		return serveEvent(*m.Event, body), ""
	}

	request := engine.Request{Progress: progress}
	err := json.Unmarshal(m.Request, &request)
	if request.Lang == "" {
		request.Lang = m.Lang
	} else if slices.Contains(locale.Languages, request.Lang) {
		m.Lang = request.Lang
	}
	if m.Error != "" {
		id, _, _ := strings.Cut(m.Error, ".")
		return fail(id, "error."+m.Error)
	}
	if wrong, isTypeError := err.(*json.UnmarshalTypeError); isTypeError && wrong.Field != "" {
		return fail("bad-option", "error.field-type", wrong.Field)
	} else if err != nil {
		return fail("bad-option", "error.not-json")
	}
	request.Input = engine.Text(body)
	result := engine.Run(request)
	omitRepeatedEdits(result.Findings)
	// Only a lone surrogate in the input can put one in the output.
	if m.Text == nil || utf8.ValidString(string(result.Output)) {
		replyBody, result.Output = string(result.Output), ""
	}
	return marshalResult(&result), replyBody
}

// omitRepeatedEdits spares the reply a hundred copies of a fix that may be as
// large as the input. The glue fills each null in from the earlier finding.
func omitRepeatedEdits(findings []engine.Finding) {
	isSent := map[*engine.Edit]bool{}
	for _, finding := range findings {
		for i, fix := range finding.Fixes {
			if len(fix.Edits) == 0 {
				continue
			}
			if isSent[&fix.Edits[0]] {
				finding.Fixes[i].Edits = nil
			}
			isSent[&fix.Edits[0]] = true
		}
	}
}

func serveEvent(event session.Event, body string) []byte {
	if body != "" {
		if err := json.Unmarshal([]byte(body), &event.Reply); err != nil {
			panic(err)
		}
	}
	return marshal(session.Page(event))
}

func marshal(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return out.Bytes()
}
