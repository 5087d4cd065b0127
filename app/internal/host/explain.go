package host

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// Labels splits a host at every character that UTS #46 reads as a dot.
func Labels(host string) []string {
	return strings.FieldsFunc(host, func(r rune) bool { return strings.ContainsRune(".。．｡", r) })
}

// explain finds the label that made a host fail, and the reason. idna's own
// errors give neither in a form that a person can act on.
func explain(host string) *locale.Error {
	labels := Labels(host)
	for _, label := range labels {
		// The second label makes an ASCII one subject to the Unicode checks.
		_, alone := toASCII(label)
		_, beside := toASCII(label + ".é")
		if !alone && strings.ContainsFunc(label, isKept) || !beside && strings.HasPrefix(strings.ToLower(label), "xn--") {
			return explainLabel(label)
		}
	}
	if strings.ContainsFunc(host, isRightToLeft) {
		for _, label := range labels {
			if _, ok := toASCII(label + ".א"); !ok {
				return invalid("error.host.direction", label)
			}
		}
	}
	if strings.ContainsFunc(host, isKept) {
		return invalid("error.host.other", host)
	}
	return locale.NewError("bad-host", "error.host.empty")
}

func explainLabel(label string) *locale.Error {
	if !utf8.ValidString(label) {
		return invalid("error.host.bytes", wtf8.Clean(label))
	}
	for _, r := range label {
		if !isJoiner(r) && !isAllowed(r) {
			return invalid("error.host.character", label, locale.Character(r))
		}
	}
	first, _ := utf8.DecodeRuneInString(label)
	switch {
	case strings.HasPrefix(strings.ToLower(label), "xn--"):
		return invalid("error.host.punycode", label)
	case unicode.IsMark(first):
		return invalid("error.host.mark", label)
	case strings.ContainsFunc(label, isJoiner):
		return invalid("error.host.joiner", label)
	case strings.ContainsFunc(label, isRightToLeft):
		return invalid("error.host.direction", label)
	}
	return invalid("error.host.other", label)
}

func invalid(key, label string, more ...string) *locale.Error {
	return locale.NewError("bad-host", key, append([]string{locale.Excerpt(label)}, more...)...)
}

// isAllowed tries r after a letter of each direction.
func isAllowed(r rune) bool {
	_, leftToRight := toASCII("é" + string(r) + "é")
	_, rightToLeft := toASCII("א" + string(r) + "א")
	return leftToRight || rightToLeft
}

// isKept is false for the characters that mapping drops, such as a soft hyphen.
func isKept(r rune) bool {
	ascii, ok := toASCII("a" + string(r))
	return !ok || ascii != "a"
}

func isJoiner(r rune) bool { return r == 0x200C || r == 0x200D }

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}
