package web

import "testing"

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	leave := func([]byte) error { return nil }
	const before, after = wasmHeader + "\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	// "ab" at 1 and "c" at 6, in a section whose size is padded as the linker's are.
	const split = "\x0B\x8E\x80\x80\x80\x00\x02" + "\x00\x41\x01\x0B\x02ab" + "\x00\x41\x06\x0B\x01c"
	const want = before + "\x0B\x0D\x01\x00\x41\x00\x0B\x07" + "\x00ab\x00\x00\x00c" + after
	if got, err := joinDataSegments([]byte(before+split+after), leave); err != nil || string(got) != want {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
	for problem, module := range map[string]string{
		"no header":         split,
		"a cut section":     before + split[:len(split)-1],
		"a passive segment": before + "\x0B\x04\x01\x01\x01a",
		"a data count":      before + "\x0C\x01\x02" + split,
	} {
		if _, err := joinDataSegments([]byte(module), leave); err == nil {
			t.Errorf("a module with %s is accepted", problem)
		}
	}
}
