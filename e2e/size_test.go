package e2e

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
)

// What a first visit may download, from a host that compresses everything and from one that compresses nothing.
const gzippedBudget, plainBudget = 2_200_000, 2_500_000

// firstVisitBytes is the size of all that a first visit asks for, with the offline copy and no HTTP cache.
func firstVisitBytes(t testing.TB, page string) (gzipped, plain int) {
	h, tab := newHost(t), newTab(t)
	tab.open(h.base + page)
	tab.expectShown("#offline", true)
	if requests := h.requestsFor(subPath + "app.wasm"); len(requests) != 1 {
		t.Errorf("the wasm was fetched %d times", len(requests))
	}
	for _, request := range h.requestsFor("") {
		content := site[strings.TrimPrefix(request[:strings.IndexAny(request, "? ")], subPath)]
		plain += len(content)
		if !strings.HasPrefix(request, subPath+packedWasm) { // hosts leave that as it is
			content = gzipOf(content)
		}
		gzipped += len(content)
	}
	return gzipped, plain
}

func gzipOf(content []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return out.Bytes()
}

func TestFirstVisitFitsTheBudget(t *testing.T) {
	for _, page := range []string{"index.html", "hi.html"} {
		gzipped, plain := firstVisitBytes(t, page)
		t.Log(page, gzipped, plain)
		if gzipped > gzippedBudget || plain > plainBudget || gzipped < len(site[packedWasm]) {
			t.Errorf("a first visit to %s downloads %d bytes, or %d with no compression", page, gzipped, plain)
		}
	}
}
