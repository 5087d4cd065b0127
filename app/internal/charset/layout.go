package charset

import (
	"bytes"
	"slices"
)

// A byteRange includes both of its ends.
type byteRange struct{ low, high byte }

func (r byteRange) has(b byte) bool { return r.low <= b && b <= r.high }
func (r byteRange) size() int       { return int(r.high-r.low) + 1 }

// A layout has the range of each byte of a code. A code's pointer is its place
// among all the codes of the layout.
type layout []byteRange

func (l layout) size() int {
	size := 1
	for _, r := range l {
		size *= r.size()
	}
	return size
}

// pointer reads the code that starts src. The pointer is good only if all len(l) bytes fit.
func (l layout) pointer(src []byte) (pointer, fitting int) {
	for fitting < min(len(l), len(src)) && l[fitting].has(src[fitting]) {
		pointer = pointer*l[fitting].size() + int(src[fitting]-l[fitting].low)
		fitting++
	}
	return pointer, fitting
}

func (l layout) appendCode(dst []byte, pointer int) []byte {
	var code [MaxCharBytes]byte
	for i := len(l) - 1; i >= 0; i-- {
		size := l[i].size()
		code[i] = l[i].low + byte(pointer%size)
		pointer /= size
	}
	return append(dst, code[:len(l)]...)
}

// join lists every code in order, each followed by end.
func (l layout) join(end string) []byte {
	codes := append(l.appendCode(nil, 0), end...)
	width := len(codes)
	// From the last byte to the first, repeat the codes so far for each of its values.
	for i, r := range slices.Backward(l) {
		block := len(codes)
		codes = bytes.Repeat(codes, r.size())
		for value := range r.size() {
			for at := value*block + i; at < (value+1)*block; at += width {
				codes[at] = r.low + byte(value)
			}
		}
	}
	return codes
}
