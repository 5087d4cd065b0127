// Package view is the plain data that the page draws for one request. All of it
// is about the whole text, and all of it is short enough for the screen.
// Offsets count UTF-16 units.
package view

import "pratishat/app/locale"

// Result is what one run gives.
type Result struct {
	Error *Error `json:",omitempty"`

	Output        string // its start
	OutputUnits   int
	OutputBytes   int
	IsOutputAlone bool   // nothing else is known of the text yet
	ConvertsLinks bool   // what is around them is left as it is
	IsBinary      bool   // the exact result is bytes that are not text
	LineEnds      string // of the input, such as "CRLF" or "LF + CRLF"

	Stats        *Stats
	Longest      int // the encoded length of the longest line or link, or 0 for one text
	Findings     []Finding
	FindingCount int
	HoldsSecrets bool // sharing the request would give something private away

	Verdict         *Verdict
	Modes           []Mode
	Clusters        []Cluster
	HasMoreClusters bool
	Link            *Link
	List            *List
	Fields          []Field
	Written         []Written
	Code            []string // by language
	Steps           []Step
	StringToSign    string
	Signature       *Signature
	Comparison      *Comparison
	Journey         *Journey
}

// Error says why there is no output.
type Error struct {
	ID, Message string
	Field       string // of Build
	At          *Span  // in the input
}

// Stats counts the plain side in its first three fields, and the encoded side in the rest.
type Stats struct{ Bytes, CodePoints, Graphemes, Escapes, Length int }

// Finding is one fault or remark.
type Finding struct {
	ID, Severity, Message string
	At                    Span
	IsMarked              bool // false where it is about the text as a whole
	Line                  int
	Field                 string // in Build, the one that wrote it; At is then in the output
	Excerpt               Excerpt
	Fixes                 []Fix
}

// Excerpt is a span with the text around it.
type Excerpt struct{ Before, Span, After string }

// Fix is a repair on offer. Its edits stay where the text is.
type Fix struct {
	Label                     string
	EditsText                 bool
	Op, Mode, Charset, Source string // what it sets, if anything
}

// Verdict is what Inspect makes of the input.
type Verdict struct {
	Source    string // how the input was read
	Links     int
	Faults    int
	IDs       []string // of the faults, the outermost damage first
	CanRepair bool
}

// Repair says how a text came from the one before it.
type Repair struct {
	Applied []Applied
	Changes []Span // an empty one is where something was cut
}

// Applied is a kind of fault that was mended.
type Applied struct {
	ID      string
	Message locale.Phrase // in no language yet, since a repair stays through a change of language
}

// Mode is one mode's output, marked where the modes disagree.
type Mode struct {
	Name   string
	Pieces []Piece
}

// Cluster is what a reader sees as one character.
type Cluster struct {
	Glyph, Names, CodePoints, Bytes, Encoded string
	In, Out                                  Span
}

// Step is one stage of building what a signer hashes.
type Step struct {
	Title, Sent string
	Text        []Piece
}

// Comparison is the verdict on the compared text.
type Comparison struct {
	Cause, Message string // empty if the two are the same
	Place          *Place
	Encoders       []Encoder
	ListsEncoders  bool
}

// Place is the first difference, in the output.
type Place struct {
	At           Span
	Line, Column int
	Excerpt      Excerpt
}

// Encoder is a library function that writes the compared text, and the call
// that gives Mode instead.
type Encoder struct{ ID, Language, Call, Instead, Mode string }
