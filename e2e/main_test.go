// Package e2e tests the built site in a real browser.
package e2e

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"pratishat/web"
)

var (
	site    web.Site
	browser context.Context
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	if site, err = web.Build(); err != nil {
		return err
	}
	var stop func()
	if browser, stop, err = startBrowser(); err != nil {
		return err
	}
	defer stop()
	m.Run()
	return nil
}

func startBrowser(extra ...chromedp.ExecAllocatorOption) (started context.Context, stop func(), err error) {
	chrome, err := exec.Command("sh", "find-chrome.sh").Output()
	if err != nil {
		return nil, nil, fmt.Errorf("no Chrome or Chromium was found; make test says how to get one: %w", err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(strings.TrimSpace(string(chrome))),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Frames of other origins stay in their tab's process, where the tests can reach them.
		chromedp.Flag("disable-site-isolation-trials", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	started, stopTabs := chromedp.NewContext(allocator)
	return started, func() { stopTabs(); stopProcess() }, chromedp.Do(started)
}

// capWasmMemory gives the rest of a test a browser in which a wasm memory cannot pass that size.
func capWasmMemory(t *testing.T, bytes int) {
	capped, stop, err := startBrowser(chromedp.Flag("js-flags", fmt.Sprint("--wasm-max-mem-pages=", bytes>>16)))
	if err != nil {
		t.Fatal(err)
	}
	usual := browser
	browser = capped
	t.Cleanup(func() {
		stop()
		browser = usual
	})
}

// A host is the plainest static server: a sub-path, no caching, and no MIME type for wasm.
type host struct {
	*httptest.Server
	base string // the site's address, with a final slash

	mutex     sync.Mutex
	files     web.Site
	overrides map[string]http.HandlerFunc
	requests  []string // each with its headers
}

const (
	subPath    = "/tools/url/"
	packedWasm = "app.wasm.gz"
)

func newHost(t testing.TB) *host {
	h := &host{files: maps.Clone(site), overrides: map[string]http.HandlerFunc{}}
	h.Server = httptest.NewServer(h)
	h.base = h.URL + subPath
	t.Cleanup(h.stop)
	return h
}

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, subPath)
	if name == "" {
		name = "index.html"
	}
	h.mutex.Lock()
	h.requests = append(h.requests, fmt.Sprint(r.URL, " ", r.Header))
	content, override := h.files[name], h.overrides[name]
	h.mutex.Unlock()

	w.Header().Set("Cache-Control", "no-store")
	switch {
	case override != nil:
		override(w, r)
	case content == nil:
		http.NotFound(w, r)
	default:
		if path.Ext(name) == ".js" {
			w.Header().Set("Content-Type", "text/javascript")
		} else if path.Ext(name) == ".wasm" {
			w.Header().Set("Content-Type", "text/plain")
		}
		_, _ = w.Write(content)
	}
}

func (h *host) override(name string, handler http.HandlerFunc) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.overrides[name] = handler
}

// holdWasm keeps the wasm back until release is called.
func (h *host) holdWasm() (release func()) {
	gate := make(chan struct{})
	h.override(packedWasm, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-gate:
			_, _ = w.Write(site[packedWasm])
		case <-r.Context().Done():
		}
	})
	return func() { close(gate) }
}

// cutOff sends half of a file and drops the connection.
func cutOff(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(content)))
		_, _ = w.Write(content[:len(content)/2])
	}
}

func (h *host) requestsFor(part string) (matching []string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, request := range h.requests {
		if strings.Contains(request, part) {
			matching = append(matching, request)
		}
	}
	return matching
}
