package operation

import (
	"encoding/base64"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/explain"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/view"
	"pratishat/app/locale"
)

var decode = &Operation{
	Name:    "decode",
	Modes:   percent.DecodeModes,
	Options: []Option{Charset, Lines, Source},
	Inverse: func(mode string) (string, string) { return "encode", mode },
	run:     runDecode,
	show:    showDecode,

	ConvertsQuickly: true,
	readBytes:       escapeForeignBytes,
}

func runDecode(c *call) (Result, *locale.Error) {
	result := c.decodeAs(c.Mode, diagnose.Use{Purpose: diagnose.Decoding, DecodeMode: c.Mode, Charset: c.charset})
	if c.report != nil {
		result.Stats = c.count(string(result.Output), c.input)
	}
	return result, nil
}

func (c *call) decodeAs(mode string, use diagnose.Use) Result {
	isAllText := true
	output, _ := c.convert(converter{use: use, convert: func(text string) (string, *locale.Error) {
		decoded, isText := percent.Decode(text, mode, c.charset)
		isAllText = isAllText && isText
		return decoded, nil
	}})
	result := Result{Output: Text(output)}
	c.isBinary = !isAllText
	if c.isBinary && c.report != nil && !c.isForPage {
		result.OutputBase64 = base64.StdEncoding.EncodeToString([]byte(percent.DecodeBytes(c.input, mode)))
	}
	return result
}

func showDecode(c *call, result Result, shown *view.Result) {
	shown.Verdict = c.verdict()
	c.showClusters(explain.Conversion{Output: string(result.Output), Convert: func(piece string) string {
		decoded, _ := percent.Decode(piece, c.Mode, c.charset)
		return decoded
	}}, shown)
}
