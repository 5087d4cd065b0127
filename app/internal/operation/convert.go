package operation

import (
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// A converter is an operation's work on the input, or on one line of it.
type converter struct {
	convert func(text string) (string, *locale.Error)
	use     diagnose.Use

	// lineEnd, if not nil, rewrites what stands between lines.
	lineEnd func(string) string
}

// convert makes the output, and diagnoses the input if there is a report.
func (c *call) convert(with converter) (string, *locale.Error) {
	if c.convertsLinks() {
		return c.convertLinks(with), nil
	}
	c.offerLinksAlone(with.use)
	if !c.Lines {
		output, err := with.convert(c.input)
		c.check(with.use, c.input, output, 0, func(done float64) { c.progress(0.1 + 0.7*done) })
		return output, err
	}
	var out strings.Builder
	out.Grow(len(c.input))
	wtf8.Lines(c.input, func(start int, line, ending string) {
		out.WriteString(c.convertLine(with, start, line))
		if with.lineEnd != nil {
			ending = with.lineEnd(ending)
		}
		out.WriteString(ending)
		c.progress(0.8 * float64(start) / float64(len(c.input)))
	})
	return out.String(), nil
}

// convertsLinks reports that the request names a source, whose links alone are to be converted.
func (c *call) convertsLinks() bool {
	kind := source.Kind(c.Source)
	return kind != source.Auto && kind != source.URL && !c.isBytes && c.operation.Takes(Source) && c.Op != InspectOp &&
		(c.Op != EncodeOp || c.Mode == percent.URL.Name)
}

// convertLinks leaves a bad link as typed, and writes the others in their container's escaping.
func (c *call) convertLinks(with converter) string {
	var out strings.Builder
	done, lines := 0, source.NewLineCounter(c.input)
	_, links := source.Find(c.input, source.Kind(c.Source))
	for link := range links {
		text := strings.TrimSpace(link.Text())
		converted, err := with.convert(text)
		switch {
		case link.Role != source.Address:
		case err != nil && c.report != nil:
			c.report.Line = lines.At(link.Start)
			c.report.FlagBadHost(urlparts.Span{Start: link.Start, End: link.End()}, err)
			c.report.Line = 0
		case err == nil && converted != text:
			edit := link.Write(source.Difference(link.Text(), strings.Replace(link.Text(), text, converted, 1)))
			out.WriteString(c.input[done:edit.Start])
			out.WriteString(edit.Text)
			done = edit.End
		}
	}
	with.use.Source, with.use.IsForLinksAlone = source.Kind(c.Source), true
	c.check(with.use, c.input, "", 0, func(done float64) { c.progress(0.8 * done) })
	return out.String() + c.input[done:]
}

func (c *call) offerLinksAlone(use diagnose.Use) {
	if c.report == nil || c.Op == InspectOp || c.isBytes || source.Kind(c.Source) == source.URL {
		return
	}
	if kind := c.looksLike(); kind.IsFile() && (kind != source.List || !c.Lines) {
		c.report.FlagManyLinks(use, kind)
	}
}

// convertLine leaves a bad line as typed, so that it spoils no other.
func (c *call) convertLine(with converter, start int, line string) string {
	if c.report != nil {
		c.report.Line++
	}
	if line == "" {
		return ""
	}
	converted, err := with.convert(line)
	if err != nil {
		converted = line
	}
	if err != nil && c.report != nil {
		c.report.FlagBadHost(urlparts.Span{Start: start, End: start + len(line)}, err)
	}
	c.check(with.use, line, converted, start, nil)
	return converted
}

func (c *call) check(use diagnose.Use, text, converted string, offset int, progress func(float64)) {
	if c.report == nil {
		return
	}
	encoded := text
	if use.Purpose == diagnose.Encoding {
		encoded = converted
	}
	if c.isBytes { // only its length can be at fault
		text = ""
	}
	isUnnamed := use.Source == "" || use.Source == source.Auto
	if !c.Lines && !c.isBytes && isUnnamed && use.SeeksLinks() {
		use.Source = c.looksLike()
	}
	c.report.Check(use, text, offset, wtf8.Len16(encoded), progress)
}

func (c *call) count(plain, encoded string) *Stats {
	stats := &Stats{Bytes: len(plain), Escapes: percent.Count(encoded), Length: wtf8.Len16(encoded)}
	if c.isForPage {
		c.longest = c.longestLink(encoded)
	}
	plain = wtf8.Clean(plain)
	stats.CodePoints = utf8.RuneCountInString(plain)
	c.progress(0.85)
	for clusters := graphemes.FromString(plain); clusters.Next(); {
		stats.Graphemes++
	}
	return stats
}
