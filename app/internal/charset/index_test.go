package charset

import (
	"slices"
	"strings"
	"testing"
)

// Each of these is how some platform reads a code, in place of x/text's reading.
func TestIndexesAreTheSameOnOtherPlatforms(t *testing.T) {
	for _, c := range []struct {
		quirk      string
		index      *index
		code, text string
	}{
		{"user-defined characters", shiftJIS, "\xF0\x40", "\uE000" + codeEnd},
		{"GB 18030-2005", gbTwoByte, "\xA6\xD9", "\uE78D" + codeEnd},
		{"GB 18030-2022", gbTwoByte, "\xA6\xD9", "\uFE10" + codeEnd},
		{"GB 18030's own space", gbTwoByte, "\xA3\xA0", "\uE5E5" + codeEnd},
		{"GB 18030-2022 to the letter", gbFourByte, "\x82\x35\x90\x37", "\uE81E" + codeEnd},
		{"a fault that takes the next byte", eucKR, "\xC9\xA1", "\uFFFD\n"},
		{"Chromium's garbled pairs", big5, "\x88\x62", "\u0093\uFFFD" + codeEnd},
	} {
		got := c.index.readChars(func(name string, src []byte) string {
			before, after, found := strings.Cut(string(src), "\n"+c.code+codeEnd)
			if !found {
				t.Fatalf("%s: the index does not ask for % X", c.quirk, c.code)
			}
			return platformDecode(name, []byte(before+"\n")) + c.text + platformDecode(name, []byte(after))
		})
		if !slices.Equal(got, c.index.allChars()) {
			t.Errorf("%s: the index differs", c.quirk)
		}
	}
}
