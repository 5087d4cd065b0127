package engine

import (
	"maps"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
)

// previewUnits is how much of a large input the modes are compared on.
const previewUnits = 16000

func (j *job) stats(output string) *Stats {
	plain, encoded := output, j.input
	switch {
	case j.Op == "encode":
		plain, encoded = j.withNewlines(j.input), output
	case j.Op == "inspect": // its output keeps some escapes
		plain, _ = percent.Decode(j.input, "component", j.charset)
	case j.Op == "host" && j.Mode == "ascii":
		plain, encoded = j.input, output
	}
	stats := &Stats{Bytes: len(plain), Escapes: percent.Count(encoded), Length: wtf8.Len16(encoded)}
	plain = wtf8.Clean(plain)
	stats.CodePoints = utf8.RuneCountInString(plain)
	j.progress(0.85)
	for clusters := graphemes.FromString(plain); clusters.Next(); {
		stats.Graphemes++
	}
	return stats
}

func (j *job) compare() map[string]Text {
	preview := *j
	preview.input, preview.Progress = wtf8.Prefix(j.input, previewUnits), nil
	if j.isBytes {
		preview.input = j.input[:min(len(j.input), previewUnits)]
	}
	outputs := map[string]Text{}
	for _, mode := range percent.Modes[:4] {
		preview.Mode = mode.Name
		output, _, _ := preview.convert(nil)
		outputs[mode.Name] = Text(output)
	}
	return outputs
}

func (j *job) addFindings(result *Result, report *diagnose.Report) {
	findings, total := report.Findings()
	index := wtf8.NewIndex(j.input)
	converted := map[*diagnose.Fix]Fix{} // the findings of one kind share their fixes
	result.Findings, result.FindingCount = make([]Finding, len(findings)), &total
	for i, f := range findings {
		fixes := []Fix{}
		for _, fix := range f.Fixes {
			if _, done := converted[fix]; !done {
				converted[fix] = j.publicFix(fix, index)
			}
			if j.InputBase64 == nil || len(fix.Edits) == 0 { // bytes have no input to edit
				fixes = append(fixes, converted[fix])
			}
		}
		result.Findings[i] = Finding{f.ID, f.Severity.String(), index.At(f.Start), index.At(f.End), f.Line, f.Message.In(j.Lang), fixes}
	}
}

func (j *job) publicFix(fix *diagnose.Fix, index *wtf8.Index) Fix {
	edits := make([]Edit, len(fix.Edits))
	for i, e := range fix.Edits {
		edits[i] = Edit{index.At(e.Start), index.At(e.End), Text(e.Text)}
	}
	set := map[string]string{"op": fix.Set.Op, "mode": fix.Set.Mode, "charset": fix.Set.Charset}
	maps.DeleteFunc(set, func(_, value string) bool { return value == "" })
	return Fix{fix.Label.In(j.Lang), edits, set, fix.Preview}
}
