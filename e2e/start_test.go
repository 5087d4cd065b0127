package e2e

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"pratishat/web"
)

func TestShellAnswersAndHandsOverMidComposition(t *testing.T) {
	for _, width := range []int{390, 1280} {
		h, tab := newHost(t), newTab(t)
		release := h.holdWasm()
		tab.resize(width, 800)
		tab.navigate(h.base)
		tab.expectShown("#loading progress", true)
		tab.paste(`"a\r\nb"`)
		tab.press(kb.ArrowLeft)
		tab.compose("नम")
		tab.expectOutput("a%0D%0A%E0%A4%A8%E0%A4%AEb")
		tab.waitState("loading")

		const layout = `["#input", "#output", "#copy", "[data-mode=form]"].map(s => (r => [r.x, r.y, r.width, r.height])($(s).getBoundingClientRect()))`
		before := get[any](tab, layout)
		tab.do(`window.answer = pratishat.run({input: "a b", panel: false})`)
		release()
		tab.waitState("ready")
		tab.expect(layout, before)
		tab.expect(`answer`, object{"output": "a%20b"})
		tab.insert(word) // replaces the composition only if it is still under way
		tab.expectOutput("a%0D%0A" + encodedWord + "b")
	}
}

func TestOtherModesWaitForGo(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	release := h.holdWasm()
	tab.navigate(h.base)
	tab.fill("#input", "(a)")
	tab.expectOutput("(a)")
	tab.click("#language")
	tab.click(`[data-mode="url"]`)
	tab.expectOutput("")
	release()
	tab.expectOutput("(a)")
	tab.expect(`[document.activeElement.dataset.mode, $("[data-op]").textContent]`, []string{"url", "एन्कोड"})
}

func TestLargePasteWaitsForGo(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	release := h.holdWasm()
	tab.navigate(h.base)
	tab.paste(largeScript)
	tab.expect(`[$("#input").value.length, $("#output").textContent]`, []any{16000, ""})
	release()
	tab.expect(largeLength, "2800000")
}

func TestStartsInUnfriendlyBrowsers(t *testing.T) {
	for name, script := range map[string]string{
		"blocked storage": `for (const name of ["localStorage", "sessionStorage", "caches"])
			Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }})`,
		"no service worker": `delete Navigator.prototype.serviceWorker`,
	} {
		t.Run(name, func(t *testing.T) {
			tab := newTab(t)
			tab.beforeScripts(script)
			tab.open(newHost(t).base + "#100%")
			tab.click("#language")
			tab.click("#theme")
			tab.do(`location.hash = "#50%"; await new Promise(r => addEventListener("hashchange", r)); history.back()`)
			tab.fill("#input", word)
			tab.expect(`$("[data-stat=escapes]").dataset.value`, "18")
			tab.expectShown("#offline", false)
		})
	}
}

func TestFailedDownloadCanBeRetried(t *testing.T) {
	wasm := site["app.wasm"]
	for name, failure := range map[string]http.HandlerFunc{
		"server error": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		"cut off":      cutOff(site[packedWasm]),
		"another version": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write([]byte(strings.Replace(string(wasm), "Pratishat itself", "Pratishat ITSELF", 1)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			h, tab := newHost(t), newTab(t)
			h.override(packedWasm, failure)
			h.override("app.wasm", failure)
			tab.navigate(h.base)
			tab.fill("#input", word)
			tab.waitState("failed")
			tab.expectText("#failed", "did not load")
			tab.expect(`pratishat.run({}).then(r => r.error.id)`, "not-started")
			h.override(packedWasm, nil)
			tab.click("#retry")
			tab.expect(`$("[data-stat=escapes]").dataset.value`, "18")
			tab.expectInput(word)
			tab.expectShown("#failed", false)
		})
	}
}

func TestGuideReadsWithoutJavaScript(t *testing.T) {
	tab := newTab(t)
	tab.call("Emulation.setScriptExecutionDisabled", object{"value": true}, nil)
	tab.navigate(newHost(t).base + "hi.html")
	tab.expectText("noscript", "JavaScript चालू करें")
	tab.expectShown("#guide h3", true)
	tab.expectShown("#input", false)
}

func TestSingleFileWorksFromDisk(t *testing.T) {
	folder, tab := t.TempDir(), newTab(t)
	tab.must(web.Site{"pratishat.html": site["pratishat.html"]}.WriteDir(folder))
	tab.call("Network.emulateNetworkConditions", object{"offline": true, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}, nil)
	tab.open("file://" + filepath.Join(folder, "pratishat.html"))
	tab.fill("#input", word)
	tab.click("#language")
	tab.expectText(".counts", "गिनती")
	tab.expectOutput(encodedWord)
	tab.expect(`pratishat.run({input: "घ".repeat(50000)}).then(r => r.stats?.escapes ?? r)`, 150000)

	tab.click("#share")
	tab.click("#embed")
	tab.expect(`[$("#share-text").textContent.slice(0, 4), $("#embed-text").textContent.split(" ")[1]]`, []string{"#v=1", `src="pratishat/embed.js"`})
	reader := openPage(t, get[string](tab, `$("#share-text").textContent`))
	reader.expectInput(word)
}
