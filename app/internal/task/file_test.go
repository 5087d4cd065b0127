package task

import (
	"testing"

	"pratishat/app/engine"
)

func TestReadFile(t *testing.T) {
	for _, c := range []struct{ file, chosen, charset, text, guess string }{
		{file: "घ🙂\r\n", charset: "utf-8", text: "घ🙂\r\n"},
		{file: "\uFEFF\uFEFFa", charset: "utf-8", text: "\uFEFFa"},
		{file: "\xFF\xFE\x18\x09\x3D\xD8\x42\xDE\r\x00\n\x00", charset: "utf-16le", text: "घ🙂\r\n"},
		{file: "\xFE\xFF\x09\x18\xD8\x3D\xDE\x42\xFF\xFD", charset: "utf-16be", text: "घ🙂\uFFFD"},
		{file: "", charset: "utf-8"},
		{file: "caf\xE9 cr\xE8me", guess: "windows-1252"},
		{file: "caf\xE9", chosen: "latin1", charset: "windows-1252", text: "café"},
		{file: "\x83", chosen: "shift_jis"},
		{file: "a\x00b\x00", guess: "utf-16le"},
		{file: "\x00a\x00b", guess: "utf-16be"},
		{file: "\xFF\xFE\x00\x00a\x00\x00\x00"}, // UTF-32
		{file: "\xFF\xFE\x3D\xD8a\x00b"},        // half a pair, and half a unit
		{file: "\x89PNG\r\n\x1A\n\x00\x00\x00\x00"},
	} {
		reply, text := Do(Task{Kind: ReadFile, Request: engine.Request{Charset: c.chosen}}, c.file, true)
		if reply.File == nil || reply.File.Charset != c.charset || text != c.text {
			t.Errorf("%q is read as %q with %+v %v", c.file, text, reply.File, reply.Error)
		} else if c.guess != "" && reply.File.Guesses[0].Charset != c.guess {
			t.Errorf("%q is guessed to be %+v", c.file, reply.File.Guesses)
		}
	}
}
