package operation

import (
	"slices"
	"strings"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/explain"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
)

// Show is Run for the page: one run gives all that it draws, and the whole
// output. The character map gets up to that many clusters.
func Show(r Request, clusters int) (shown view.Result, output string) {
	c, result := run(r, forDrawing)
	output = string(result.Output)
	shown = showOutput(result)
	if c == nil {
		return shown, output
	}
	c.clusters, shown.IsBinary = clusters, c.isBinary
	text := c.input
	if c.InputBase64 != nil { // there is no text on screen to point into
		text = ""
	}
	shown.LineEnds, shown.FindingCount = lineEnds(text), *result.FindingCount
	if c.Op == BuildOp {
		shown.Fields = ShowFields(c.Mode, c.input) // which a bad value must not take away
	} else {
		shown.Findings = showFindings(result.Findings, text, c.Op != InspectOp) // there a mark reads as a fault
	}
	shown.Longest, shown.ConvertsLinks = c.longest, c.convertsLinks()
	shown.Code = showCode(result.Code)
	shown.HoldsSecrets = c.holdsSecrets(result.Findings)
	if result.Error == nil && c.operation.show != nil {
		c.operation.show(c, result, &shown)
	}
	return shown, output
}

// ShowOutput is Show for the output alone.
func ShowOutput(r Request) (shown view.Result, output string) {
	r.Panel = new(false)
	result := Run(r)
	shown = showOutput(result)
	shown.IsOutputAlone = true
	return shown, string(result.Output)
}

func showOutput(result Result) view.Result {
	output := string(result.Output)
	return view.Result{
		Output: wtf8.Clean(wtf8.Prefix(output, limit.ScreenUnits)), OutputUnits: wtf8.Len16(output), OutputBytes: len(output),
		Error: showError(result.Error), Stats: (*view.Stats)(result.Stats),
	}
}

func showError(e *Error) *view.Error {
	if e == nil {
		return nil
	}
	shown := &view.Error{ID: e.ID, Message: e.Message, Field: e.Field}
	if e.Start != nil {
		shown.At = &view.Span{Start: *e.Start, End: *e.End}
	}
	return shown
}

func showFindings(findings []Finding, input string, marksNotes bool) []view.Finding {
	var shown []view.Finding
	index := wtf8.NewIndex(input)
	for _, f := range findings {
		finding := view.Finding{
			ID: f.ID, Severity: f.Severity, Message: f.Message, Line: f.Line,
			At: view.Span{Start: f.Start, End: f.End}, IsMarked: f.Start < f.End && !diagnose.IsAboutWholeText(f.ID) && (marksNotes || f.Severity != diagnose.Note.String()),
			Excerpt: view.ExcerptOf(input, index.Byte(f.Start), index.Byte(f.End)),
		}
		for _, fix := range f.Fixes {
			finding.Fixes = append(finding.Fixes, view.Fix{
				Label: fix.Label, EditsText: len(fix.Edits) > 0, Op: fix.Set["op"], Mode: fix.Set["mode"], Charset: fix.Set["charset"], Source: fix.Set["source"],
			})
		}
		shown = append(shown, finding)
	}
	return shown
}

func (c *call) holdsSecrets(findings []Finding) bool {
	if c.operation.isPrivate || slices.ContainsFunc(findings, func(f Finding) bool { return diagnose.IsAboutSecrets(f.ID) }) {
		return true
	}
	if c.Op == BuildOp && c.built == nil && diagnose.HoldsSecrets(wtf8.Prefix(c.input+" "+string(c.Values), limit.ScreenUnits)) {
		return true
	}
	if c.operation.Name == InspectOp && diagnose.HoldsSecrets(wtf8.Prefix(c.input, limit.ScreenUnits)) { // around its links
		return true
	}
	// Only a text that fits the screen can be shared.
	return c.Expected != nil && diagnose.HoldsSecrets(wtf8.Prefix(string(*c.Expected), limit.ScreenUnits))
}

func lineEnds(text string) string {
	var kinds []string
	crlf := strings.Count(text, "\r\n")
	for i, count := range []int{strings.Count(text, "\n") - crlf, crlf, strings.Count(text, "\r") - crlf} {
		if count > 0 {
			kinds = append(kinds, []string{"LF", "CRLF", "CR"}[i])
		}
	}
	return strings.Join(kinds, " + ")
}

func (c *call) showClusters(conversion explain.Conversion, shown *view.Result) {
	if c.InputBase64 == nil && !c.convertsLinks() {
		conversion.Input, conversion.Mode, conversion.Lang, conversion.Charset = c.input, c.Mode, c.Lang, c.charset
		shown.Clusters, shown.HasMoreClusters = explain.Clusters(conversion, c.clusters)
	}
}

func (c *call) showComparison(result Result) *view.Comparison {
	if c.Expected == nil {
		return nil
	}
	m := result.Mismatch
	if m == nil {
		return &view.Comparison{}
	}
	comparison := &view.Comparison{Cause: m.Cause, Message: m.Message}
	if !slices.Contains(unplacedCauses, m.Cause) {
		comparison.Place = explain.Place(string(result.Output), m.Index)
	}
	return comparison
}
