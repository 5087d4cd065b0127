package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// openDocs opens a page of another origin, whose policy allows only the script and the frame.
func openDocs(t testing.TB, body string) (tab *tab, tool *host) {
	tool, docs, tab := newHost(t), newHost(t), newTab(t)
	docs.override("index.html", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", fmt.Sprintf("default-src 'none'; script-src %s; frame-src %[1]s", tool.URL))
		fmt.Fprintf(w, `<!doctype html><html lang="en"><meta charset="utf-8"><title>Docs</title><script src="%sembed.js" defer></script>%s`, tool.base, body)
	})
	tab.beforeScripts(`if (top === window) {
		window.heard = []; window.results = [];
		for (const type of ["securitypolicyviolation", "keydown", "click"]) addEventListener(type, () => heard.push(type));
		addEventListener("message", e => heard.push(JSON.stringify(e.data)));
		addEventListener("result", e => results.push(e.detail.output));
	}`)
	tab.navigate(docs.base)
	return tab, tool
}

func TestWidgetInAStrictPageOfAnotherOrigin(t *testing.T) {
	tab, tool := openDocs(t, `<url-encoder mode="strict" value="zq7 (घ)">Fallback</url-encoder>`)
	historyLength := get[int](tab, `history.length`)
	widget := tab.frames(1)[0]
	widget.expectOutput("zq7%20%28%E0%A4%98%29")
	tab.expect(`document.body.innerText.includes("Fallback")`, false)

	widget.fill("#input", "zq7 secret%20")
	widget.expectShown("[data-finding]", true)
	widget.click("#copy")
	tab.expectClipboard("zq7%20secret%2520")
	tab.expect(`$("url-encoder").shadowRoot.firstChild.offsetHeight`, get[int](widget, `Math.ceil(document.documentElement.getBoundingClientRect().height)`))

	tab.expect(`[heard.filter(entry => !entry.startsWith("{") || entry.includes("zq7")), results, localStorage.length, history.length]`,
		[]any{[]any{}, []any{}, 0, historyLength})
	widget.expect(`(async () => [localStorage.length, await caches.keys(), await navigator.serviceWorker.getRegistrations()])()`, []any{0, []any{}, []any{}})
	if requests := tool.requestsFor("zq7"); requests != nil {
		t.Errorf("the value was sent in %q", requests)
	}
}

func TestWidgetAttributesAreLive(t *testing.T) {
	tab, _ := openDocs(t, `<url-encoder value="a+b"></url-encoder>`)
	widget := tab.frames(1)[0]
	set := func(name, value string) { tab.do(`$("url-encoder").setAttribute(...args)`, name, value) }
	widget.expectOutput("a%2Bb")
	set("op", "decode")
	set("mode", "form")
	widget.expectOutput("a b")
	set("value", "%E0%A4%98%")
	widget.expectOutput("घ%")
	set("lang", "hi")
	widget.expectText("#copy", "कॉपी")

	const scheme = `getComputedStyle(document.documentElement).colorScheme`
	widget.expect(scheme, "light")
	tab.do(`document.body.style.background = "oklch(0.2 0 0)"`)
	widget.expect(scheme, "dark")
	set("theme", "light")
	widget.expect(scheme, "light")

	widget.expectShown("[data-fix]", true)
	set("readonly", "")
	widget.expectShown("[data-fix]", false)
	widget.expect(`$("#input").readOnly`, true)
	set("compact", "")
	widget.expectShown("[data-op]", false)
	widget.expectOutput("घ%")
}

func TestWidgetEmitsOnlyWhatItsReaderWasToldOf(t *testing.T) {
	tab, _ := openDocs(t, `<url-encoder></url-encoder>`)
	widget := tab.frames(1)[0]
	widget.fill("#input", "typed (before)")
	widget.expectShown("#emit-notice", false)
	tab.do(`$("url-encoder").setAttribute("emit", ""); $("url-encoder").setAttribute("mode", "strict")`)
	widget.expectShown("#emit-notice", true)
	widget.expectOutput("typed%20%28before%29")
	widget.fill("#input", "typed after")
	tab.expect(`results`, []string{"typed%20after"})
}

func TestWidgetsComeAndGoAndLoadLazily(t *testing.T) {
	tab, tool := openDocs(t, `<url-encoder compact value="1 1"></url-encoder><p id="gap"></p>`)
	tab.frames(1)[0].expectOutput("1%201")
	tab.do(`$("#gap").style.height = "5000px"; $("#gap").insertAdjacentHTML("afterend", '<url-encoder id="far" compact value="2 2"></url-encoder>');
		$("#gap").insertAdjacentHTML("beforebegin", '<url-encoder compact emit value="3 3"></url-encoder>')`)
	tab.expect(`results`, []string{"3%203"})
	if requests := tool.requestsFor(subPath + "widget.html "); len(requests) < 2 || len(tab.frames(2)) != 2 {
		t.Errorf("requests: %q", requests)
	}
	tab.do(`$("#far").scrollIntoView()`)
	tab.frames(3)
	tab.do(`const far = $("#far"); document.body.replaceChildren(); document.body.append(far)`)
	tab.frames(1)[0].expectOutput("2%202")
}

func TestWidgetMessagesFromStrangersAreIgnored(t *testing.T) {
	tab, _ := openDocs(t, `<url-encoder compact emit value="a b"></url-encoder><url-encoder compact></url-encoder>`)
	widgets := tab.frames(2)
	tab.expect(`results`, []string{"a%20b"})
	for _, widget := range widgets { // a message from a window that is not the parent
		widget.do(`postMessage({pratishat: true, settings: {value: "forged"}}, "*"); await new Promise(r => addEventListener("message", r))`)
	}
	tab.do(`postMessage({pratishat: true, result: {output: "forged"}}, "*"); $("url-encoder").setAttribute("mode", "form")`)
	tab.expect(`results`, []string{"a%20b", "a+b"})
}

func TestWidgetsShareOneDownload(t *testing.T) {
	tab, tool := openDocs(t, strings.Repeat(`<url-encoder compact value="a b"></url-encoder>`, 3))
	tab.frames(3)
	tab.do(`$("url-encoder").remove(); document.body.append(document.createElement("url-encoder"))`)
	tab.frames(3)
	if requests := tool.requestsFor(".wasm"); len(requests) != 1 {
		t.Errorf("the wasm was fetched by %q", requests)
	}
}

func TestTheNextWidgetDownloadsWhenTheFirstLeaves(t *testing.T) {
	tab, tool := openDocs(t, "")
	release := tool.holdWasm()
	tab.do(`document.body.innerHTML = "<url-encoder compact></url-encoder>"`)
	tab.eventually(func() error {
		return map[bool]error{true: errors.New("no download began")}[tool.requestsFor(".wasm") == nil]
	})
	tab.do(`document.body.append(document.createElement("url-encoder"))`)
	tab.loadingFrames(2)[1].expectShown("#loading", true)
	tab.do(`$("url-encoder").remove()`)
	release()
	tab.frames(1)
}

func TestADeferredWidgetWaitsToBeTouched(t *testing.T) {
	tab, tool := openDocs(t, strings.Repeat(`<url-encoder defer compact template="/{a}" values='{"a": "1 2"}'></url-encoder>`, 2))
	widgets := tab.loadingFrames(2)
	for _, widget := range widgets {
		widget.expectOutput("/1%202")
		widget.expectShown("#deferred", true)
	}
	if requests := tool.requestsFor(".wasm"); requests != nil {
		t.Errorf("untouched, it fetched %q", requests)
	}
	widgets[0].fill("#field-a", "x/y")
	widgets[0].expectText(`#output [data-from="a"]`, "x%2Fy")
	widgets[1].waitState("loading")
	tab.do(`for (const element of document.querySelectorAll("url-encoder")) element.removeAttribute("defer")`)
	widgets[1].waitState("ready")
}

func TestAClickOnABoxThatWaitsStartsADeferredWidget(t *testing.T) {
	tab := newTab(t)
	tab.navigate(newHost(t).base + `widget.html#defer&compact&template={?tags*}&values={"tags":["a","b"]}`)
	tab.click("#field-tags")
	tab.expectOutput("?tags=a&tags=b")
	tab.expectShown(".findings", false)
}

func TestWidgetAsAPlainFrame(t *testing.T) {
	tab := openPage(t, "widget.html#mode=strict&lang=hi&input=ignored")
	tab.expectInput("")
	tab.fill("#input", "(a)")
	tab.expectOutput("%28a%29")
	tab.expectText("#copy", "कॉपी")
}

func TestAWidgetsNewModeLeavesTheReaderInTheirOperation(t *testing.T) {
	tab, _ := openDocs(t, `<url-encoder value="a+b%20c"></url-encoder>`)
	widget := tab.frames(1)[0]
	widget.click(`[data-op="decode"]`)
	tab.do(`$("url-encoder").setAttribute("mode", "form")`)
	widget.expectOutput("a b c")
}
