package e2e

import (
	"bytes"
	"net/http"
	"testing"
)

func TestBrowserWithoutAFeatureIsToldSo(t *testing.T) {
	for _, feature := range []string{"window.WebAssembly", "WebAssembly.compileStreaming", "window.TransformStream"} {
		t.Run(feature, func(t *testing.T) {
			tab := newTab(t)
			tab.beforeScripts("delete " + feature)
			tab.navigate(newHost(t).base)
			tab.waitState("failed")
			tab.expectShown("#too-old", true)
			tab.expectText("#too-old", "Chrome 109, Safari 16.4 or Firefox 115")
			tab.expectShown("#failed", false)
			tab.fill("#input", word)
			tab.expectOutput(encodedWord)
			tab.click("#language")
			tab.expectText("#too-old", "बहुत पुराना")
		})
	}
}

func TestTooOldNoticeTakesThePlaceOfLoading(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	h.holdWasm()
	tab.beforeScripts("delete window.DecompressionStream")
	tab.navigate(h.base + "widget.html")
	tab.expectShown("#too-old", true)
	tab.expectShown("#loading", false)
}

func TestTooOldNoticeNeedsNoMainScript(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	h.override("hi.html", func(w http.ResponseWriter, _ *http.Request) {
		upToMainScript := site["hi.html"][:bytes.LastIndex(site["hi.html"], []byte("<script>"))]
		_, _ = w.Write(upToMainScript)
	})
	tab.beforeScripts("delete Object.hasOwn")
	tab.navigate(h.base + "hi.html")
	tab.expectShown("#too-old", true)
	tab.expectText("#too-old", "बहुत पुराना")
	tab.expectShown("#input", false)
}

func TestFailedDownloadIsNotBlamedOnTheBrowser(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	h.override(packedWasm, cutOff(site[packedWasm]))
	tab.navigate(h.base)
	tab.expectShown("#failed", true)
	tab.expectShown("#too-old", false)
}
