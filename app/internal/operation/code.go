package operation

import (
	"strings"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/code"
	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

// Code is the lines that make a result in each language.
type Code = code.Lines

// maxCodeBytes bounds the reply, which holds the text seven times.
const maxCodeBytes = 1 << 20

func (c *call) addCode(result *Result) *locale.Error {
	if !c.Code || c.operation.code == nil {
		return nil
	}
	if len(result.Output) > maxCodeBytes || c.Op != BuildOp && len(c.input) > maxCodeBytes {
		*result = Result{}
		return locale.NewError("too-large", "error.code-too-large")
	}
	result.Code = c.operation.code(c, string(result.Output))
	return nil
}

// HasCode reports that the operation can show the code for its result.
func (o *Operation) HasCode() bool { return o.code != nil }

// codeToEncode is nil where the result is not one value or one link.
func codeToEncode(c *call, output string) *Code {
	mode := percent.ModeNamed(c.Mode)
	switch {
	case c.Lines || c.isBytes || c.convertsLinks():
		return nil
	case mode == percent.URL:
		return new(code.ForLink(output, c.charset.ForOutput()))
	}
	return new(code.ForValue(c.withNewlines(c.input), output, mode, c.charset.ForOutput()))
}

func codeToInspect(c *call, _ string) *Code {
	if c.Lines {
		return nil
	}
	_, link := c.mainLink()
	return new(code.ForLink(strings.TrimSpace(link.Text()), c.charset))
}

func codeToBuild(_ *call, output string) *Code { return new(code.ForLink(output, charset.UTF8)) }

// CodeLanguages lists the languages by their names in the API.
var CodeLanguages = []string{"js", "python", "go", "java", "php", "csharp", "curl"}

// showCode is in the order of CodeLanguages.
func showCode(lines *Code) []string {
	if lines == nil {
		return nil
	}
	return []string{lines.JS, lines.Python, lines.Go, lines.Java, lines.PHP, lines.CSharp, lines.Curl}
}
