package ui

import (
	"net/url"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

var exampleRequests = []struct{ key, op, mode, input string }{
	{"example.word", "encode", "component", "नमस्ते"},
	{"example.url", "encode", "url", "https://भारत.example/खोज?q=नया घर"},
	{"example.redirect", "inspect", "", "https://id.example/signin?back=https://shop.example/cart?item=7&qty=3"},
	{"example.twice", "decode", "component", "%25E0%25A4%259A%25E0%25A4%25BE%25E0%25A4%25AF%2520time"},
	{"example.template", "build", "template", "https://api.example/users/{name}/files{?q,tags*}"},
	{"example.signature", "sign", "sigv4", "GET /bills/May%20(final).pdf?note=a+b HTTP/1.1\nHost: demo.s3.ap-south-1.amazonaws.com\n" +
		"X-Amz-Date: 20260105T100000Z\nAuthorization: AWS4-HMAC-SHA256 Credential=DEMO/20260105/ap-south-1/s3/aws4_request, " +
		"SignedHeaders=host;x-amz-date, Signature=00"},
}

// examples fill an empty page.
type examples struct {
	app.Compo
	Lang    language
	IsShown bool
}

func (x *examples) Render() app.UI {
	items := []app.UI{label("span", "hint", x.Lang.t("label.examples"))}
	for _, e := range exampleRequests {
		items = append(items, once(button("chip", x.Lang.t(e.key), "example", "op="+e.op+"&mode="+e.mode+"&input="+url.QueryEscape(e.input))))
	}
	return group("examples", x.Lang.t("label.examples"), items).Attr("hidden", !x.IsShown)
}
