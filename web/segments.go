package web

import (
	"encoding/binary"
	"errors"
)

// From https://webassembly.github.io/spec/core/binary/.
const (
	wasmHeader       = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	activeSegment    = "\x00\x41" // in memory 0, at the i32.const that follows
	endOfExpression  = "\x0B"
	oneSegmentAtZero = "\x01" + activeSegment + "\x00" + endOfExpression
)

var errUnknownWasm = errors.New("the linker's wasm is not laid out as web/segments.go expects")

// joinDataSegments gives a module its initial memory as one segment, after edit
// has seen it. The linker leaves out each run of zeros, but the addresses of its
// 100,000 segments compress far worse than the zeros do.
func joinDataSegments(module []byte, edit func(memory []byte) error) ([]byte, error) {
	r := wasmReader{rest: module}
	r.expect(wasmHeader)
	joined := []byte(wasmHeader)
	for len(r.rest) > 0 {
		id := r.number()
		content := r.take(r.number())
		switch id {
		case dataCountSection: // would mean that code refers to segments by number
			return nil, errUnknownWasm
		case dataSection:
			memory, err := initialMemory(content)
			if err != nil {
				return nil, err
			}
			if err := edit(memory); err != nil {
				return nil, err
			}
			content = appendSized([]byte(oneSegmentAtZero), memory)
		}
		joined = appendSized(append(joined, byte(id)), content)
	}
	return joined, r.err
}

// initialMemory is what a data section puts in memory, from address 0.
func initialMemory(section []byte) (memory []byte, err error) {
	r := wasmReader{rest: section}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(activeSegment)
		address := r.number() // signed, but never negative
		r.expect(endOfExpression)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func appendSized(dst, content []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(content))), content...)
}

// A wasmReader has nothing more to read after an error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errUnknownWasm }

func (r *wasmReader) take(size int) []byte {
	if size > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *wasmReader) expect(want string) {
	if string(r.take(len(want))) != want {
		r.fail()
	}
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}
