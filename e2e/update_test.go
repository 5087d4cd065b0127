package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"pratishat/web"
)

const versionScript = `document.documentElement.dataset.version`

// publish gives the host's site a new version.
func (h *host) publish(version string) {
	old := regexp.MustCompile(`data-version="(\w+)"`).FindSubmatch(site["index.html"])[1]
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for name, content := range site {
		h.files[name] = bytes.ReplaceAll(content, old, []byte(version))
	}
}

func (tab *tab) showAgain() { tab.do(`document.dispatchEvent(new Event("visibilitychange"))`) }

func (tab *tab) expectCaches(names ...string) {
	tab.t.Helper()
	tab.expect(`caches.keys().then(keys => keys.sort())`, names)
}

func TestUpdateIsAllOrNothing(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	tab.open(h.base)
	tab.expectShown("#offline", true)
	first := get[string](tab, versionScript)

	// Updating resolves once the new worker has begun to install.
	failUpdate := func() {
		tab.expect(`(async () => {
			const registration = await navigator.serviceWorker.ready;
			await registration.update();
			const worker = registration.installing;
			while (worker?.state === "installing") await new Promise(r => worker.addEventListener("statechange", r));
			return worker?.state;
		})()`, "redundant")
		tab.open(h.base)
		tab.expect(versionScript, first)
		tab.expectCaches("pratishat:" + h.base + ":" + first)
		tab.expectShown("#update", false)
	}
	h.publish("second-version")
	h.override(packedWasm, cutOff(site[packedWasm]))
	failUpdate()
	h.mutex.Lock()
	h.files["index.html"], h.overrides[packedWasm] = site["index.html"], nil // an upload that is half done
	h.mutex.Unlock()
	failUpdate()
}

func TestAnOpenTabIsOfferedAnUpdateAndKeepsItsFile(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	tab.beforeScripts(`caches.open("other")`)
	tab.open(h.base)
	tab.expectShown("#offline", true)
	first := get[string](tab, versionScript)
	tab.pickFile("photo.bin", "\xFF\x00")
	tab.click(`#file-question [data-act="file-bytes"]`)

	h.publish("second-version")
	tab.showAgain()
	tab.click("#update")
	tab.expectShown("#update-postponed", true)
	tab.expect(versionScript, first)
	tab.expectOutput("%FF%00")

	tab.open(h.base)
	tab.expect(versionScript, "second-version")
	h.publish("third-version")
	tab.showAgain()
	tab.expectShown("#update", true)
	tab.open(h.base) // a plain reload is enough
	tab.expect(versionScript, "third-version")
	tab.expectShown("#offline", true)
	tab.expectShown("#update", false)

	h.publish("fourth-version")
	tab.showAgain()
	tab.click("#update") // with no text, it reloads
	tab.expect(versionScript, "fourth-version")
	h.stop()
	tab.open(h.base + "hi.html")
	tab.expect(versionScript, "fourth-version")
	tab.expectCaches("other", "pratishat:"+h.base+":fourth-version")
}

// firstRelease is the commit of format 1.
const firstRelease = "715d1b2"

func buildRelease(t *testing.T, commit string) web.Site {
	if exec.Command("git", "cat-file", "-e", commit).Run() != nil {
		t.Skipf("skipped: this copy has no history with %s", commit)
	}
	folder := t.TempDir()
	build := exec.Command("sh", "-c", `git -C .. archive "$1" | tar -x -C "$2" && go -C "$2" run . -dist dist`, "sh", commit, folder)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	files := web.Site{}
	paths, _ := filepath.Glob(filepath.Join(folder, "dist", "*"))
	for _, path := range paths {
		files[filepath.Base(path)], _ = os.ReadFile(path)
	}
	return files
}

func TestTheFirstReleasesOfflineCopyMovesOn(t *testing.T) {
	h, tab := newHost(t), newTab(t)
	h.files = buildRelease(t, firstRelease)
	tab.open(h.base)
	tab.expectShown("#offline", true)
	tab.click("#language")

	h.publish("this-version")
	tab.open(h.base)
	tab.click("#update")
	tab.expect(versionScript, "this-version")
	tab.expectShown("#offline", true)
	tab.expectCaches("pratishat:" + h.base + ":this-version")
	h.stop()
	tab.open(h.base + "index.html#v=1&op=decode&mode=form&input=a%2Bb")
	tab.expectOutput("a b")
	tab.expectText("#copy", "कॉपी")
}
