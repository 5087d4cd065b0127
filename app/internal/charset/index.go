package charset

import (
	"slices"
	"sync"
	"unicode/utf8"
)

// An index maps the codes of a layout to characters, and back. Each direction
// is built when it is first used. That can be on the page's thread, where calls
// are slow, so the loops over all codes make few.
type index struct {
	charset string // whose decoder knows the codes
	layout  layout
	correct func(chars []rune) // so that x/text and browsers of all ages agree

	// Of a character's codes the first is written, with these exceptions.
	readOnlyLeads byteRange
	writesLast    []rune

	charsOnce, pointersOnce sync.Once
	chars                   []rune   // by pointer; 0 for none
	pointers                []uint16 // by character, plus one
}

// The space is there to be lost, should a decoder take a bad code's next byte with it.
const codeEnd = " \n"

// readChars has decode read every code at once. A good code gives one character before codeEnd.
func (x *index) readChars(decode func(name string, src []byte) string) []rune {
	chars := make([]rune, x.layout.size())
	pointer, column := 0, 0
	for _, r := range decode(x.charset, x.layout.join(codeEnd)) {
		switch {
		case r == '\n':
			pointer, column = pointer+1, 0
			continue
		case column == 0 && r != utf8.RuneError:
			chars[pointer] = r
		case r != ' ':
			chars[pointer] = 0
		}
		column++
	}
	x.correct(chars)
	return chars
}

func (x *index) allChars() []rune {
	x.charsOnce.Do(func() { x.chars = x.readChars(platformDecode) })
	return x.chars
}

func (x *index) invert() {
	chars, highest := x.allChars(), rune(0)
	for _, r := range chars {
		highest = max(highest, r)
	}
	x.pointers = make([]uint16, highest+1)
	leads, codesPerLead := x.layout[0], x.layout[1:].size()
	for row := range leads.size() {
		if x.readOnlyLeads.has(leads.low + byte(row)) {
			continue
		}
		for pointer := row * codesPerLead; pointer < (row+1)*codesPerLead; pointer++ {
			if r := chars[pointer]; r != 0 && (x.pointers[r] == 0 || slices.Contains(x.writesLast, r)) {
				x.pointers[r] = uint16(pointer + 1)
			}
		}
	}
}

// decode reads the code that starts src. A bad one ends with the byte that made
// it so, unless that is ASCII, which the standard reads again.
func (x *index) decode(src []byte) (r rune, size int) {
	pointer, fitting := x.layout.pointer(src)
	if fitting == len(x.layout) {
		if r := x.allChars()[pointer]; r != 0 {
			return r, fitting
		}
	}
	size = min(fitting+1, len(x.layout), len(src))
	if size > 1 && src[size-1] < utf8.RuneSelf {
		size--
	}
	return invalid, size
}

// appendCode adds the code of r to dst, if it has one.
func (x *index) appendCode(dst []byte, r rune) (out []byte, ok bool) {
	x.pointersOnce.Do(x.invert)
	if int(r) >= len(x.pointers) || x.pointers[r] == 0 {
		return dst, false
	}
	return x.layout.appendCode(dst, int(x.pointers[r])-1), true
}

func singleByte(name string) *index {
	return &index{charset: name, layout: layout{{0x80, 0xFF}}, correct: addControls}
}

// addControls gives a C1 control to each unassigned byte below 0xA0, as the standard does and x/text does not.
func addControls(chars []rune) {
	for pointer, r := range chars[:0x20] {
		if r == 0 {
			chars[pointer] = 0x80 + rune(pointer)
		}
	}
}

// dropPrivateUse drops the user-defined characters, which browsers have and x/text lacks.
func dropPrivateUse(chars []rune) {
	for pointer, r := range chars {
		if 0xE000 <= r && r <= 0xF8FF {
			chars[pointer] = 0
		}
	}
}

var eucKR = &index{charset: "euc-kr", layout: layout{{0x81, 0xFE}, {0x41, 0xFE}}, correct: dropPrivateUse}
