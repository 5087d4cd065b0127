package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/percent"
)

var examples = []struct{ key, op, mode, input string }{
	{"example.word", "encode", "component", "नमस्ते"},
	{"example.url", "encode", "url", "https://भारत.example/खोज?q=नया घर"},
	{"example.redirect", "inspect", "", "https://id.example/signin?back=https://shop.example/cart?item=7&qty=3"},
	{"example.twice", "decode", "component", "%25E0%25A4%259A%25E0%25A4%25BE%25E0%25A4%25AF%2520time"},
	{"example.signature", "sign", "sigv4", "GET /bills/May%20(final).pdf?note=a+b HTTP/1.1\nHost: demo.s3.ap-south-1.amazonaws.com\n" +
		"X-Amz-Date: 20260105T100000Z\nAuthorization: AWS4-HMAC-SHA256 Credential=DEMO/20260105/ap-south-1/s3/aws4_request, " +
		"SignedHeaders=host;x-amz-date, Signature=00"},
}

func (v *view) examples() app.UI {
	items := []app.UI{label("span", "hint", v.t("label.examples"))}
	for _, e := range examples {
		items = append(items, button("chip", v.t(e.key), "example", "op="+e.op+"&mode="+e.mode+"&input="+percent.Form.Escape(e.input)))
	}
	return group("examples", v.t("label.examples"), items)
}

func (v *view) sharing() app.UI {
	return el("section", "card sharing",
		el("h2", "", disclosure(v.t("heading.share"), "share", v.Open["share"]).Attr("id", "share")),
		when(v.Open["share"], func() app.UI {
			link := v.ShareLink()
			if link == "" {
				return label("p", "notice", v.t("share.too-large"))
			}
			return v.handout("share", link, v.t("share.about"))
		}),
		el("h2", "", disclosure(v.t("heading.embed"), "embed", v.Open["embed"]).Attr("id", "embed")),
		when(v.Open["embed"], func() app.UI {
			about := v.t("embed.about")
			if v.SnippetOmitsSomething() {
				about += " " + v.t("embed.omits")
			}
			return v.handout("embed", v.Snippet(), about)
		}),
	)
}

// handout shows something that would carry the user's text to other people.
func (v *view) handout(kind, content, about string) app.UI {
	return el("div", "stack",
		label("p", "hint", about),
		when(v.SharesPrivateData(), func() app.UI { return label("p", "notice", v.t("share.private")).Attr("data-private", kind) }),
		verbatim("code", "handout", text(shortened(content, 16000))).Attr("id", kind+"-text").Attr("tabindex", 0),
		el("div", "buttons", v.copyButton("", "copy-"+kind, "", v.t("heading."+kind))))
}
