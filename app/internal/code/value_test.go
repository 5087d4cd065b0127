package code

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

type valueCase struct {
	plain, encoded string
	mode           *percent.Mode
	cs             charset.Charset
}

func encodedIn(plain string, mode *percent.Mode, cs charset.Charset) valueCase {
	return valueCase{plain, mode.Encode(plain, cs), mode, cs}
}

func (c valueCase) bytesOf(encoded string) string {
	unescape := url.PathUnescape
	if c.mode == percent.Form {
		unescape = url.QueryUnescape
	}
	bytes, err := unescape(encoded)
	if err != nil {
		return err.Error() + encoded
	}
	return bytes
}

func linesOf(cases []valueCase) []Lines {
	all := make([]Lines, len(cases))
	for i, c := range cases {
		all[i] = ForValue(c.plain, c.encoded, c.mode, c.cs)
	}
	return all
}

// checkValues wants our own output in UTF-8, and the same bytes in other charsets.
func checkValues(t *testing.T, cases []valueCase) {
	all := linesOf(cases)
	for _, r := range runners {
		t.Run(r.name, func(t *testing.T) {
			for i, got := range r.links(t, all) {
				c := cases[i]
				if got != c.encoded && (c.cs.IsUTF8() || c.bytesOf(got) != c.bytesOf(c.encoded)) {
					t.Errorf("%s in %s:\n%.600s\ngives %.600s\nwant  %.600s", c.mode.Name, c.cs.Name(), r.snippet(all[i]), got, c.encoded)
				}
			}
		})
	}
}

func TestValuesEqualOurOutput(t *testing.T) { checkValues(t, awkwardValueCases()) }

func awkwardValueCases() []valueCase {
	cases := []valueCase{
		{"\xFF\x00a", "%FF%00a", percent.Component, charset.UTF8},
		{"a b\nc d", "a%20b\nc%20d", percent.Component, charset.UTF8},
	}
	for _, mode := range percent.Modes {
		if mode == percent.URL {
			continue
		}
		for _, plain := range append(awkwardValues, "lone \xED\xA0\x80") {
			cases = append(cases, encodedIn(plain, mode, charset.UTF8))
		}
		for label, plain := range map[string]string{
			"shift_jis": `カ 表/ソ~\(a)*`, "windows-1252": "café €5 + it's", "gbk": "中文 🙂", "iso-2022-jp": "日本 a", "utf-16le": "é ü",
		} {
			cases = append(cases, encodedIn(plain, mode, charsetNamed(label)))
		}
	}
	return cases
}

// Every character that is left to a library's own table is tried on that library.
func TestLibrariesAgreeOnLegacyText(t *testing.T) {
	var cases []valueCase
	for label := range strings.FieldsSeq(`shift_jis euc-jp euc-kr gbk gb18030 big5 koi8-r koi8-u ibm866 macintosh windows-874
		iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 iso-8859-13 iso-8859-15 windows-1250
		windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258`) {
		cs := charsetNamed(label)
		var agreed []rune
		for r := range rune(0x10000) {
			if kindIn(cs, "a"+string(r)) != disputedText {
				agreed = append(agreed, r)
			}
		}
		for chunk := range slices.Chunk(agreed, 2000) {
			cases = append(cases, encodedIn(string(chunk), percent.Strict, cs))
		}
	}
	checkValues(t, cases)
}

func TestCurlSendsAValue(t *testing.T) {
	cases := []valueCase{
		{"\xFF a", "%FF+a", percent.Form, charset.UTF8},
		encodedIn("カ &", percent.Component, charsetNamed("shift_jis")),
	}
	for _, plain := range awkwardValues {
		cases = append(cases, encodedIn(plain, percent.Component, charset.UTF8), encodedIn(plain, percent.URI, charset.UTF8))
	}
	var commands []string
	for _, lines := range linesOf(cases) {
		commands = append(commands, lines.Curl)
	}
	for i, got := range sentByCurl(t, commands) {
		checkLink(t, commands[i], got, standIn+"/?q="+escape(cases[i].bytesOf(cases[i].encoded)), false)
	}
}
