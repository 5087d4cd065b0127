package operation

import (
	"slices"

	"pratishat/app/internal/builder"
	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// BuildOp is the name of the operation that makes a link from fields.
const BuildOp = "build"

var build = &Operation{
	Name:    BuildOp,
	Modes:   builder.Modes,
	Options: []Option{Values},
	run:     runBuild,
	show:    showBuild,
	code:    codeToBuild,

	readBytes: escapeForeignBytes,
}

// ReadsInput is false for a preset of Build, which has only its fields.
func ReadsInput(op, mode string) bool { return op != BuildOp || mode == builder.TemplateMode }

func runBuild(c *call) (Result, *locale.Error) {
	link, err := c.buildLink()
	if err != nil {
		c.fault = err
		return Result{}, err.Error
	}
	output := link.String()
	result := Result{Output: Text(output)}
	if c.report == nil {
		return result, nil
	}
	c.report = diagnose.NewReport(output) // what there is to find is in the link, and not in its template
	c.report.Detail = diagnose.NoEdits    // they would edit the link, and are dropped
	c.report.Check(diagnose.Use{Purpose: diagnose.Inspecting, Source: source.URL}, output, 0, len(output), c.Progress)
	for _, remark := range link.Remarks {
		c.report.FlagValue(remark.Span, remark.Key, remark.IsWarning)
	}
	c.built = link
	result.Stats = c.count(percent.Unescape(output, false), output)
	result.Fields = []BuiltField{}
	for _, field := range builder.Fields(c.Mode, c.input) {
		result.Fields = append(result.Fields, BuiltField{field.Name, []Span{}})
	}
	for _, piece := range link.Pieces { // the link is ASCII, so its bytes are its UTF-16 units
		field := &result.Fields[slices.IndexFunc(result.Fields, func(f BuiltField) bool { return f.Name == piece.Field })]
		field.Spans = append(field.Spans, Span(piece.Span))
	}
	return result, nil
}

func (c *call) buildLink() (*builder.Link, *builder.Error) {
	if len(c.Values) > limit.InputBytes {
		return nil, &builder.Error{Error: locale.NewError("too-large", "error.too-large")}
	}
	values, err := builder.ParseValues(c.Values)
	if err != nil {
		return nil, err
	}
	link, err := builder.Build(c.Mode, c.input, values)
	if err != nil && err.Field != "" && c.isForPage && !ReadsInput(c.Op, c.Mode) {
		err.Args[0] = locale.Text(c.Lang, "field."+err.Field)
	}
	return link, err
}

// place adds to an error where Build met it.
func (c *call) place(e *Error) {
	if c.fault == nil {
		return
	}
	e.Field = c.fault.Field
	if at := c.fault.At; at != nil {
		index := wtf8.NewIndex(c.input)
		e.Start, e.End = new(index.At(at.Start)), new(index.At(at.End))
	}
}

func showBuild(c *call, result Result, shown *view.Result) {
	for _, piece := range c.built.Pieces {
		if piece.Start < limit.ScreenUnits && len(shown.Written) < mostMarks {
			shown.Written = append(shown.Written, view.Written{Field: piece.Field, At: view.Span(piece.Span)})
		}
	}
	shown.Findings = showFindings(result.Findings, string(result.Output), false)
	for i := range shown.Findings {
		finding := &shown.Findings[i]
		finding.IsMarked = false // the input is not what they point into
		for _, piece := range c.built.Pieces {
			if piece.Start < finding.At.End && finding.At.Start < piece.End {
				finding.Field = piece.Field
				break
			}
		}
	}
}

// ShowFields lists the boxes of a mode of Build.
func ShowFields(mode, template string) []view.Field {
	var fields []view.Field
	for _, field := range builder.Fields(mode, template) {
		fields = append(fields, view.Field(field))
	}
	return fields
}
