package wire

import (
	"bytes"
	"slices"

	"pratishat/app/engine"
)

const itemsPerBatch = 4096

// marshalResult writes a link's long lists in batches and lets go of each, since
// one growing buffer would take several times their JSON.
func marshalResult(result *engine.Result) []byte {
	var lists [][]byte
	lists = appendList(lists, "params", &result.Params)
	lists = appendList(lists, "fragmentParams", &result.FragmentParams)
	lists = appendList(lists, "segments", &result.Segments)
	rest := marshal(result)
	if lists == nil {
		return rest
	}
	end := bytes.LastIndexByte(rest, '}')
	return bytes.Join(slices.Concat([][]byte{rest[:end]}, lists, [][]byte{rest[end:]}), nil)
}

// appendList takes a long list out of its result, and adds it to pieces as a further member of an object.
func appendList[Item any](pieces [][]byte, name string, list *[]Item) [][]byte {
	if len(*list) <= itemsPerBatch {
		return pieces
	}
	before := `,"` + name + `":[`
	for batch := range slices.Chunk(*list, itemsPerBatch) {
		array := bytes.TrimSpace(marshal(batch))
		pieces, before = append(pieces, []byte(before), array[1:len(array)-1]), ","
	}
	*list = nil
	return append(pieces, []byte("]"))
}
