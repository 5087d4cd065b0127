package web

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"pratishat/app/engine"
	"pratishat/app/locale"
)

var buildOnce = sync.OnceValues(Build)

func built(t *testing.T) Site {
	site, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func TestGuideExamplesAreWhatTheCodecGives(t *testing.T) {
	for name, e := range examples {
		result := engine.Run(engine.Request{Op: e.Op, Mode: e.Mode, Input: engine.Text(e.Input)})
		got := string(result.Output)
		if result.Repair != nil {
			got = string(result.Repair.Text)
		}
		if got != e.Output {
			t.Errorf("%s gives %q, but the guide says %q", name, got, e.Output)
		}
		for _, lang := range locale.Languages {
			if guide, _ := sources.ReadFile("html/guide." + lang + ".html"); !strings.Contains(string(guide), `.Example "`+name+`"`) {
				t.Errorf("the %s guide lacks %s", lang, name)
			}
		}
	}
}

func TestTwoBuildsAreIdentical(t *testing.T) {
	if again, err := Build(); err != nil || !maps.EqualFunc(built(t), again, bytes.Equal) {
		t.Errorf("the builds differ (%v)", err)
	}
}

// shippedVersion is the version that the pages and the service worker all carry.
func shippedVersion(t *testing.T, site Site) string {
	t.Helper()
	version := regexp.MustCompile(`data-version="([0-9a-f]{16})"`).FindSubmatch(site["index.html"])
	if version == nil {
		t.Fatal("index.html has no version")
	}
	for _, name := range []string{"hi.html", "widget.html", "pratishat.html", "sw.js"} {
		if !bytes.Contains(site[name], version[1]) {
			t.Errorf("%s lacks the version %s", name, version[1])
		}
	}
	return string(version[1])
}

func TestShippedVersionFollowsEveryFile(t *testing.T) {
	shippedVersion(t, built(t))

	parts := []string{"", "script", "style", "app.wasm", "embed.js", "LICENSES.txt", "manifest.webmanifest", "icon-192.png", "icon-512.png"}
	changedBy := map[string]string{}
	for _, changed := range parts {
		site, a := Site{}, assets{}
		for _, name := range parts[3:] {
			site[name] = []byte("content")
		}
		switch changed {
		case "":
		case "script":
			a.Script = "other"
		case "style":
			a.Style = "other"
		default:
			site[changed] = []byte("other")
		}
		if err := site.addPages(a); err != nil {
			t.Fatal(err)
		}
		version := shippedVersion(t, site)
		if earlier, isSeen := changedBy[version]; isSeen {
			t.Errorf("a change to %q gives the same version as one to %q", changed, earlier)
		}
		changedBy[version] = changed
	}
}

func TestWasmLacksWhatTheBuildLeavesOut(t *testing.T) {
	for _, name := range []string{
		"net/http.", "crypto/tls.", "crypto/internal/fips140", "x/text/encoding/japanese",
		"(*BitSet).WriteTo", "(*engineX).Navigate", "runtime/proc.go",
	} {
		if bytes.Contains(built(t)["app.wasm"], []byte(name)) {
			t.Errorf("the wasm has %s", name)
		}
	}
}

func TestPagesAreWholeAndSelfContained(t *testing.T) {
	outward := regexp.MustCompile(`(src|href)="(/|https?:)[^"]*`)
	for _, name := range []string{"index.html", "hi.html", "widget.html", "pratishat.html"} {
		page := string(built(t)[name])
		if strings.Contains(page, "⟦") || strings.Contains(page, "ZgotmplZ") || !strings.Contains(page, `Content-Security-Policy" content="default-src`) {
			t.Errorf("%s lacks a string, a value or its policy", name)
		}
		if reference := outward.FindString(page); reference != "" {
			t.Errorf("%s has the reference %s", name, reference)
		}
	}
}

func TestZipHoldsTheSiteAndItsLicences(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pratishat.zip")
	if err := built(t).WriteZip(file); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for name, want := range built(t) {
		if got, err := fs.ReadFile(archive, "pratishat/"+name); err != nil || !bytes.Equal(got, want) || len(archive.File) != len(built(t)) {
			t.Errorf("%s is not in the archive as built (%v)", name, err)
		}
	}
	for _, notice := range []string{"The Go Authors", "go-app", "uax29", "golang.org/x/net", "golang.org/x/text"} {
		if !bytes.Contains(built(t)["LICENSES.txt"], []byte(notice)) {
			t.Errorf("no notice for %s", notice)
		}
	}
}

func TestHandlerCompressesAndKnowsTypes(t *testing.T) {
	handler := built(t).Handler()
	for path, want := range map[string]string{"/": "text/html; charset=utf-8", "/app.wasm": "application/wasm", "/sw.js": "text/javascript; charset=utf-8"} {
		request, response := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", "gzip, br")
		handler.ServeHTTP(response, request)
		reader, err := gzip.NewReader(response.Body)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if body, _ := io.ReadAll(reader); response.Header().Get("Content-Type") != want || path != "/" && !bytes.Equal(body, built(t)[path[1:]]) {
			t.Errorf("%s has %d bytes and the headers %v", path, len(body), response.Header())
		}
	}
	response := httptest.NewRecorder()
	if handler.ServeHTTP(response, httptest.NewRequest("GET", "/go.mod", nil)); response.Code != 404 {
		t.Errorf("a file outside the site gives %d", response.Code)
	}
}
