package e2e

import (
	"net/url"
	"strings"
	"testing"
)

const (
	largeScript = `"घर 5% ".repeat(100000)`
	largeLength = `$("[data-stat=length]").dataset.value`
)

// controlWorkers lets a test hold back, or spoil, the jobs that the page posts.
const controlWorkers = `window.workers = {hold: false, spoil: false};
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (message) {
		if (message instanceof WebAssembly.Module) post.call(this, message);
		else if (!workers.hold) post.call(this, workers.spoil ? null : message);
	}`

func TestLargePasteIsPreviewedAndDeliveredWhole(t *testing.T) {
	want := strings.Repeat(url.PathEscape("घर 5% "), 100000)
	tab := openPage(t, "")
	tab.paste(largeScript)
	tab.expect(largeLength, "2800000")
	tab.waitState("ready")
	tab.expect(`[$("#input").value.length, $("#output").textContent.length, document.body.textContent.length < 100000]`, []any{16000, 16000, true})
	tab.expectText(".result .preview", "16,000 of 2,800,000")
	tab.expectDownload(want)
	tab.click("#copy")
	tab.expect(`navigator.clipboard.readText().then(text => text === encodeURIComponent(`+largeScript+`))`, true)

	tab.do(`$("#input").focus(); $("#input").setSelectionRange(0, 0)`)
	tab.press("x") // edits the preview, and keeps what lies beyond it
	tab.expect(largeLength, "2800001")

	tab.click(`[data-op="decode"]`)
	tab.expectText(".findings", "100 of 100,002")
	tab.click(`[data-finding="stray-percent"] [data-fix]`)
	tab.expect(`$("[data-stat=escapes]").dataset.value`, "100000")
	tab.click("#swap")
	tab.expect(largeLength, "2800001")

	tab.paste(`"घ".repeat(12 << 20)`)
	tab.expectText("[data-notice]", "32 MiB")
	tab.expect(largeLength, "2800001")
}

func TestLargeWorkCanBeCancelledSupersededOrLost(t *testing.T) {
	tab := newTab(t)
	tab.beforeScripts(controlWorkers)
	tab.open(newHost(t).base)
	tab.do(`workers.hold = true`)
	tab.paste(largeScript)
	tab.waitState("busy")
	tab.expectShown(".working progress", true)
	tab.click("#cancel")
	tab.expectShown(`[data-error="cancelled"]`, true)
	tab.waitState("ready")

	tab.click("#rerun")
	tab.waitState("busy")
	tab.fill("#input", "new text")
	tab.waitState("ready")
	tab.expectOutput("new%20text")

	tab.do(`workers.hold = false; workers.spoil = true`)
	tab.click("#undo")
	tab.expectShown(`[data-error="worker"]`, true)
	tab.expect(`pratishat.run({input: `+largeScript+`}).then(r => r.error.id)`, "worker")
	tab.do(`workers.spoil = false`)
	tab.click("#rerun")
	tab.expect(largeLength, "2800000")
	tab.expect(`Promise.all([1, 2].map(n => pratishat.run({input: "घ".repeat(n * 20000)}).then(r => r.output.length)))`, []int{180000, 360000})
}

func TestLargeFile(t *testing.T) {
	tab := openPage(t, "")
	tab.pickFile("list.txt", "\uFEFF"+strings.Repeat("a b\r\n", 50000))
	tab.expect(largeLength, "550000")
	tab.click("#lines")
	tab.expect(largeLength, "350000")
	tab.expectDownload(strings.Repeat("a%20b\r\n", 50000))
}

func TestAWorkerThatRunsOutOfMemorySaysSo(t *testing.T) {
	capWasmMemory(t, 64<<20)
	tab := openPage(t, "")
	tab.paste(`"घ".repeat(8 << 20)`)
	tab.expectText(`[data-error="worker"]`, "ran out of memory")
	tab.expect(`pratishat.run({input: "घ".repeat(8 << 20)}).then(r => r.error.message.includes("ran out of memory"))`, true)
	tab.paste(largeScript)
	tab.expect(largeLength, "2800000")
}
