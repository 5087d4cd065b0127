// Package engine is Pratishat for Go programs. Run gives what pratishat.run
// gives in a browser; docs/api.md describes the fields of both.
package engine

import (
	"slices"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
)

// MaxInputBytes is the largest input, in UTF-8.
const MaxInputBytes = limit.InputBytes

type (
	// Request says what to do. Every field may be left empty.
	Request = operation.Request
	// Result is the answer to a Request. Offsets count UTF-16 units, as JavaScript does.
	Result = operation.Result
	// Text is a JavaScript string: UTF-8 in which a lone surrogate may stand as three bytes.
	Text = operation.Text

	// Error says why there is no output.
	Error = operation.Error
	// Stats counts the plain and the encoded side.
	Stats = operation.Stats
	// Finding is one fault or remark.
	Finding = operation.Finding
	// Fix is a repair: apply Edits to the input, merge Set into the request, and run again.
	Fix = operation.Fix
	// Edit replaces a span of the input.
	Edit = operation.Edit
	// Structure is an inspected URL.
	Structure = operation.Structure
	// Param is a parameter as a server reads it.
	Param = operation.Param
	// Repair is the input after the first text-editing fix of every fault.
	Repair = operation.Repair
	// Applied is a kind of fault that a Repair mended.
	Applied = operation.Applied
	// Browser is the URL Standard's reading of an absolute link.
	Browser = operation.Browser
	// Summary counts all the links of an input that has several.
	Summary = operation.Summary
	// Comparison says how the input and the expected text differ, and what would turn one into the other.
	Comparison = operation.Comparison
	// BuiltField is a field of build, with the parts of the output that it wrote.
	BuiltField = operation.BuiltField
	// Code is the lines that make a result in each language.
	Code = operation.Code
	// Step is one stage of building what a signer hashes.
	Step = operation.Step
	// Mismatch is a difference from the expected string.
	Mismatch = operation.Mismatch
	// Suspect is a place in the request where a common signer goes wrong.
	Suspect = operation.Suspect
)

// Run answers a request. Bad input gives a Result with an Error.
func Run(r Request) Result { return operation.Run(r) }

// Modes lists the modes of an operation, the default first. It is nil for
// inspect, which has none, and for an unknown operation.
func Modes(op string) []string {
	if o := operation.Named(op); o != nil {
		return slices.Clone(o.Modes)
	}
	return nil
}
