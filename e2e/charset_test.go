package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pratishat/app/engine"
)

const (
	singleByteCharsets = `windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257
		windows-1258 windows-874 iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 iso-8859-8-i iso-8859-10
		iso-8859-13 iso-8859-14 iso-8859-15 iso-8859-16 koi8-r koi8-u ibm866 macintosh x-mac-cyrillic x-user-defined`
	multiByteCharsets = "shift_jis euc-jp iso-2022-jp gbk gb18030 big5 euc-kr"
)

// everyCode has the escapes of each run of bytes within the ranges, with a space after each.
func everyCode(prefix string, ranges ...[2]int) string {
	if len(ranges) == 0 {
		return prefix + " "
	}
	var codes strings.Builder
	for b := ranges[0][0]; b <= ranges[0][1]; b++ {
		codes.WriteString(everyCode(fmt.Sprintf("%s%%%02X", prefix, b), ranges[1:]...))
	}
	return codes.String()
}

func everyCharacter(ranges ...[2]rune) string {
	var text strings.Builder
	for _, span := range ranges {
		for r := span[0]; r <= span[1]; r++ {
			text.WriteRune(r)
		}
	}
	return text.String()
}

func requestsForEveryCode() (requests []engine.Request) {
	add := func(op, charsets, input string) {
		for name := range strings.FieldsSeq(charsets) {
			requests = append(requests, engine.Request{Op: op, Charset: name, Input: engine.Text(input), Panel: new(false)})
		}
	}
	high, digit, printable := [2]int{0x80, 0xFF}, [2]int{'0', '9'}, [2]int{0x21, 0x7E}
	add("decode", singleByteCharsets, everyCode("", [2]int{0, 0xFF}))
	add("decode", "shift_jis euc-jp gbk gb18030 big5 euc-kr", everyCode("", high, [2]int{0x30, 0xFF}))
	add("decode", "euc-jp", everyCode("%8F", high, high))
	add("decode", "gb18030", everyCode("", [2]int{0x81, 0x84}, digit, high, digit))
	add("decode", "iso-2022-jp", everyCode("%1B$B", printable, printable))
	add("encode", singleByteCharsets, everyCharacter([2]rune{0, 0x26FF}, [2]rune{0xF700, 0xFFFF}))
	add("encode", multiByteCharsets, everyCharacter([2]rune{0, 0xD7FF}, [2]rune{0xE000, 0xFFFF}))
	add("encode", "big5 gb18030", everyCharacter([2]rune{0x20000, 0x2FFFF}))
	return requests
}

// The wasm takes its indexes from the browser, and native Go from x/text.
// The short requests run on the page, and the long ones in a worker.
func TestEveryCodeGivesTheNativeResult(t *testing.T) {
	tab := openPage(t, "")
	for _, request := range requestsForEveryCode() {
		native := engine.Run(request)
		if native.Error != nil || native.Output == request.Input {
			t.Fatalf("%s in %s converts nothing: %v", request.Op, request.Charset, native.Error)
		}
		data, _ := json.Marshal(request)
		want := string(native.Output)
		got := get[string](tab, `pratishat.run(JSON.parse(args[0])).then(result => result.output ?? result.error.id)`, string(data))
		if got != want {
			same := 0
			for same < min(len(got), len(want)) && got[same] == want[same] {
				same++
			}
			t.Errorf("%s in %s gives %+.30q at byte %d, want %+.30q", request.Op, request.Charset, got[same:], same, want[same:])
		}
	}
}
