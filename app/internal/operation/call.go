package operation

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/builder"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/locale"
)

// A call is a checked request with its defaults filled in.
type call struct {
	Request
	operation *Operation
	input     string
	isBytes   bool // input is bytes to encode, and not text
	isBinary  bool // the exact result is bytes that are not text
	charset   charset.Charset
	report    *diagnose.Report // nil if only the output is wanted

	ledger   *ledger       // of inspect
	built    *builder.Link // of build, whose findings are about it
	fault    *builder.Error
	detected source.Kind // what the input looks like, once that has been asked

	// The page draws its own forms of compare and of the structure, so those are not made for it.
	isForPage bool
	longest   int // the length of the longest line or link, where the input has several
	clusters  int // how many characters it wants mapped
}

func newCall(r Request) (*call, *locale.Error) {
	if err := r.fillDefaults(); err != nil {
		return nil, err
	}
	cs, isKnown := charset.Lookup(r.Charset)
	if !isKnown {
		return nil, locale.NewError("bad-option", "error.charset", locale.Excerpt(r.Charset))
	}
	c := &call{Request: r, operation: Named(r.Op), input: string(r.Input), charset: cs}
	if r.InputBase64 != nil {
		if err := c.takeBytes(); err != nil {
			return nil, err
		}
	}
	if len(c.input) > limit.InputBytes {
		return nil, locale.NewError("too-large", "error.too-large")
	}
	if r.Expected != nil && len(*r.Expected) > limit.ExpectedBytes {
		return nil, locale.NewError("too-large", "error.expected-too-large")
	}
	if r.Panel == nil || *r.Panel {
		c.report = diagnose.NewReport(c.input)
	}
	return c, nil
}

func (r *Request) fillDefaults() *locale.Error {
	if err := choose("op", &r.Op, Names()); err != nil {
		return err
	}
	var badMode *locale.Error
	if modes := Named(r.Op).Modes; modes != nil {
		badMode = choose("mode", &r.Mode, modes)
	}
	return cmp.Or(badMode,
		choose(string(Newline), &r.Newline, Newline.Choices()),
		choose(string(PathRule), &r.PathRule, PathRule.Choices()),
		choose(string(Source), &r.Source, Source.Choices()),
		choose("lang", &r.Lang, locale.Languages))
}

func choose(field string, value *string, allowed []string) *locale.Error {
	*value = cmp.Or(*value, allowed[0])
	if slices.Contains(allowed, *value) {
		return nil
	}
	return locale.NewError("bad-option", "error.option", field, locale.Excerpt(*value), strings.Join(allowed, ", "))
}

func (c *call) takeBytes() *locale.Error {
	if c.Input != "" {
		return locale.NewError("bad-option", "error.two-inputs")
	}
	bytes, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(*c.InputBase64, "=\r\n"))
	if err != nil {
		return locale.NewError("bad-option", "error.base64")
	}
	c.input = string(bytes)
	if c.operation.readBytes != nil && len(bytes) <= limit.InputBytes {
		c.operation.readBytes(c)
	}
	return nil
}

func escapeForeignBytes(c *call) {
	if !utf8.ValidString(c.input) || !c.charset.IsUTF8() {
		c.input = highBytesEscaped(c.input)
	}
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

func (c *call) progress(done float64) {
	if c.Progress != nil {
		c.Progress(done)
	}
}
