package mismatch

import "strings"

// InBaseString lists the differences between two OAuth 1.0 base strings.
func InBaseString(ours, theirs string) []Difference {
	ourParts, theirParts := part{text: ours}.split("&"), strings.SplitN(theirs, "&", 3)
	if startsWithURI(theirs) {
		theirParts = strings.SplitN("&"+theirs, "&", 3)
	}
	if ours == theirs || ourParts.count() != 3 || len(theirParts) != 3 {
		return firstOnly(ours, theirs)
	}
	var c comparison
	c.method(ourParts.item(0), theirParts[0])
	pathQuery := c.baseURI(ourParts.item(1), theirParts[1])
	c.hasTwoLayers = hasTwoLayers(theirParts[2])
	c.params(ourParts.item(2), theirParts[2], pathQuery)
	return c.result(ours, theirs)
}

func startsWithURI(text string) bool {
	scheme := strings.ToLower(text[:indexOfNth(text, ':', 1)])
	return scheme == "http" || scheme == "https"
}

func (c *comparison) baseURI(ours part, theirs string) (pathQuery string) {
	c.startPart()
	ourOrigin, theirOrigin := origin(ours.text), origin(theirs)
	_, weHavePort := cutDefaultPort(ourOrigin)
	if bare, found := cutDefaultPort(theirOrigin); found && !weHavePort {
		c.add(Difference{Index: ours.at + len(ourOrigin), Cause: "default-port", Ours: ourOrigin, Theirs: theirOrigin})
		theirs = bare + theirs[len(theirOrigin):]
	}
	return c.path(ours, theirs)
}

// origin is a URI up to its path.
func origin(uri string) string { return uri[:min(indexOfNth(uri, '/', 3), indexOfNth(uri, '?', 1))] }

func hasTwoLayers(text string) bool {
	for i := range len(text) {
		if text[i] == '%' && readToken(text[i:]).layers >= 2 {
			return true
		}
	}
	return false
}
