package e2e

import (
	"bytes"
	"compress/gzip"
	"regexp"
	"strings"
	"testing"
)

const versionScript = `document.documentElement.dataset.version`

func TestWorksWithTheServerGone(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	tab.open(h.base)
	tab.expectShown("#offline", true)

	var report struct{ InstallabilityErrors []struct{ ErrorID string } }
	tab.call("Page.getInstallabilityErrors", nil, &report)
	for _, problem := range report.InstallabilityErrors {
		if problem.ErrorID != "in-incognito" { // the tests' profiles are
			t.Errorf("not installable: %s", problem.ErrorID)
		}
	}

	h.stop()
	for file, lang := range map[string]string{"": "en", "index.html?utm=1": "en", "?q": "en", "hi.html": "hi", "hi.html?x=%": "hi"} {
		tab.open(h.base + file)
		tab.fill("#input", word)
		tab.expect(`[$("[data-stat=escapes]").dataset.value, document.documentElement.lang]`, []string{"18", lang})
	}
}

// firstVisitBytes is the gzipped size of all that a first visit asks for.
func firstVisitBytes(t testing.TB) (total int) {
	h, tab := newHost(t), newTab(t)
	tab.open(h.base + "index.html")
	tab.expectShown("#offline", true)
	if requests := h.requestsFor(subPath + "app.wasm"); len(requests) != 1 {
		t.Errorf("the wasm was fetched %d times", len(requests))
	}
	for _, request := range h.requestsFor("") {
		var out bytes.Buffer
		writer := gzip.NewWriter(&out)
		_, _ = writer.Write(site[strings.TrimPrefix(request[:strings.IndexAny(request, "? ")], subPath)])
		_ = writer.Close()
		total += out.Len()
	}
	return total
}

func TestFirstVisitFitsTheBudget(t *testing.T) {
	if total := firstVisitBytes(t); total > 2_800_000 || total < len(site["app.wasm"])/10 {
		t.Errorf("a first visit downloads %d bytes", total)
	}
}

// publish gives the host's site a new version.
func (h *host) publish(version string) {
	old := regexp.MustCompile(`data-version="(\w+)"`).FindSubmatch(site["index.html"])[1]
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for name, content := range site {
		h.files[name] = bytes.ReplaceAll(content, old, []byte(version))
	}
}

func TestUpdateIsAllOrNothing(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	tab.beforeScripts(`if (!localStorage.other) { localStorage.other = '{"Value":"1","ExpiresAt":"2001-01-01T00:00:00Z"}'; caches.open("other") }`)
	tab.open(h.base)
	tab.expectShown("#offline", true)
	first := get[string](tab, versionScript)
	caches := func(version string) []string { return []string{"other", "pratishat:" + h.base + ":" + version} }

	// Updating resolves once the new worker has begun to install.
	failUpdate := func() {
		tab.expect(`(async () => {
			const registration = await navigator.serviceWorker.ready;
			await registration.update();
			const worker = registration.installing;
			while (worker?.state === "installing") await new Promise(r => worker.onstatechange = r);
			return worker?.state;
		})()`, "redundant")
		tab.open(h.base)
		tab.expect(versionScript, first)
		tab.expect(`caches.keys().then(keys => keys.sort())`, caches(first))
		tab.expectShown("#update", false)
	}
	h.publish("second-version")
	h.override("app.wasm", cutOff(site["app.wasm"]))
	failUpdate()
	h.mutex.Lock()
	h.files["hi.html"], h.overrides["app.wasm"] = site["hi.html"], nil // an upload that is half done
	h.mutex.Unlock()
	failUpdate()

	h.publish("second-version")
	tab.open(h.base)
	tab.fill("#input", word)
	tab.click("#update")
	tab.expectShown("#update-postponed", true)
	tab.expect(versionScript, first)
	tab.expectInput(word)

	h.publish("third-version")
	tab.open(h.base)
	tab.expect(versionScript, "second-version")
	tab.click("#update") // with no text, it reloads
	tab.expect(versionScript, "third-version")
	h.stop()
	tab.open(h.base + "hi.html")
	tab.expect(versionScript, "third-version")
	tab.expect(`caches.keys().then(keys => keys.sort())`, caches("third-version"))
	tab.expect(`localStorage.other.length > 0`, true)
}
