package operation

import (
	"strings"

	"pratishat/app/internal/browser"
	"pratishat/app/internal/explain"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/internal/unwrap"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/view"
	"pratishat/app/locale"
)

// InspectOp is the name of the operation that repairs.
const InspectOp = "inspect"

var inspect = &Operation{
	Name:    InspectOp,
	Options: []Option{Charset, Lines, Source, Expected},
	run:     runInspect,
	show:    showInspect,
	code:    codeToInspect,

	SeeksCauses: true,
	readBytes:   escapeForeignBytes,
}

func runInspect(c *call) (Result, *locale.Error) {
	if c.report != nil {
		c.ledger = newLedger(c.inspecting())
		c.report.OnLink = c.ledger.add
	}
	result := c.decodeAs("url", c.inspecting())
	if c.report == nil {
		return result, nil
	}
	plain, _ := percent.Decode(c.input, "component", c.charset) // the output keeps some escapes
	result.Stats = c.count(plain, c.input)
	if c.Expected != nil {
		result.Comparison = c.compareLinks()
	}
	if c.isForPage {
		return result, nil
	}
	if faults, _ := c.report.Faults(); faults > 0 {
		result.Repair = c.publicRepair()
	}
	if c.ledger.hasSeveral() {
		result.Summary, result.Links = &c.ledger.Summary, c.ledger.listed(c.input)
	}
	result.Source = string(source.List)
	if !c.Lines {
		c.describeLink(&result)
	}
	return result, nil
}

func (c *call) describeLink(result *Result) {
	kind, link := c.mainLink()
	in := inspector{c.charset, 2*len(c.input) + 1<<20}
	result.Source, result.Structure = string(kind), in.structure(new(urlparts.SplitAny(link.Text())), 0)
	if reading, refusal := browser.Read(link.Text()); refusal == browser.Accepted {
		result.Browser = &Browser{reading.Href, reading.Host}
	}
	for _, inner := range c.innerLinks(link) {
		if inner.IsDestination {
			result.Destination = Text(inner.Text)
		}
	}
}

func (c *call) innerLinks(link *source.Link) []unwrap.Link {
	return unwrap.Links(strings.TrimSpace(link.Text()), c.charset)
}

func showInspect(c *call, result Result, shown *view.Result) {
	shown.Verdict, shown.Journey = c.verdict(), showJourney(result.Comparison)
	kind, link := c.mainLink()
	if c.ledger.hasSeveral() {
		shown.List = c.ledger.show()
	}
	if shown.List == nil && !c.Lines || kind == source.Shell { // a command's other links are mostly its headers
		shown.Link = explain.Link(new(urlparts.SplitAny(link.Text())), c.innerLinks(link), c.charset, c.Lang)
	}
}
