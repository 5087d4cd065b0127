package mismatch

import (
	"slices"
	"strings"
)

// InCanonicalRequest lists the differences between two canonical requests of SigV4.
func InCanonicalRequest(ours, theirs string) []Difference {
	const fewestLines = 4 // method, path, host and payload
	ourLines, lines := part{text: ours}.split("\n"), strings.Split(theirs, "\n")
	if ours == theirs || len(lines) < fewestLines {
		return firstOnly(ours, theirs)
	}
	if strings.HasPrefix(lines[0], "/") && !strings.HasPrefix(lines[1], "/") { // no method
		lines = slices.Insert(lines, 0, "")
	}
	query, blank := ourLines.item(2), ourLines.count()-3

	var c comparison
	c.method(ourLines.item(0), lines[0])
	c.startPart()
	pathQuery := c.path(ourLines.item(1), lines[1])
	lines = lines[2:]

	if isHeader(lines[0]) && (!strings.Contains(lines[0], "=") || headerName(lines[0]) == headerName(ourLines.item(3).text)) {
		c.add(Difference{Index: query.at, Cause: "missing-line", key: "mismatch.missing-line.query"})
	} else {
		c.params(query, lines[0], pathQuery)
		lines = lines[1:]
	}

	c.startPart()
	lines = c.skipBlank(ourLines.item(3).at, lines)
	count := 0
	for count < len(lines) && isHeader(lines[count]) {
		count++
	}
	c.headers(ourLines.slice(3, blank), lines[:count])
	lines = lines[count:]

	if len(lines) > 0 && lines[0] == "" {
		lines = c.skipBlank(ourLines.item(blank).at, lines[1:])
	} else {
		c.add(Difference{Index: ourLines.item(blank).at, Cause: "missing-line"})
	}
	c.ending(ourLines.item(blank+1), ourLines.item(blank+2), lines)
	return c.result(ours, theirs)
}

func isHeader(line string) bool { return strings.Contains(line, ":") }

func (c *comparison) skipBlank(at int, lines []string) []string {
	for len(lines) > 0 && lines[0] == "" {
		c.add(Difference{Index: at, Cause: "whitespace", key: "mismatch.whitespace.line"})
		lines = lines[1:]
	}
	return lines
}

// ending compares the list of signed headers and the payload hash.
func (c *comparison) ending(names, payload part, lines []string) {
	hasNames := len(lines) > 1 || len(lines) == 1 && slices.Contains(strings.Split(strings.ToLower(lines[0]), ";"), "host")
	if hasNames {
		c.headers(names.split(";"), strings.Split(lines[0], ";"))
		lines = lines[1:]
	} else {
		c.add(Difference{names.at, "missing-line", names.text, "", "mismatch.missing-line.text"})
	}

	c.startPart()
	lines = c.skipBlank(payload.at, lines)
	switch {
	case len(lines) == 0:
		c.add(Difference{payload.at, "missing-line", payload.text, "", "mismatch.missing-line.text"})
	case lines[0] == payload.text:
	case strings.EqualFold(lines[0], payload.text):
		c.add(Difference{payload.at, "hex-case", payload.text, lines[0], "mismatch.hex-case.payload"})
	default:
		c.add(Difference{payload.at, "other", payload.text, lines[0], "mismatch.other.payload"})
	}
	if len(lines) > 1 {
		c.add(Difference{Index: payload.end(), Cause: "longer", Theirs: strings.Join(lines[1:], " ")})
	}
}

// headers compares the lines of headers, or their bare names. The two count as
// one part, since a fault in one is usually in the other.
func (c *comparison) headers(ours partList, theirs []string) {
	if ours.count() == 0 {
		return
	}
	p := pairUp(ours, theirs, headerName)
	if d, found := p.misplaced("header-order"); found {
		c.add(d)
	}
	p.visit(ours.item(0).at, c.header, func(at int, line string) {
		c.addUpTo(maxOfContent, Difference{at, "other", "", line, "mismatch.other.extra-header"})
	})
	for line := range p.missing {
		c.addUpTo(maxOfContent, Difference{line.at, "other", line.text, "", "mismatch.other.missing-header"})
	}
}

func headerName(line string) string {
	name, _, _ := strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(name))
}

func (c *comparison) header(ours part, theirs string) {
	ourName, ourValue, _ := strings.Cut(ours.text, ":")
	theirName, theirValue, _ := strings.Cut(theirs, ":")
	trimmedName, tidyValue := strings.TrimSpace(theirName), strings.Join(strings.Fields(theirValue), " ")
	if trimmedName != ourName {
		c.add(Difference{Index: ours.at, Cause: "header-case", Ours: ourName, Theirs: trimmedName})
	}
	if trimmedName == theirName && ourValue == theirValue {
		return
	}

	d := Difference{Index: min(ours.at+len(ourName)+1+firstDifference(ourValue, theirValue), ours.end()), Ours: ours.text, Theirs: theirs}
	ourHost, _ := cutDefaultPort(ourValue)
	theirHost, _ := cutDefaultPort(tidyValue)
	switch {
	case ourValue == tidyValue:
		d.Cause, d.key = "whitespace", "mismatch.whitespace.header"
	case ourName == "host" && ourHost == theirHost:
		d.Cause = "default-port"
	default:
		d.Cause, d.key = "other", "mismatch.other.header"
	}
	c.addUpTo(maxOfContent, d)
}
