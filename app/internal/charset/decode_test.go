package charset

import "testing"

func TestFaultsEndWhereTheStandardSays(t *testing.T) {
	for _, c := range []struct{ charset, bytes, want string }{
		{"windows-1252", "\x81\x80", "\u0081€"},
		{"windows-1253", "\xAAa", "?a"},
		{"shift_jis", "\x82\x40\x82\xFD\xA0\xB6\x80\x83", "?@??ｶ\u0080?"},
		{"euc-jp", "\x8E\xB6\x8E\xE0\x8Ea\x8F\xB0\xA1\x8F\xB0a\x8F\x80a", "ｶ??a丂?a?a"},
		{"iso-2022-jp", "\x1B$B%+%\x1B(I6\x1B(J\\\x1B(B\\\x0E\x1B(Z", "カ?ｶ¥\\??(Z"},
		{"iso-2022-jp", "\x1B$@\n%+%\x80%+", "?カ?カ"},
		{"euc-kr", "\xC7\xD1\xC7A\xC9\xA1\xFFa", "한?A??a"},
		{"big5", "\x88\x62\x81\x40\xA4\x80\xA4\xA4", "Ê\u0304?@?中"},
		{"gbk", "\x80\x81\xFF\x81\x30a\x81\x30\x81a", "€??0a?0乤"},
		{"gb18030", "\x84\x31\xA4\x37\x84\x31\xA5\x30\x90\x30\x81\x30\xE3\x32\x9A\x35\xE3\x32\x9A\x36", "\uFFFD?\U00010000\U0010FFFF?"},
		{"utf-16le", "\x3D\xD8\x00\xDE\x3D\xD8a\x00\xFD\xFFa", "😀?a\uFFFD?"},
		{"utf-16be", "\xDE\x00\xDE\x00\x00a", "??a"},
	} {
		got, decoder := "", named(c.charset).NewDecoder()
		for src := []byte(c.bytes); len(src) > 0; {
			text, size, ok := decoder.Next(src)
			if !ok {
				text = []byte("?")
			}
			got, src = got+string(text), src[size:]
		}
		if got != c.want {
			t.Errorf("%s reads % X as %q, want %q", c.charset, c.bytes, got, c.want)
		}
	}
}
