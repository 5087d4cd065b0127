package code

import (
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/suites"
)

var awkwardValues = []string{
	"", "plain", "a b+c", "नमस्ते दुनिया 🙂", `"double" 'single'`, `back\slash\`, `\u0041 \u000a \n \\u0022`,
	"one\ntwo\n", "one\r\ntwo\ttab", "${x} $x {$x} #{x} `echo x` $(echo x) !!", "?> <?php */ // # </script><!--",
	"nul\x00 del\x7F 1", "\u2028\u2029\u0085\u00A0", "\uFEFF\u202Eabc\u200D\\u0041\U000E0041\uFFFF",
	"@file", "=x", "a=b&c=d@e", "100% %41 %7E %zz", "~", "*", "it's", "(a)", "-o", punctuation,
}

// A linkCase is a link, and how it must read back. Same spells it for
// net/url, where that cannot read it as typed.
type linkCase struct {
	link, same, charset string
	isExact             bool
}

func (c linkCase) want() string {
	if c.same != "" {
		return c.same
	}
	return c.link
}

func charsetNamed(label string) charset.Charset {
	cs, _ := charset.Lookup(label)
	return cs
}

func escape(s string) string { return strings.ReplaceAll(url.QueryEscape(s), "+", "%20") }

func awkwardLinks() []linkCase {
	const site = "https://example.com"
	cases := []linkCase{
		{link: site + "/?z=1&a=2&z=3&A=4"},
		{link: site + "/?a=2&a=1&b=&=c&d=x+y%2Bz"},
		{link: site + "/?b=1&2=x&1=y"},
		{link: site + "/?__proto__=1&a%5B%5D=2&a.b+c=3"},
		{link: site + "/?flag&a=1&other+flag&@x"},
		{link: site + "/a/../b/./%2E%2E/c%20d?x=1"},
		{link: site + "/a%2Fb/c%3Bd;e=f%20g/h+i%2Bj/k:l%3Am/[n]"},
		{link: site + "/p#/route%20a?x=1%262&y=a+b"},
		{link: site + "/?a=%FF%FE+x&b=%E0%A4&c=ok+then#%C0"},
		{link: site + "/caf%E9/%ED%A0%80"},
		{link: site + "/घर का/{id}?नाम=आशा देवी", same: site + "/" + escape("घर का") + "/%7Bid%7D?" + escape("नाम") + "=" + escape("आशा देवी")},
		{link: site + "/100%/x?off=5%&b=%FF%", same: site + "/100%25/x?off=5%25&b=%FF%25"},
		{link: site + "/?lone=\xED\xA0\x80", same: site + "/?lone=%EF%BF%BD"},
		{link: site + "/s?q=%93%FA%96%7B+%83J&n=1", charset: "shift_jis"},
		{link: site + "/caf%E9/%C3%A9?q=caf%E9+%80&r=%81", charset: "windows-1252"},
		{link: site + "/?q=é", same: site + "/?q=%E9", charset: "windows-1252"},
		{link: site + "/?q=%1B%24BF%7C%1B%28B", charset: "iso-2022-jp"},
		{link: "/search?q=a%20b"},
		{link: "?q=a%20b"},
		{link: "b=1+2&a=%26"},
		{link: "//example.com/a%20b"},
		{link: "a%3Ab/c%20d?x=1"},
		{link: "postgres://us%40er:p%2Fw%3A%20@db1:5432,db2:5432/my%20db?options=-c%20a%2Bb"},

		{link: "", isExact: true},
		{link: site + "/?", isExact: true},
		{link: site + "/#:~:text=a%2Db%20c-,d", isExact: true},
		{link: "http://[::1]:8080/a%20b", isExact: true},
		{link: "https://भारत.example/", isExact: true},
		{link: site + "/a%20b/c%2cd(1)?z=a+b&y=%7e~*&x=c%20d&&Expires=1&Signature=ab%2Bcd%2Fef~gh%3d", isExact: true},
		{link: site + "/k?X-Amz-Credential=A%2F2026%2Fs3&X-Amz-Signature=0a", isExact: true},
		{link: "https://wa.me/919800000000?text=Hello%20there%0A1%2B1", isExact: true},
		{link: "mailto:asha+news@example.com,%22a%20b%22@example.com?cc=b@example.com&subject=Hi%20there&body=a%0D%0Ab%40c", isExact: true},
		{link: "upi://pay?pa=shop.1@bank&pn=Asha%20Stores&am=10.50&cu=INR", isExact: true},
		{link: "tel:+91-98000-00000;ext=1", isExact: true},
		{link: "data:text/plain;charset=utf-8,a%20b?c=d+e", isExact: true},
	}
	for _, value := range awkwardValues {
		v := escape(value)
		cases = append(cases,
			linkCase{link: site + "/?q=" + v},
			linkCase{link: "https://u" + v + ":" + v + "@example.com/" + v + "/x?" + v + "=" + v + "&a=1&" + v + "=2#" + v},
			linkCase{link: "mailto:a@example.com?subject=" + v + "&body=" + v},
			linkCase{link: "upi://pay?pa=a@b&tn=" + v},
		)
	}
	return cases
}

// realLinks is a seeded sample of the links that have something to encode, moved to example.com.
func realLinks(t *testing.T) []linkCase {
	var cases []linkCase
	for _, file := range []string{"free-programming-books.txt", "web-languages.txt"} {
		for link := range strings.FieldsSeq(suites.Read(t, suites.Path(t, "real-urls/"+file))) {
			u, err := url.Parse(link)
			if err != nil || u.Host == "" || !strings.ContainsAny(link, "?%#") {
				continue
			}
			_, rest, _ := strings.Cut(link, u.Host)
			if _, err := meaning(link); err == nil && strings.HasPrefix(rest, "/") {
				cases = append(cases, linkCase{link: "https://example.com" + rest})
			}
		}
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(cases), func(i, j int) { cases[i], cases[j] = cases[j], cases[i] })
	return cases[:300]
}
