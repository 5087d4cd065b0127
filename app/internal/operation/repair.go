package operation

import (
	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
)

// repair is nil for bytes, which have no text to edit.
func (c *call) repair() *diagnose.Repair {
	if c.InputBase64 != nil {
		return nil
	}
	return diagnose.RepairAll(c.inspecting(), c.input, c.links)
}

// Repaired returns a request's input after Inspect's repair, and what changed. That is nil if nothing did.
func Repaired(r Request) (string, *view.Repair) {
	c, err := newCall(r)
	if err != nil {
		return "", nil
	}
	repair := c.repair()
	if repair == nil {
		return "", nil
	}
	return repair.Text, showRepair(repair)
}

// Fixed returns a request's input after one fix of one finding, and what changed.
func Fixed(r Request, finding, fix int) (string, *view.Repair) {
	c, _ := run(r, forFixing)
	findings, _ := c.report.Findings()
	repair := findings[finding].Fixes[fix].Apply(c.input)
	return repair.Text, showRepair(repair)
}

func showRepair(repair *diagnose.Repair) *view.Repair {
	shown, index := &view.Repair{}, wtf8.NewIndex(repair.Text)
	for _, f := range repair.Applied {
		shown.Applied = append(shown.Applied, view.Applied{ID: f.ID, Message: f.Message})
	}
	for _, change := range repair.Changes {
		if change.Start <= 3*limit.ScreenUnits && len(shown.Changes) < mostMarks {
			shown.Changes = append(shown.Changes, view.Span{Start: index.At(change.Start), End: index.At(change.End)})
		}
	}
	return shown
}

const mostMarks = 2000

func (c *call) publicRepair() *Repair {
	repair := c.repair()
	if repair == nil {
		return nil
	}
	public := &Repair{Text: Text(repair.Text)}
	for _, f := range repair.Applied {
		public.Applied = append(public.Applied, Applied{f.ID, f.Message.In(c.Lang)})
	}
	return public
}
