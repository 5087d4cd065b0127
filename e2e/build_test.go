package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAPresetIsFilledInByKeyboard(t *testing.T) {
	tab := openPage(t, "hi.html")
	tab.fill("#input", "left over")
	tab.click(`[data-op="build"]`)
	tab.click(`[data-mode="upi"]`)
	tab.expectShown("#input", false)
	tab.click("#field-pa")
	tab.press("shop@bank" + kb.Tab)
	tab.compose("रा")
	tab.insert("राम")
	tab.press(" & co" + kb.Tab + "1,200")
	tab.expectText(`[data-field="am"] [data-error="bad-value"]`, "1,200")
	tab.expectOutput("")
	tab.press(kb.Home + kb.ArrowRight + kb.Delete)
	const name = "%E0%A4%B0%E0%A4%BE%E0%A4%AE%20%26%20co"
	tab.expectText(`#output [data-from="pn"]`, name)
	tab.click("#copy")
	tab.expectClipboard("upi://pay?pa=shop@bank&pn=" + name + "&am=1200&cu=INR")

	tab.command("z", ctrl)
	tab.expect(`[document.activeElement.id, document.activeElement.value, document.activeElement.selectionStart]`, []any{"field-am", "1,200", 2})
	tab.command("z", ctrl)
	tab.click("#share")
	link := get[string](tab, `$("#share-text").textContent`)
	other := newTab(t)
	other.open(link)
	other.expectOutput("upi://pay?pa=shop@bank&pn=" + name + "&cu=INR")
	other.expect(`[$("#field-pn").value, $("#input").value]`, []string{"राम & co", ""})
}

func TestATemplatesPairsAndItsCode(t *testing.T) {
	tab := openPage(t, "")
	tab.click(`[data-op="build"]`)
	tab.fill("#input", "https://api.example/{id}{?filter*")
	tab.expectText("#marks mark", "{?filter*")
	tab.fill("#field-id", "a/b")
	tab.fill("#input", "https://api.example/{id}{?filter*}")
	tab.choose("#shape-filter", "pairs")
	tab.fill("#field-filter", "z=\"1\"\na=${x}")
	tab.expectOutput("https://api.example/a%2Fb?z=%221%22&a=%24%7Bx%7D")
	tab.click("#show-code")
	tab.click("#copy-code")
	tab.expectClipboard(get[string](tab, `$("#code").textContent`))

	runner := newTab(t) // the page's policy allows no eval
	runner.expect(`String(new Function(args[0] + "; return link")())`, "https://api.example/a%2Fb?z=%221%22&a=%24%7Bx%7D", get[string](tab, `$("#code").textContent`))
}

func TestFieldsWorkBeforeGoAndCarryOver(t *testing.T) {
	tab, startGo := beforeGo(t, "#v=1&op=build&input=/{a}{?b,c}&values="+`{"b":"1+2"}`)
	tab.expectOutput("/?b=1%202")
	tab.fill("#field-a", "x")
	tab.press("(z" + kb.ArrowLeft)
	tab.expectOutput("/x%28z?b=1%202")
	startGo()
	tab.press("y")
	tab.expectOutput("/x%28yz?b=1%202")
	tab.command("z", ctrl)
	tab.expectOutput("/?b=1%202")
}

func TestSixTabsFitOneRowOfAPhone(t *testing.T) {
	for _, file := range []string{"index.html", "hi.html", "widget.html", "widget.html#lang=hi"} {
		tab := openPage(t, file)
		tab.resize(360, 740)
		tab.expect(`(tabs => [tabs.length, new Set(tabs.map(r => r.top)).size, tabs.every(r => r.width >= 44 && r.height >= 44)])(
			[...document.querySelectorAll("[data-op]")].map(tab => tab.getBoundingClientRect()))`, []any{6, 1, true})
	}
}

func TestATemplateWidget(t *testing.T) {
	tab, _ := openDocs(t, `<div id="row"><url-encoder compact accent="var(--brand)" template="https://a.example/{id}{?q}" values='{"id": "घर घर घर घर"}'></url-encoder></div>`)
	tab.resize(360, 740)
	tab.do(`$("#row").style.cssText = "display: flex; width: 340px; --brand: gold"`)
	widget := tab.frames(1)[0]
	widget.expectText("#mode-name", "Template")
	widget.expectShown("#input", false)
	widget.expect(`[getComputedStyle($("#copy")).backgroundColor, getComputedStyle($("#copy")).color]`, []string{"rgb(255, 215, 0)", "rgb(0, 0, 0)"})
	const frame = `$("url-encoder").shadowRoot.firstChild`
	tab.expect(frame+`.offsetHeight`, get[int](widget, `Math.ceil(document.documentElement.getBoundingClientRect().height)`))
	tab.expect(fmt.Sprintf(`[%s.offsetWidth, %[1]s.offsetHeight < 300]`, frame), []any{340, true})

	tab.do(`$("url-encoder").setAttribute("emit", ""); $("url-encoder").setAttribute("values", '{"id": 7}')`)
	widget.expectOutput("https://a.example/7")
	widget.fill("#field-q", "a&b")
	tab.do(`$("url-encoder").setAttribute("template", "/v2{?q,id}")`)
	tab.expect(`results.at(-1)`, "/v2?q=a%26b&id=7")
	tab.do(`$("url-encoder").setAttribute("values", "{")`)
	widget.expectShown(`[data-notice="error.values"]`, true)
}

func TestFieldsTypedBeforeTheNoticeAreNotEmitted(t *testing.T) {
	tab, _ := openDocs(t, `<url-encoder template="/{a}"></url-encoder>`)
	widget := tab.frames(1)[0]
	widget.fill("#field-a", "before")
	tab.do(`$("url-encoder").setAttribute("emit", "")`)
	widget.expectShown("#emit-notice", true)
	widget.fill("#field-a", "after")
	tab.expect(`results`, []string{"/after"})
}

func TestTheEmbedControlWritesAWorkingTemplateWidget(t *testing.T) {
	tab := openPage(t, `#v=1&op=build&input=/{a}&values={"a":"it's <\"b\">\n"}`)
	tab.click("#embed")
	tab.click("#compact")
	tab.choose("#accent", "#aa0000")
	tab.expectText("#embed-text", "accent")
	docs, _ := openDocs(t, get[string](tab, `$("#embed-text").textContent.split("\n")[1]`))
	widget := docs.frames(1)[0]
	widget.expectOutput("/it%27s%20%3C%22b%22%3E%0A")
	widget.expectShown("[data-op]", false)
	widget.expect(`getComputedStyle($("#copy")).backgroundColor`, "rgb(170, 0, 0)")
}

func TestAWidgetFoldsItsPanelOnAPhone(t *testing.T) {
	tab := openPage(t, "widget.html")
	tab.resize(360, 740)
	tab.fill("#input", "नमस्ते a%20b")
	tab.expectShown("[data-finding]", true)
	tab.expectShown("[data-stat]", false)
	tab.click("#details")
	tab.expectShown("[data-stat]", true)
}
