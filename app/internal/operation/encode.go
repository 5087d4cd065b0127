package operation

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/compare"
	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/explain"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/mismatch"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// EncodeOp is the name of the default operation.
const EncodeOp = "encode"

var encode = &Operation{
	Name:    EncodeOp,
	Modes:   modeNames(percent.Modes),
	Options: []Option{Charset, Newline, Lines, Expected, Source},
	Inverse: func(mode string) (string, string) { return "decode", percent.DecodeModeFor(mode) },
	run:     runEncode,
	show:    showEncode,
	code:    codeToEncode,

	ConvertsQuickly: true,
	SeeksCauses:     true,
	readBytes:       func(c *call) { c.charset, c.isBytes = charset.UTF8, !utf8.ValidString(c.input) },
}

func modeNames(modes []*percent.Mode) []string {
	names := make([]string, len(modes))
	for i, mode := range modes {
		names[i] = mode.Name
	}
	return names
}

func runEncode(c *call) (Result, *locale.Error) {
	output := c.encodeAs(percent.ModeNamed(c.Mode))
	result := Result{Output: Text(output)}
	if c.report == nil {
		return result, nil
	}
	plain := c.withNewlines(c.input)
	result.Stats = c.count(plain, output)
	if !c.isForPage {
		result.Compare = c.compareModes()
	}
	if c.Expected != nil {
		result.Mismatch = c.mismatch(output, string(*c.Expected))
		result.Encoders = mismatch.Writers(plain, string(*c.Expected))
	}
	if result.Mismatch != nil && len(result.Encoders) == 0 {
		result.Comparison = c.comparison(compare.Texts(plain, string(*c.Expected), c.charset))
	}
	return result, nil
}

func (c *call) encodeAs(mode *percent.Mode) string {
	output, _ := c.convert(converter{
		use:     diagnose.Use{Purpose: diagnose.Encoding, Mode: mode, Charset: c.charset.ForOutput()},
		lineEnd: c.withNewlines,
		convert: func(text string) (string, *locale.Error) { return c.encodeText(mode, text), nil },
	})
	return output
}

func (c *call) encodeText(mode *percent.Mode, text string) string {
	text = c.withNewlines(text)
	switch {
	case !c.isBytes:
		return urlparts.Encode(text, mode, c.charset)
	case mode == percent.URL:
		return urlparts.Encode(highBytesEscaped(text), mode, c.charset)
	}
	return mode.Escape(text)
}

func showEncode(c *call, result Result, shown *view.Result) {
	mode := percent.ModeNamed(c.Mode)
	shown.Verdict = c.verdict()
	c.showClusters(explain.Conversion{
		Output: string(result.Output), IsEncoding: true, Convert: func(piece string) string { return c.encodeText(mode, piece) },
	}, shown)
	shown.Modes = explain.Modes(explain.Encoding{
		Text: c.withNewlines(c.input), IsLines: c.Lines, IsUTF8: c.charset.ForOutput().IsUTF8(),
		Encode: func(mode *percent.Mode, piece string) string {
			if c.isBytes {
				return mode.Escape(piece)
			}
			return mode.Encode(piece, c.charset)
		},
	})
	shown.Comparison = c.showComparison(result)
	if shown.Comparison == nil {
		return
	}
	shown.Comparison.ListsEncoders = true
	if found := result.Comparison; found != nil && (len(found.Causes) > 0 && !found.Reversed || found.TooLong) {
		shown.Journey = showJourney(found)
	}
	for _, id := range result.Encoders {
		encoder := mismatch.EncoderByID(id)
		instead, insteadMode := encoder.Instead(c.Mode)
		shown.Comparison.Encoders = append(shown.Comparison.Encoders,
			view.Encoder{ID: id, Language: encoder.Language, Call: encoder.Call, Instead: instead, Mode: insteadMode})
	}
}

// compareModes gives the main modes' outputs for the start of the input.
func (c *call) compareModes() map[string]Text {
	start := *c
	start.input, start.report, start.Progress = wtf8.Prefix(c.input, limit.ScreenUnits), nil, nil
	if c.isBytes {
		start.input = c.input[:min(len(c.input), limit.ScreenUnits)]
	}
	outputs := map[string]Text{}
	for _, mode := range percent.MainModes {
		outputs[mode.Name] = Text(start.encodeAs(mode))
	}
	return outputs
}

var newlines = map[string]*strings.Replacer{
	"lf":   strings.NewReplacer("\r\n", "\n", "\r", "\n"),
	"crlf": strings.NewReplacer("\r\n", "\r\n", "\r", "\r\n", "\n", "\r\n"),
}

func (c *call) withNewlines(text string) string {
	if replacer := newlines[c.Newline]; replacer != nil {
		return replacer.Replace(text)
	}
	return text
}
