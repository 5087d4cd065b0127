package web

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"
)

// functionTable has one function, whose fields start at its stack sizes.
func functionTable(files, values string, fields ...uint32) []byte {
	const entry, names = 7, "main.f\x00"
	const filesAt = 72 + uint64(len(names))
	valuesAt := filesAt + uint64(len(files))
	table := []byte(functionTableMark)
	table, _ = binary.Append(table, binary.LittleEndian, []uint64{1, 1, 0, 72, filesAt, filesAt, valuesAt, valuesAt + uint64(len(values))})
	table = append(table, names+files+values...)
	table, _ = binary.Append(table, binary.LittleEndian, append([]uint32{entry, 8, entry, 0, 16, 0}, fields...))
	return table
}

func TestLineTablesGoAndTheCollectorsTablesStay(t *testing.T) {
	const files, lines, sizes, stackMaps = "\x02\x09\x00", "\x90\x01\x04\x02\x05\x00", "\x00\x01\x10\x80\x01\x00", "\x02\x09\x00"
	got := functionTable("f.go\x00", "\x00"+files+lines+sizes+stackMaps, 10, 1, 4, 3, 5, 71, 0, 0, 16, 10)
	want := functionTable("\x00\x00\x00\x00\x00", "\x00"+sizes+stackMaps+string(make([]byte, len(files+lines))), 1, 0, 0, 3, 0, 0, 0, 0, 7, 1)
	if err := dropLineTables(got); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got  %q (%v)\nwant %q", got, err, want)
	}
}

func TestUnknownFunctionTablesAreRefused(t *testing.T) {
	table := functionTable("", "\x00", 0, 0, 0, 0, 0, 0, 0)
	for problem, memory := range map[string][]byte{
		"another mark":   bytes.Replace(table, []byte{0xF1}, []byte{0xF2}, 1),
		"two marks":      slices.Concat(table, table),
		"a moved record": bytes.Replace(table, []byte{7, 0, 0, 0, 8}, []byte{7, 0, 0, 0, 12}, 1),
	} {
		if dropLineTables(memory) == nil {
			t.Errorf("a table with %s is accepted", problem)
		}
	}
}
