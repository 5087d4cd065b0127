// Package operation is all that Pratishat does to a text. Each operation has a
// file, and an entry in Table that the rest of the program goes by.
package operation

import (
	"slices"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/signing"
	"pratishat/app/internal/source"
	"pratishat/app/internal/view"
	"pratishat/app/locale"
)

// Operation is one thing that a request can ask for.
type Operation struct {
	Name    string
	Modes   []string // the default first
	Options []Option // the request's fields that it reads, besides the mode

	// IsForComparing says that the page opens with the compared text in sight.
	IsForComparing bool

	// ConvertsQuickly says that the output alone takes a small part of the time, so a large text shows it first.
	ConvertsQuickly bool

	// SeeksCauses says that comparing may start a search, which is slow for its size.
	SeeksCauses bool

	// Inverse names the operation and the mode that take a result back to its
	// input. It is nil where there is none.
	Inverse func(mode string) (op, inverseMode string)

	isPrivate bool // its input is, whatever the findings say

	run func(*call) (Result, *locale.Error)

	// show, if not nil, adds what the page draws for this operation alone.
	show func(*call, Result, *view.Result)

	// code, if not nil, writes the lines that make an output.
	code func(c *call, output string) *Code

	// readBytes, if not nil, prepares an input that was given as raw bytes.
	readBytes func(*call)
}

// Table lists the operations in the order of the page's tabs, the default first.
var Table = []*Operation{encode, decode, inspect, build, hostConversion, sign}

// Named returns the operation with that name, or nil.
func Named(name string) *Operation {
	if i := slices.IndexFunc(Table, func(o *Operation) bool { return o.Name == name }); i >= 0 {
		return Table[i]
	}
	return nil
}

// Names lists the names in Table.
func Names() []string {
	names := make([]string, len(Table))
	for i, o := range Table {
		names[i] = o.Name
	}
	return names
}

// Takes reports whether an option affects the operation.
func (o *Operation) Takes(option Option) bool { return slices.Contains(o.Options, option) }

// DefaultMode is "" for an operation that has no modes.
func (o *Operation) DefaultMode() string {
	if len(o.Modes) == 0 {
		return ""
	}
	return o.Modes[0]
}

// Option is a field of a request, by its name in JSON and in share links.
type Option string

// The options.
const (
	Charset  Option = "charset"
	Newline  Option = "newline"
	Lines    Option = "lines"
	PathRule Option = "pathRule"
	Expected Option = "expected"
	Source   Option = "source"
	Values   Option = "values"
)

// Choices lists the values of an option that is chosen from a menu, the default first.
func (o Option) Choices() []string {
	switch o {
	case Charset:
		return charset.Names
	case Newline:
		return []string{"keep", "lf", "crlf"}
	case Source:
		return source.Kinds
	case PathRule:
		return signing.PathRules
	}
	return nil
}

// IsWritable is false for a charset that browsers read, but never write a URL in.
func IsWritable(charsetName string) bool {
	cs, _ := charset.Lookup(charsetName)
	return cs.ForOutput().Name() == charsetName
}
