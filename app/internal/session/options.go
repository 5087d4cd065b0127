package session

import (
	"cmp"
	"maps"
	"slices"

	"pratishat/app/internal/operation"
)

// Options are the settings of a request.
type Options struct {
	Op string

	// modes has the mode of each operation that has been shown. Steps of the
	// history share it, so it is never changed in place.
	modes map[string]string

	Newline, PathRule string
	Lines             bool
	Source            string // how to find the links, which is a choice about one text

	menuCharset string
	textCharset string // one that came with the text, from a fix or a link, and goes with it
}

func defaults() Options {
	o := Options{
		Newline: operation.Newline.Choices()[0], PathRule: operation.PathRule.Choices()[0], menuCharset: operation.Charset.Choices()[0],
		Source: operation.Source.Choices()[0],
	}
	o.setOp(operation.Table[0].Name)
	return o
}

// Operation is the chosen one.
func (o Options) Operation() *operation.Operation { return operation.Named(o.Op) }

// Mode is that of the chosen operation, or "" if it has none.
func (o Options) Mode() string { return o.modes[o.Op] }

// Charset is the one in force.
func (o Options) Charset() string { return cmp.Or(o.textCharset, o.menuCharset) }

// setOp turns to an operation in the mode that it last had. The first time, it
// takes over the present mode if it has one of that name.
func (o *Options) setOp(op string) (isKnown bool) {
	if operation.Named(op) == nil {
		return false
	}
	inherited := o.Mode()
	o.Op = op
	if o.Mode() == "" && !o.setMode(inherited) {
		o.setMode(o.Operation().DefaultMode())
	}
	return true
}

func (o *Options) setMode(mode string) (isKnown bool) {
	if !slices.Contains(o.Operation().Modes, mode) {
		return false
	}
	modes := map[string]string{}
	maps.Copy(modes, o.modes)
	modes[o.Op] = mode
	o.modes = modes
	return true
}

// choose sets an option that has a menu.
func (o *Options) choose(option operation.Option, value string) (isKnown bool) {
	if !slices.Contains(option.Choices(), value) {
		return false
	}
	switch option {
	case operation.Charset:
		o.menuCharset, o.textCharset = value, ""
	case operation.Newline:
		o.Newline = value
	case operation.Source:
		o.Source = value
	case operation.PathRule:
		o.PathRule = value
	}
	return true
}

// turnAround goes to the inverse operation. That keeps its own mode if the mode
// is an inverse too, so that turning twice comes back to the start.
func (o *Options) turnAround() {
	from := o.Mode()
	op, mode := o.Operation().Inverse(from)
	remembered := o.modes[op]
	o.setOp(op)
	_, back := o.Operation().Inverse(remembered)
	if remembered == "" || back != from {
		o.setMode(mode)
	}
}

// request has the options that the operation reads, and no texts.
func (s *Session) request() operation.Request {
	r, op := operation.Request{Op: s.Op, Mode: s.Mode(), Lang: s.Lang}, s.Operation()
	if op.Takes(operation.Charset) {
		r.Charset = s.Charset()
	}
	if op.Takes(operation.Newline) {
		r.Newline = s.Newline
	}
	if op.Takes(operation.PathRule) {
		r.PathRule = s.PathRule
	}
	if op.Takes(operation.Source) {
		r.Source = s.Source
	}
	if op.Takes(operation.Values) {
		r.Values = s.valuesToBuild().JSON()
	}
	r.Lines = s.Lines && op.Takes(operation.Lines)
	return r
}
