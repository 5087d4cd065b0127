// Package percent writes and reads percent escapes. It works on bytes, never
// stops at a fault, and gives each fault a span.
package percent

import "slices"

// Mode is a way to encode: which ASCII characters stay, and how a space is written.
type Mode struct {
	Name    string
	written [256]spelling
}

// A spelling is what a byte becomes: its text, then the length of that.
type spelling [4]byte

const (
	alphanumeric = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	punctuation  = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
	upperHex     = "0123456789ABCDEF"

	// SignatureChars are what JavaScript leaves bare and RFC 3986 reserves.
	SignatureChars = "!'()*"
)

// The modes of ECMA-262, RFC 3986 section 2.3 and https://url.spec.whatwg.org/#percent-encoded-bytes.
var (
	All       = escapeEverything("all")
	Strict    = All.keeping("strict", alphanumeric+"-._~")
	Path      = Strict.keeping("path", "/")
	Component = Strict.keeping("component", SignatureChars)
	Form      = Custom("form", "*-._", true)
	URI       = Component.keeping("uri", "#$&+,/:;=?@")

	// URL is the set of the whole-address mode. Its exceptions for the host
	// and for valid escapes are in package urlparts.
	URL = URI.keeping("url", "")

	c0Control          = All.keeping("", alphanumeric+punctuation+" ")
	WHATWGFragment     = c0Control.escaping("whatwg-fragment", " \"<>`")
	WHATWGQuery        = c0Control.escaping("whatwg-query", " \"#<>")
	WHATWGSpecialQuery = WHATWGQuery.escaping("whatwg-special-query", "'")
	WHATWGPath         = WHATWGQuery.escaping("whatwg-path", "?^`{}")
	whatwgUserinfo     = WHATWGPath.escaping("whatwg-userinfo", `/:;=@[\]|`)

	// Modes lists them all, the four main ones first.
	Modes = []*Mode{Component, URL, Strict, Form, URI, Path, All,
		WHATWGFragment, WHATWGQuery, WHATWGSpecialQuery, WHATWGPath, whatwgUserinfo}
	MainModes = Modes[:4]
)

// ModeNamed returns the mode with that name, or nil.
func ModeNamed(name string) *Mode {
	if i := slices.IndexFunc(Modes, func(m *Mode) bool { return m.Name == name }); i >= 0 {
		return Modes[i]
	}
	return nil
}

// Custom makes a mode that keeps letters, digits and the given punctuation.
func Custom(name, kept string, spaceAsPlus bool) *Mode {
	m := All.keeping(name, alphanumeric+kept)
	if spaceAsPlus {
		m.written[' '] = spelling{'+', 0, 0, 1}
	}
	return m
}

// Keeps reports whether b stays as it is.
func (m *Mode) Keeps(b byte) bool { return m.written[b] == kept(b) }

// KeepsEscapes reports whether an escape in the input passes through.
func (m *Mode) KeepsEscapes() bool { return m == URL || m.Keeps('%') }

func kept(b byte) spelling    { return spelling{b, 0, 0, 1} }
func escaped(b byte) spelling { return spelling{'%', upperHex[b>>4], upperHex[b&15], 3} }

func escapeEverything(name string) *Mode {
	m := &Mode{Name: name}
	for b := range m.written {
		m.written[b] = escaped(byte(b))
	}
	return m
}

func (m *Mode) keeping(name, chars string) *Mode  { return m.derive(name, chars, kept) }
func (m *Mode) escaping(name, chars string) *Mode { return m.derive(name, chars, escaped) }

func (m *Mode) derive(name, chars string, spell func(byte) spelling) *Mode {
	derived := &Mode{Name: name, written: m.written}
	for _, b := range []byte(chars) {
		derived.written[b] = spell(b)
	}
	return derived
}
