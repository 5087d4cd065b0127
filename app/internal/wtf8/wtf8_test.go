package wtf8

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestIndexAgreesWithUTF16(t *testing.T) {
	text := strings.Repeat("aघ🙂é", 200)
	for offset := range text + "." {
		units := len(utf16.Encode([]rune(text[:offset])))
		if index := NewIndex(text); index.Byte(units) != offset || index.At(offset) != units {
			t.Fatalf("byte %d is unit %d, but the index gives %d and %d", offset, units, index.Byte(units), index.At(offset))
		}
	}
	if got := NewIndex(text).Byte(1 << 20); got != len(text) {
		t.Errorf("past the end is byte %d", got)
	}
}

func TestJSONKeepsLoneSurrogates(t *testing.T) {
	text, err := Unquote(`"\ud83d \ud83d\ude42\n\/\"\ude42"`)
	if want := "\xed\xa0\xbd 🙂\n/\"\xed\xb9\x82"; err != nil || text != want {
		t.Fatalf("got %q, %v", text, err)
	}
	if got := string(Quote(text)); got != `"\ud83d 🙂\u000a/\"\ude42"` {
		t.Errorf("got %s", got)
	}
	for _, bad := range []string{``, `5`, `"\x"`, `"\u12"`, `"\"`} {
		if _, err := Unquote(bad); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestPrefixKeepsCharactersWhole(t *testing.T) {
	if got := Prefix("aघ🙂b", 3); got != "aघ" {
		t.Errorf("got %q", got)
	}
}
