package mismatch

import (
	"cmp"
	"slices"
	"strings"

	"pratishat/app/internal/percent"
)

// params compares two lists of parameters. Those in pathQuery went into their
// path, which is reported already, and so are not missing.
func (c *comparison) params(ours part, theirs, pathQuery string) {
	c.startPart()
	if ours.text == theirs {
		return
	}
	if meansTheSame(ours.text, theirs) { // splitting would trip over a value's bare &
		c.spelling(ours, theirs)
		return
	}
	var theirItems []string
	separator := separatorOf(theirs)
	if theirs != "" {
		theirItems = strings.Split(theirs, separator)
	}
	p := pairUp(ours.split(separatorOf(ours.text)), theirItems, meaning, paramName)

	// Another spelling may sort otherwise, and then the spelling is the only fault.
	if d, found := p.misplaced("sort-order"); found && !isSorted(theirItems, separator != "&") {
		c.add(d)
	}
	p.visit(ours.at, c.param, c.extraParam)

	inPath := map[string]bool{}
	for item := range strings.SplitSeq(pathQuery, "&") {
		inPath[paramName(item)] = pathQuery != ""
	}
	for item := range p.missing {
		if !inPath[paramName(item.text)] {
			c.addUpTo(maxOfContent, Difference{Index: item.at, Cause: "missing-param", Ours: item.text})
		}
	}
}

func (c *comparison) param(ours part, theirs string) {
	if ours.text == theirs {
		return
	}
	equals := indexOfNth(ours.text, '=', 1)
	if meansTheSame(ours.text[equals:], "=") && meansTheSame(ours.text[:equals], theirs) {
		c.add(Difference{Index: ours.at + equals, Cause: "missing-equals", Ours: ours.text, Theirs: theirs})
		ours.text = ours.text[:equals]
	}
	c.spelling(ours, theirs)
}

func (c *comparison) extraParam(at int, item string) {
	d := Difference{Index: at, Cause: "extra-param", Theirs: cmp.Or(item, "&")}
	if name := paramName(item); name == "oauth_signature" || name == "realm" || name == "X-Amz-Signature" {
		d.key = "mismatch.extra-param.unsigned"
	}
	c.addUpTo(maxOfContent, d)
}

func paramName(item string) string { return meaning(item[:indexOfNth(item, '=', 1)]) }

// separatorOf is & under as many layers of encoding as the list's first = has.
func separatorOf(list string) string {
	if strings.ContainsAny(list, "&=") {
		return "&"
	}
	layers := readToken(list[indexOfNth(list, '=', 1):]).layers
	if layers == 0 {
		return "&"
	}
	return "%" + strings.Repeat("25", layers-1) + "26"
}

func isSorted(items []string, isEncodedAgain bool) bool {
	cut := func(item string) (name, value string) {
		if isEncodedAgain {
			item = percent.Unescape(item, false)
		}
		name, value, _ = strings.Cut(item, "=")
		return name, value
	}
	return slices.IsSortedFunc(items, func(a, b string) int {
		aName, aValue := cut(a)
		bName, bValue := cut(b)
		return cmp.Or(strings.Compare(aName, bName), strings.Compare(aValue, bValue))
	})
}
