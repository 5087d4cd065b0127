//go:build axe

package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestAxeFindsNoViolation(t *testing.T) {
	axe, err := os.ReadFile("../.tools/node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatal(err)
	}
	const link = "https://asha:x@a.example:80/a%2Fb(1)?next=https://b.example/?x=%FF&y=5% a+b@mail.example&y=9%#top?z=1\nhttps://c.example/"
	const oneLink = "https://asha:x@a.example:80/a%2Fb(1)?s=%7B%22a%22%3A1%7D&next=https://b.example/?x=1&y=5% a+b@mail.example#top?z=1"
	const request = "GET /a(b)?x=1+2 HTTP/1.1\nHost: a.example\nX-Amz-Date: 20260105T100000Z\n" +
		"Authorization: AWS4-HMAC-SHA256 Credential=DEMO/20260105/r/s3/aws4_request, SignedHeaders=host, Signature=00"
	for _, file := range []string{"index.html", "hi.html", "widget.html#lang=en", "widget.html#lang=hi"} {
		tab := openPage(t, file)
		tab.call("Runtime.evaluate", object{"expression": string(axe)}, nil)
		tab.click("#more")
		tab.do(`for (const opener of document.querySelectorAll("#share, #embed, #show-code")) opener.click()`)
		for _, state := range [][2]string{{"encode", word + link}, {"decode", link}, {"inspect", link}, {"inspect", oneLink}, {"build", "/{a}{?b*}"}, {"build", "/{a}{"}, {"host", "a b"}, {"sign", request}} {
			op, input := state[0], state[1]
			tab.click(`[data-op="` + op + `"]`)
			tab.fill("#input", input)
			if op == "build" {
				tab.fill("#field-a", "a%20b")
			}
			tab.expectShown("[data-finding], [data-error]", true)
			if input == oneLink {
				tab.click("#repair")
				tab.expectShown("#link mark", true)
				tab.click("#compare")
				tab.fill("#expected", strings.ToUpper(get[string](tab, `$("#input").value`)))
				tab.expectShown("[data-cause]", true)
				tab.expectShown("[data-difference]", true)
			}
			if op == "sign" {
				tab.fill("#expected", "GET\n/a(b)")
				tab.expectShown("[data-mismatch]", true)
			}
			for theme, width := range map[string]int{"light": 1280, "dark": 320} {
				tab.resize(width, 900)
				tab.call("Emulation.setEmulatedMedia", object{"features": []object{
					{"name": "prefers-color-scheme", "value": theme}, {"name": "prefers-reduced-motion", "value": "reduce"},
				}}, nil)
				violations := get[[]string](tab, `axe.run({preload: false, rules: {"target-size": {enabled: true}}}).then(report => report.passes.length < 15 ? ["too few rules ran"] :
					report.violations.map(v => v.id + ": " + v.nodes[0].target + ": " + v.nodes[0].failureSummary))`)
				for _, violation := range violations {
					t.Errorf("%s, %s, %s: %s", file, op, theme, violation)
				}
			}
		}
	}
}
