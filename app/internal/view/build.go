package view

// Field is a box of Build.
type Field struct {
	Name       string
	TakesMany  bool // a list or pairs may stand in it
	IsExploded bool // the template expects them
}

// Written is the part of the output that one field wrote.
type Written struct {
	Field string
	At    Span
}
