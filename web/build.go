// Package web assembles the static site. It runs the go tool, so it must be
// used from inside this module.
package web

import (
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"slices"

	"pratishat/app/locale"
)

//go:embed css html js manifest.webmanifest
var sources embed.FS

// Site maps the names of the site's files to their contents.
type Site map[string][]byte

// assets are what all pages share.
type assets struct {
	Script            template.JS
	TooOldScript      template.JS
	Style             template.CSS
	Licences          string
	Version, WasmHash string
	WasmSize          int
	packedWasm        []byte
}

// extras are kept offline if the host has them, in whatever form. The tool works without.
var extras = []string{"manifest.webmanifest", "icon-192.png", "icon-512.png", "LICENSES.txt"}

// Build compiles and assembles the site. The same sources and Go version give the same bytes.
func Build() (Site, error) {
	wasm, wasmErr := compileWasm()
	script, scriptErr := bundle("main.js", nil)
	embedScript, embedErr := bundle("embed.js", map[string]string{"FRAME_TITLES": frameTitles()})
	tooOldScript, tooOldErr := oldBrowserScript("too-old.js")
	style, styleErr := stylesheet()
	notices, noticesErr := licences()
	manifest, manifestErr := sources.ReadFile("manifest.webmanifest")
	if err := errors.Join(wasmErr, scriptErr, embedErr, tooOldErr, styleErr, noticesErr, manifestErr); err != nil {
		return nil, err
	}
	packed := gzipped(wasm, gzip.BestCompression)
	site := Site{
		"app.wasm": wasm, "app.wasm.gz": packed, "embed.js": []byte(embedScript), "LICENSES.txt": []byte(notices),
		"manifest.webmanifest": manifest, "icon-192.png": iconPNG(192), "icon-512.png": iconPNG(512),
	}
	a := &assets{Script: template.JS(script), Style: template.CSS(style), Licences: notices, WasmHash: digest(wasm), WasmSize: len(wasm), packedWasm: packed}
	a.TooOldScript = template.JS(tooOldScript)

	return site, site.addPages(*a)
}

// addPages completes a site. Its version is the hash of all its files as they
// would be without one.
func (s Site) addPages(a assets) error {
	if err := s.addVersioned(&a); err != nil {
		return err
	}
	a.Version = s.hash()
	return errors.Join(s.addVersioned(&a), s.addPage("pratishat.html", page{assets: &a, Lang: locale.Languages[0], IsSingleFile: true}))
}

func (s Site) addVersioned(a *assets) error {
	var pages []string
	err := s.addPage("widget.html", page{assets: a, Lang: locale.Languages[0], IsWidget: true})
	for _, lang := range locale.Languages {
		p := page{assets: a, Lang: lang}
		pages = append(pages, p.File())
		err = errors.Join(err, s.addPage(p.File(), p))
	}
	build, _ := json.Marshal(map[string]any{"version": a.Version, "wasmHash": a.WasmHash, "pages": pages, "extras": extras})
	worker, workerErr := bundle("sw.js", map[string]string{"BUILD": string(build)})
	s["sw.js"] = []byte(worker)
	return errors.Join(err, workerErr)
}

func frameTitles() string {
	titles := map[string]string{}
	for _, lang := range locale.Languages {
		titles[lang] = locale.Text(lang, "widget.title")
	}
	data, _ := json.Marshal(titles)
	return string(data)
}

func (s Site) addPage(name string, p page) error {
	html, err := render("page.html", p)
	s[name] = []byte(html)
	return err
}

func (s Site) names() []string { return slices.Sorted(maps.Keys(s)) }

func (s Site) hash() string {
	sum := sha256.New()
	for _, name := range s.names() {
		fmt.Fprintln(sum, name, digest(s[name]))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return base64.StdEncoding.EncodeToString(sum[:])
}
