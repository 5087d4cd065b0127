package diagnose

import "strings"

// A rope is a text that grows without being moved. A buffer of many megabytes
// would leave its outgrown copies in wasm's memory, which never shrinks.
type rope struct {
	full []string
	last []byte
}

func (r *rope) add(text string) {
	const strandBytes = 32 << 10
	if len(r.last)+len(text) > strandBytes {
		r.full, r.last = append(r.full, string(r.last), text), r.last[:0]
	} else {
		r.last = append(r.last, text...)
	}
}

// take returns the text, and empties the rope.
func (r *rope) take() string {
	if r.full == nil && r.last == nil {
		return ""
	}
	text := strings.Join(append(r.full, string(r.last)), "")
	*r = rope{}
	return text
}
