package operation

import (
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// Report lists every link of a request's input with its faults and its repair, as CSV.
func Report(r Request) string {
	r.Op, r.Panel = InspectOp, nil
	c, err := newCall(r)
	if err != nil {
		return ""
	}
	var out strings.Builder
	out.WriteString("\uFEFF") // without it, Excel reads UTF-8 as a legacy charset
	table := csv.NewWriter(&out)
	table.UseCRLF = true
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = withoutFormula(wtf8.Clean(cell))
		}
		_ = table.Write(cells) // a Builder cannot fail
	}
	text := func(key string) string { return locale.Text(c.Lang, key) }
	row(text("report.line"), text("report.original"), text("report.faults"), text("report.repair"))
	c.report.Detail = diagnose.CountsOnly
	c.report.OnLink = func(o diagnose.Outcome) {
		repaired := ""
		if o.IDs != nil {
			repaired, _ = diagnose.Mended(c.inspecting(), o.Link)
		}
		row(strconv.Itoa(o.Line), o.Link.Text(), strings.Join(o.IDs, " "), repaired)
	}
	c.convert(converter{use: c.inspecting(), convert: func(text string) (string, *locale.Error) { return text, nil }})
	table.Flush()
	return out.String()
}

// withoutFormula puts an apostrophe before what a spreadsheet would run.
func withoutFormula(cell string) string {
	start := strings.TrimLeftFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	if strings.IndexAny(start, "=+-@＝＋－＠") == 0 || strings.IndexAny(cell, "\t\r\n") == 0 {
		return "'" + cell
	}
	return cell
}
