package engine

import (
	"cmp"
	"encoding/base64"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/signing"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// Request is one job. Every field may be left empty; docs/api.md describes them.
type Request struct {
	Op          string  `json:"op,omitempty"`
	Input       Text    `json:"input,omitempty"`
	InputBase64 *string `json:"inputBase64,omitempty"`
	Mode        string  `json:"mode,omitempty"`
	Charset     string  `json:"charset,omitempty"`
	Expected    *Text   `json:"expected,omitempty"`
	PathRule    string  `json:"pathRule,omitempty"`
	Lines       bool    `json:"lines,omitempty"`
	Newline     string  `json:"newline,omitempty"`
	Panel       *bool   `json:"panel,omitempty"`
	Lang        string  `json:"lang,omitempty"`

	// Progress, if set, hears the share of the work that is done.
	Progress func(float64) `json:"-"`
}

// Text is a JavaScript string: UTF-8 in which a lone surrogate may stand as
// three bytes. It crosses JSON unchanged.
type Text string

// MarshalJSON writes a lone surrogate as its \u escape.
func (t Text) MarshalJSON() ([]byte, error) { return wtf8.Quote(string(t)), nil }

// UnmarshalJSON keeps a lone surrogate.
func (t *Text) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	text, err := wtf8.Unquote(string(data))
	if err != nil {
		return errors.New("input and expected take a string")
	}
	*t = Text(text)
	return nil
}

// MaxInputBytes is the largest input, in UTF-8.
const MaxInputBytes = 32 << 20

// Modes lists the modes of an operation, the default first. It is nil for
// inspect, which has none, and for an unknown operation.
func Modes(op string) []string {
	switch op {
	case "encode":
		names := make([]string, len(percent.Modes))
		for i, mode := range percent.Modes {
			names[i] = mode.Name
		}
		return names
	case "decode":
		return slices.Clone(percent.DecodeModes)
	case "host":
		return []string{"ascii", "unicode"}
	case "sign":
		return []string{"sigv4", "oauth1"}
	}
	return nil
}

// A job is a checked request with its defaults filled in.
type job struct {
	Request
	input   string
	isBytes bool // input is bytes to encode, and not text
	charset charset.Charset
}

func newJob(r Request) (*job, *locale.Error) {
	var problem *locale.Error
	choose := func(field string, value *string, allowed []string) {
		if *value = cmp.Or(*value, allowed[0]); !slices.Contains(allowed, *value) && problem == nil {
			problem = locale.NewError("bad-option", "error.option", field, locale.Excerpt(*value), strings.Join(allowed, ", "))
		}
	}
	choose("op", &r.Op, []string{"encode", "decode", "inspect", "host", "sign"})
	if modes := Modes(r.Op); modes != nil {
		choose("mode", &r.Mode, modes)
	}
	choose("newline", &r.Newline, []string{"keep", "lf", "crlf"})
	choose("pathRule", &r.PathRule, signing.PathRules)
	choose("lang", &r.Lang, locale.Languages)
	if problem != nil {
		return nil, problem
	}
	cs, known := charset.Lookup(r.Charset)
	if !known {
		return nil, locale.NewError("bad-option", "error.charset", locale.Excerpt(r.Charset))
	}
	j := &job{Request: r, input: string(r.Input), charset: cs}
	if r.InputBase64 != nil {
		if err := j.readBytes(); err != nil {
			return nil, err
		}
	}
	if len(j.input) > MaxInputBytes || r.Expected != nil && len(*r.Expected) > 3*MaxInputBytes {
		return nil, locale.NewError("too-large", "error.too-large")
	}
	return j, nil
}

func (j *job) readBytes() *locale.Error {
	if j.Input != "" {
		return locale.NewError("bad-option", "error.two-inputs")
	}
	bytes, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(*j.InputBase64, "=\r\n"))
	if err != nil {
		return locale.NewError("bad-option", "error.base64")
	}
	switch j.input = string(bytes); {
	case j.Op == "encode":
		j.charset, j.isBytes = charset.UTF8, !utf8.Valid(bytes)
	case j.Op == "sign" || len(bytes) > MaxInputBytes: // a body may be any bytes
	case !utf8.Valid(bytes) || !j.charset.IsUTF8():
		j.input = highBytesEscaped(j.input)
	}
	return nil
}

// highBytesEscaped turns bytes into text that decodes to the same bytes.
func highBytesEscaped(bytes string) string {
	var text strings.Builder
	for i := range len(bytes) {
		if bytes[i] < utf8.RuneSelf {
			text.WriteByte(bytes[i])
		} else {
			text.WriteString(percent.All.Escape(bytes[i : i+1]))
		}
	}
	return text.String()
}

func (j *job) task() diagnose.Task {
	task := diagnose.Task{Op: j.Op, Charset: j.charset}
	switch j.Op {
	case "encode":
		task.Mode, task.Charset = percent.ModeNamed(j.Mode), j.charset.ForOutput()
	case "decode":
		task.DecodeMode = j.Mode
	}
	return task
}

func (j *job) progress(done float64) {
	if j.Progress != nil {
		j.Progress(done)
	}
}
