package e2e

import (
	"testing"
)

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

func TestOfflineUseNeedsNoIconOrManifest(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	h.files["icon-192.png"], h.files["manifest.webmanifest"] = site["icon-512.png"], nil
	tab.open(h.base)
	tab.expectShown("#offline", true)
	h.stop()
	tab.open(h.base + "hi.html")
	tab.expectText("#copy", "कॉपी")
}

func TestTheFootersLinksOnlineAndOffline(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	tab.open(h.base)
	tab.expectShown("#offline", true)
	tab.expectSaved("#single-file", "pratishat.html", string(site["pratishat.html"]))
	h.stop()
	tab.click("#single-file")
	tab.expectShown("#unreachable", true)
	tab.click(`footer [href="LICENSES.txt"]`)
	tab.expectText("body", "The Go Authors")
}
