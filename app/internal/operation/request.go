package operation

import (
	"encoding/json"
	"errors"

	"pratishat/app/internal/wtf8"
)

// Request says what to do. Every field may be left empty; docs/api.md describes them.
type Request struct {
	Op          string  `json:"op,omitempty"`
	Input       Text    `json:"input,omitempty"`
	InputBase64 *string `json:"inputBase64,omitempty"`
	Mode        string  `json:"mode,omitempty"`
	Charset     string  `json:"charset,omitempty"`
	Expected    *Text   `json:"expected,omitempty"`
	PathRule    string  `json:"pathRule,omitempty"`
	Source      string  `json:"source,omitempty"`
	Lines       bool    `json:"lines,omitempty"`
	Newline     string  `json:"newline,omitempty"`
	Panel       *bool   `json:"panel,omitempty"`
	Lang        string  `json:"lang,omitempty"`

	// Values is a JSON object with the fields of the operation build.
	Values json.RawMessage `json:"values,omitempty"`
	Code   bool            `json:"code,omitempty"`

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
