// Package engine is the one door to all that Pratishat does: the page, the
// worker, the widget and pratishat.run all call Run.
package engine

import (
	"encoding/base64"
	"slices"
	"strings"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/host"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// Run answers a request. Bad input gives a Result with an Error.
func Run(r Request) Result {
	var result Result
	j, err := newJob(r)
	if err == nil {
		result, err = j.run()
	}
	if err != nil {
		if !slices.Contains(locale.Languages, r.Lang) {
			r.Lang = locale.Languages[0]
		}
		result.Error = &Error{err.ID, err.In(r.Lang)}
	}
	return result
}

func (j *job) run() (result Result, err *locale.Error) {
	var report *diagnose.Report
	if j.Panel == nil || *j.Panel {
		report = diagnose.NewReport(j.input)
		defer func() { j.addFindings(&result, report) }()
	}
	if j.Op == "sign" {
		return j.sign(report)
	}
	output, isText, err := j.convert(report)
	if err != nil {
		return result, err
	}
	if result.Output = Text(output); report == nil {
		return result, nil
	}
	if !isText {
		result.OutputBase64 = base64.StdEncoding.EncodeToString([]byte(percent.DecodeBytes(j.input, j.decodeMode())))
	}
	result.Stats = j.stats(output)
	switch {
	case j.Op == "encode":
		result.Compare = j.compare()
		j.checkExpected(&result)
	case j.Op == "inspect" && !j.Lines:
		result.Structure = j.inspect()
	}
	return result, nil
}

// convert makes the output, and diagnoses the input if there is a report.
func (j *job) convert(report *diagnose.Report) (output string, isText bool, err *locale.Error) {
	task := j.task()
	check := func(text, converted string, offset int, progress func(float64)) {
		if report == nil {
			return
		}
		encoded := text
		if j.Op == "encode" {
			encoded = converted
		}
		if j.isBytes { // only its length can be at fault
			text = ""
		}
		report.Check(task, text, offset, wtf8.Len16(encoded), progress)
	}
	if !j.Lines {
		output, isText, err = j.convertText(j.input)
		check(j.input, output, 0, func(done float64) { j.progress(0.1 + 0.7*done) })
		return output, isText, err
	}

	var out strings.Builder
	isText, number := true, 0
	wtf8.Lines(j.input, func(start int, line, ending string) {
		if number++; report != nil {
			report.Line = number
		}
		if line != "" {
			converted, lineIsText, err := j.convertText(line)
			if isText = isText && lineIsText; err != nil {
				converted = line
			}
			if err != nil && report != nil {
				report.FlagBadHost(urlparts.Span{Start: start, End: start + len(line)}, err)
			}
			check(line, converted, start, nil)
			out.WriteString(converted)
		}
		out.WriteString(j.withNewlines(ending))
		j.progress(0.8 * float64(start) / float64(len(j.input)))
	})
	return out.String(), isText, nil
}

func (j *job) convertText(text string) (output string, isText bool, err *locale.Error) {
	switch j.Op {
	case "encode":
		return j.encode(j.withNewlines(text)), true, nil
	case "host":
		output, err = j.convertHost(text)
		return output, true, err
	}
	output, isText = percent.Decode(text, j.decodeMode(), j.charset)
	return output, isText, nil
}

func (j *job) encode(text string) string {
	mode := percent.ModeNamed(j.Mode)
	switch {
	case j.isBytes && mode == percent.URL:
		text = highBytesEscaped(text)
	case j.isBytes:
		return mode.Escape(text)
	}
	return urlparts.Encode(text, mode, j.charset)
}

func (j *job) decodeMode() string {
	if j.Op == "inspect" {
		return "url"
	}
	return j.Mode
}

var newlines = map[string]*strings.Replacer{
	"lf":   strings.NewReplacer("\r\n", "\n", "\r", "\n"),
	"crlf": strings.NewReplacer("\r\n", "\r\n", "\r", "\r\n", "\n", "\r\n"),
}

func (j *job) withNewlines(text string) string {
	if j.Op != "encode" || j.Newline == "keep" {
		return text
	}
	return newlines[j.Newline].Replace(text)
}

func (j *job) convertHost(text string) (string, *locale.Error) {
	convert := host.ToASCII
	if j.Mode == "unicode" {
		convert = host.ToUnicode
	}
	at := host.Locate(text)
	converted, err := convert(text[at.Start:at.End])
	if err != nil {
		return "", err
	}
	return text[:at.Start] + converted + text[at.End:], nil
}
