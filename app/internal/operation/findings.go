package operation

import (
	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/wtf8"
)

func (c *call) addFindings(result *Result) {
	if c.report == nil {
		return
	}
	findings, total := c.report.Findings()
	index := wtf8.NewIndex(c.input)
	if c.built != nil {
		index = wtf8.NewIndex(c.built.String())
	}
	converted := map[*diagnose.Fix]Fix{} // the findings of one kind share their fixes
	result.Findings, result.FindingCount = make([]Finding, len(findings)), &total
	for i, f := range findings {
		fixes := []Fix{}
		if c.built != nil { // they would edit the link, which is not the input
			f.Fixes = nil
		}
		for _, fix := range f.Fixes {
			if _, done := converted[fix]; !done {
				converted[fix] = c.publicFix(fix, index)
			}
			if c.InputBase64 == nil || len(fix.Edits) == 0 { // bytes have no input to edit
				fixes = append(fixes, converted[fix])
			}
		}
		result.Findings[i] = Finding{f.ID, f.Severity.String(), index.At(f.Start), index.At(f.End), f.Line, f.Message.In(c.Lang), fixes}
	}
}

func (c *call) publicFix(fix *diagnose.Fix, index *wtf8.Index) Fix {
	edits := make([]Edit, len(fix.Edits))
	for i, e := range fix.Edits {
		edits[i] = Edit{index.At(e.Start), index.At(e.End), Text(e.Text)}
	}
	set := map[string]string{}
	for _, option := range [...][2]string{{"op", fix.Set.Op}, {"mode", fix.Set.Mode}, {"charset", fix.Set.Charset}, {"source", fix.Set.Source}} {
		if name, value := option[0], option[1]; value != "" {
			set[name] = value
		}
	}
	return Fix{fix.Label.In(c.Lang), edits, set, fix.Preview}
}
