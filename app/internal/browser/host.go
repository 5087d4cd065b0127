package browser

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
)

// Host is the Host of Read, and quick for the usual link.
func Host(link string) (string, Refusal) {
	link = link[:min(ascii.Until(link, 0, "?#")+1, len(link))] // what follows cannot change it
	if name, isPlain := plainHost(link); isPlain && len(link) <= maxBytesBeforeQuery && utf8.ValidString(link) {
		return name, Accepted
	}
	reading, refusal := Read(link)
	return reading.Host, refusal
}

var plainHostBytes = ascii.SetOf("abcdefghijklmnopqrstuvwxyz-." + ascii.Digits)

// plainHost finds the host of a web link that the standard leaves as typed: a
// name in lower case with no port, which cannot be an IPv4 address.
func plainHost(link string) (name string, isPlain bool) {
	rest, isWeb := strings.CutPrefix(link, "https://")
	if !isWeb {
		rest, isWeb = strings.CutPrefix(link, "http://")
	}
	name = rest[:plainHostBytes.Skip(rest, 0)]
	isWhole := name == rest || ascii.In(rest[len(name)], "/?#")
	endsInWord := ascii.IsLetter(ascii.At(name, strings.LastIndexByte(name, '.')+1))
	return name, isWeb && isWhole && endsInWord
}
