package web

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The layout of the runtime's table of functions: pcHeader in runtime/symtab.go,
// and _func in runtime/runtime2.go. Go changes the mark when it changes the layout.
const (
	functionTableMark = "\xF1\xFF\xFF\xFF\x00\x00\x01\x08"

	headerCount     = 8
	headerUnits     = 40 // the lists of files, which end where the values start
	headerValues    = 56
	headerFunctions = 64

	functionStackSizes = 16
	functionFiles      = 20
	functionLines      = 24
	functionDataCount  = 28
	functionUnit       = 32
	functionStartLine  = 36
	functionData       = 44
)

var errUnknownFunctionTable = errors.New("the runtime's function table is not laid out as web/linetables.go expects")

// dropLineTables erases files and line numbers from a Go program's memory, for
// which the linker has no flag. The runtime takes an offset of 0 for no table, and
// a stack trace then has the functions' names alone. Nothing else moves in memory.
func dropLineTables(memory []byte) error {
	if bytes.Count(memory, []byte(functionTableMark)) != 1 {
		return errUnknownFunctionTable
	}
	header := memory[bytes.Index(memory, []byte(functionTableMark)):]
	values := header[word(header, headerValues):word(header, headerFunctions)]
	functions := header[word(header, headerFunctions):]

	kept, newOffsets := []byte{0}, map[int]int{0: 0}
	keep := func(field []byte) {
		offset := word(field, 0)
		if _, isKept := newOffsets[offset]; !isKept {
			newOffsets[offset] = len(kept)
			kept = append(kept, firstValueTable(values[offset:])...)
		}
		binary.LittleEndian.PutUint32(field, uint32(newOffsets[offset]))
	}
	for i := range word(header, headerCount) {
		entry, function := word(functions, 8*i), functions[word(functions, 8*i+4):]
		if word(function, 0) != entry {
			return errUnknownFunctionTable
		}
		keep(function[functionStackSizes:])
		for table := range word(function, functionDataCount) {
			keep(function[functionData+4*table:])
		}
		for _, field := range []int{functionFiles, functionLines, functionUnit, functionStartLine} {
			clear(function[field : field+4])
		}
	}
	clear(header[word(header, headerUnits):word(header, headerFunctions)])
	copy(values, kept)
	return nil
}

func word(data []byte, offset int) int { return int(binary.LittleEndian.Uint32(data[offset:])) }

// firstValueTable reads pairs of varints, up to a 0 in the place of a later pair.
func firstValueTable(values []byte) []byte {
	r := wasmReader{rest: values}
	for isFirst := true; r.number() != 0 || isFirst; isFirst = false {
		r.number()
	}
	return values[:len(values)-len(r.rest)]
}
