package wire

import (
	"bytes"

	"pratishat/app/engine"
)

const itemsPerBatch = 4096

// marshalResult writes a link's long lists in batches and then lets go of them,
// since one growing buffer would take several times their JSON.
func marshalResult(result *engine.Result) []byte {
	var lists [][]byte
	add := func(name string, count int, batch func(from, to int) any) (isAdded bool) {
		if count <= itemsPerBatch {
			return false
		}
		before := `,"` + name + `":[`
		for from := 0; from < count; from += itemsPerBatch {
			array := marshal(batch(from, min(from+itemsPerBatch, count)))
			lists, before = append(lists, []byte(before), array[len("["):len(array)-len("]\n")]), ","
		}
		lists = append(lists, []byte("]"))
		return true
	}
	if add("params", len(result.Params), func(from, to int) any { return result.Params[from:to] }) {
		result.Params = nil
	}
	if add("fragmentParams", len(result.FragmentParams), func(from, to int) any { return result.FragmentParams[from:to] }) {
		result.FragmentParams = nil
	}
	if add("segments", len(result.Segments), func(from, to int) any { return result.Segments[from:to] }) {
		result.Segments = nil
	}
	rest := marshal(result)
	if lists == nil {
		return rest
	}
	return bytes.Join(append(append([][]byte{rest[:len(rest)-len("}\n")]}, lists...), []byte("}\n")), nil)
}
