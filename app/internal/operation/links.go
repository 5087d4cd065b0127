package operation

import (
	"iter"
	"strings"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/source"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
)

func (c *call) inspecting() diagnose.Use {
	return diagnose.Use{Purpose: diagnose.Inspecting, Charset: c.charset, Source: source.Kind(c.Source)}
}

// looksLike is kept, because telling that a text holds no link takes a pass over all of it.
func (c *call) looksLike() source.Kind {
	if c.detected == "" {
		c.detected, _ = source.Find(c.input, source.Auto)
	}
	return c.detected
}

// sourceOf is how to read the input, or a text that was made from it.
func (c *call) sourceOf(text string) source.Kind {
	if kind := source.Kind(c.Source); kind != source.Auto || text != c.input {
		return kind
	}
	return c.looksLike()
}

// links yields the links of a text, read as the request says.
func (c *call) links(text string) iter.Seq[*source.Link] {
	if !c.Lines {
		_, links := source.Find(text, c.sourceOf(text))
		return links
	}
	return func(yield func(*source.Link) bool) {
		goesOn := true
		wtf8.Lines(text, func(start int, line, _ string) {
			if !goesOn || line == "" {
				return
			}
			_, links := source.Find(line, source.Kind(c.Source))
			for link := range links {
				link.Start += start
				if goesOn = yield(link); !goesOn {
					return
				}
			}
		})
	}
}

// mainLink is the link that parts and parameters are about: the first, or else the whole input.
func (c *call) mainLink() (kind source.Kind, link *source.Link) {
	kind, links := source.Find(c.input, c.sourceOf(c.input))
	for link := range links {
		if link.Role == source.Address {
			return kind, link
		}
	}
	return kind, source.Whole(c.input, 0)
}

// verdict is what Inspect makes of the input. Elsewhere it is nil unless the input plainly holds a link.
func (c *call) verdict() *view.Verdict {
	if c.InputBase64 != nil || strings.TrimSpace(c.input) == "" {
		return nil
	}
	isInspecting := c.operation.Name == InspectOp
	v, report := &view.Verdict{Source: string(c.sourceOf(c.input))}, c.report
	if !isInspecting {
		report = diagnose.NewReport(c.input)
		report.Detail = diagnose.CountsOnly
	}
	for link := range c.links(c.input) {
		text := strings.TrimSpace(link.Text())
		// An escaped link is an ordinary thing to decode.
		isLink := link.Role != source.Address || link.HasVariables || shape.IsLink(text) && shape.EscapedSchemeLength(text) == 0
		if !isLink && !(isInspecting && shape.MayBeLink(text)) {
			continue
		}
		v.Links++
		if !isInspecting {
			report.CheckLink(c.inspecting(), link)
		}
	}
	if v.Links == 0 && !isInspecting {
		return nil
	}
	v.Faults, v.IDs = report.Faults()
	v.CanRepair = report.CanRepair(c.inspecting())
	return v
}
