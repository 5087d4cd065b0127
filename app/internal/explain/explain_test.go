package explain

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"pratishat/app/engine"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/urlparts"
)

func TestCharactersKeepClustersWhole(t *testing.T) {
	for want, r := range map[string]engine.Request{
		"स्ते=%E0%A4%B8%E0%A5%8D%E0%A4%A4%E0%A5%87| =+|a=a": {Op: "encode", Mode: "form", Input: "स्ते a"},
		"/=/|/=/|घ=घ|/=/|%=%|2=2|5=5|%=%25":                 {Op: "encode", Mode: "url", Input: "//घ/%25%"},
		"a=a|\r\n=%0A":                                      {Op: "encode", Mode: "component", Newline: "lf", Input: "a\r\n"},
		"कि=%E0%A4%95ि|%FF=%FF|%=%":                         {Op: "decode", Mode: "component", Input: "%E0%A4%95ि%FF%"},
		"カ=%83J|a=a":                                        {Op: "decode", Mode: "component", Charset: "sjis", Input: "%83Ja"},
	} {
		clusters, isCut := Characters(r, string(engine.Run(r).Output), 20)
		var got []string
		for _, c := range clusters {
			got = append(got, c.Plain+"="+c.Encoded)
		}
		if strings.Join(got, "|") != want || isCut {
			t.Errorf("%q maps as %q, want %q", r.Input, got, want)
		}
	}
}

func TestLayersUnwrapMailScanners(t *testing.T) {
	for link, want := range map[string]string{
		"https://urldefense.example/v2/url?u=https-3A__a.example_p-3Fq-3D1&d=x": "https://a.example/p?q=1",
		"https://urldefense.example/v3/__https://a.example/p?q=1__;!!x$":        "https://a.example/p?q=1",
		"https://track.example/L0/https:%2F%2Fa.example%2Fp/1/abc":              "https://a.example/p",
		"https://app.example/#/in?next=%2Fcart%3Fn%3D1":                         "/cart?n=1",
	} {
		if layers := Layers(link, charset.UTF8); len(layers) != 1 || layers[0].Text != want {
			t.Errorf("%s unwraps as %+v", link, layers)
		}
	}
	if layers := Layers("?a=YWI%3D&b=x+%3D+y&c=note:+hi", charset.UTF8); layers != nil {
		t.Errorf("plain values unwrap as %+v", layers)
	}
}

func TestLayersStopAndSaySo(t *testing.T) {
	link := "https://end.example/"
	for range 17 {
		link = "https://r.example/?u=" + url.QueryEscape(link)
	}
	if layers := Layers(link, charset.UTF8); len(layers) != 16 || !layers[15].IsStopped {
		t.Errorf("%d layers: %+v", len(layers), layers[len(layers)-1])
	}
}

func TestFactsByScheme(t *testing.T) {
	for text, want := range map[string]string{
		"mailto:a+b@mail.example?Subject=1+1%3D2":    "[{fact.to a+b@mail.example} {fact.subject 1+1=2}]",
		"upi://pay?pa=shop@bank&am=20.00":            "[{fact.payee shop@bank} {fact.amount 20.00}]",
		"data:text/html;base64,4KSY":                 "[{fact.media-type text/html} {fact.content घ}]",
		"data:,a?b%20c#d":                            "[{fact.media-type text/plain;charset=US-ASCII} {fact.content a?b c}]",
		"jdbc:mysql://app:p%40ss@db.example:3306/db": "[{part.user app} {part.password p@ss} {fact.server db.example:3306} {fact.database db}]",
		"https://a.example/":                         "[]",
	} {
		if got := fmt.Sprint(Facts(new(urlparts.Split(text)), charset.UTF8)); got != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
