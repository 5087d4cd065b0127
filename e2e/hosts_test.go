package e2e

import (
	"net/http"
	"path/filepath"
	"testing"
)

func TestTheWasmArrivesHoweverAHostTreatsItsCompressedCopy(t *testing.T) {
	sent := func(body []byte, encoding string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", encoding)
			_, _ = w.Write(body)
		}
	}
	for name, handler := range map[string]http.HandlerFunc{
		"called an encoding": sent(site[packedWasm], "gzip"),
		"compressed again":   sent(gzipOf(site[packedWasm]), "gzip"),
		"missing":            http.NotFound,
		"a catch-all page":   sent(site["index.html"], "identity"),
	} {
		t.Run(name, func(t *testing.T) {
			h, tab := newHost(t), newTab(t)
			h.override(packedWasm, handler)
			tab.open(h.base)
			tab.expectShown("#offline", true)
		})
	}
}

func TestAMissingWasmIsNamed(t *testing.T) {
	h, tab, folder := newHost(t), newTab(t), t.TempDir()
	h.files["app.wasm"], h.files[packedWasm] = nil, nil
	tab.must(site.WriteDir(folder))
	for _, address := range []string{h.base, "file://" + filepath.Join(folder, "index.html")} {
		tab.navigate(address)
		tab.expectText("#failed", "was not found beside this page")
	}
}

func TestPagesThatAHostMovesOutOfTheirFolder(t *testing.T) {
	for address, file := range map[string]string{"/tools/url": "index.html", "hi/": "hi.html", "renamed": "index.html"} {
		h, tab := newHost(t), newTab(t)
		h.files[address] = site[file]
		if address[0] != '/' {
			address = subPath + address
		}
		tab.open(h.URL + address + "#v=1&input=a+b")
		tab.expectShown("#offline", true)
		tab.click("#share")
		tab.expectText("#share-text", h.base+"index.html#")
		tab.expect(`[$("#output").textContent, $("#single-file").href]`, []string{"a%20b", h.base + "pratishat.html"})
	}
}
