//go:build docsites

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// recipe returns the files of one section of docs/embedding.md. Each is a code
// block after a line that names it.
func recipe(t *testing.T, heading string) map[string]string {
	doc, err := os.ReadFile("../docs/embedding.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(doc), "\n### "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n##")
	files := map[string]string{}
	for _, match := range regexp.MustCompile("(?s)\n`([^`\n]+)`:\n\n```\\w*\n(.*?)```").FindAllStringSubmatch(section, -1) {
		files[match[1]] = match[2]
	}
	return files
}

const (
	recipeLink = "https://api.example/users/%E0%A4%86%E0%A4%B6%E0%A4%BE/files"
	frameTheme = `document.documentElement.dataset.theme`
)

// A docSite is a generator's project. What it builds into out/ is served at base.
type docSite struct {
	*tab
	folder, base string
}

func newDocSite(t *testing.T, heading, toolFolder string) docSite {
	tab, folder := newTab(t), filepath.Join(t.TempDir(), "project")
	server := httptest.NewServer(http.StripPrefix("/manual", http.FileServer(http.Dir(filepath.Join(folder, "out")))))
	t.Cleanup(server.Close)
	s := docSite{tab, folder, server.URL + "/manual/"}
	s.must(site.WriteDir(filepath.Join(folder, toolFolder)))
	for name, content := range recipe(t, heading) {
		s.write(name, content)
	}
	return s
}

func (s docSite) write(name, content string) {
	path := filepath.Join(s.folder, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o755))
	s.must(os.WriteFile(path, []byte(content), 0o644))
}

func (s docSite) run(script string) {
	s.t.Helper()
	command := exec.Command("sh", "-c", script)
	command.Dir = s.folder
	if out, err := command.CombinedOutput(); err != nil {
		s.t.Fatalf("%s: %v\n%s", script, err, out)
	}
}

func (s docSite) useWidget() (widget *tab) {
	s.t.Helper()
	widget = s.frames(1)[0]
	widget.expectOutput(recipeLink)
	widget.expectShown("#input", false) // it is compact
	widget.fill("#field-q", "a")
	widget.press("s/fn") // the hotkeys of these themes
	widget.click("#copy")
	s.expectClipboard(recipeLink + "?q=as%2Ffn")
	return widget
}

// followWithoutReload fails unless the site's own script changes the page.
func (s docSite) followWithoutReload(link string, hasWidget bool) {
	s.t.Helper()
	s.do(`window.stayed = true`)
	s.click(link)
	s.expect(`[Boolean($("url-encoder")), window.stayed]`, []bool{hasWidget, true})
}

func TestDocSitesPlainHTML(t *testing.T) {
	s := newDocSite(t, "Plain HTML", "pratishat")
	s.run("cp -r . ../out && mv ../out out")
	s.navigate(s.base + "urls.html")
	s.useWidget()
}

func TestDocSitesMkDocs(t *testing.T) {
	s := newDocSite(t, "MkDocs Material", "docs/pratishat")
	s.write("docs/index.md", "# Home\n\n[Next](urls.md){#next}\n")
	// Instant navigation needs the site's address, and web fonts would leave this machine.
	s.write("mkdocs.yml", strings.Replace(recipe(t, "MkDocs Material")["mkdocs.yml"], "theme:\n",
		"site_url: "+s.base+"\nmarkdown_extensions: [attr_list]\n"+
			"theme:\n  font: false\n  features: [navigation.instant]\n  palette: {scheme: default}\n", 1))
	s.run("mkdocs build -q -d out")
	s.navigate(s.base)
	s.expect(`document.readyState === "complete" && performance.getEntriesByType("resource").some(r => r.name.endsWith("sitemap.xml"))`, true)
	s.followWithoutReload("#next", true)
	widget := s.useWidget()
	widget.expect(frameTheme, "light")
	s.do(`document.body.dataset.mdColorScheme = "slate"`)
	widget.expect(frameTheme, "dark")
}

func TestDocSitesSphinx(t *testing.T) {
	s := newDocSite(t, "Sphinx", "_static/pratishat")
	s.write("index.rst", "Home\n====\n\n.. toctree::\n\n   urls\n")
	s.run("sphinx-build -q . out")
	s.navigate(s.base + "urls.html")
	s.useWidget()
}

func TestDocSitesHugo(t *testing.T) {
	s := newDocSite(t, "Hugo", "static/pratishat")
	s.write("config.toml", `baseURL = "/manual/"`)
	s.write("layouts/_default/single.html", `<!doctype html><meta charset="utf-8"><title>Docs</title>{{ .Content }}`)
	s.run("hugo --quiet -d out")
	s.navigate(s.base + "urls/")
	s.useWidget()
}

const docusaurusPackages = `{"private": true, "dependencies": {
	"@docusaurus/core": "3.10.2", "@docusaurus/preset-classic": "3.10.2",
	"@mdx-js/react": "3.1.1", "react": "19.3.1", "react-dom": "19.3.1"
}}`

// installDocusaurus keeps the packages in the user's cache, as they take minutes to install.
func (s docSite) installDocusaurus() {
	cache, err := os.UserCacheDir()
	s.must(err)
	kept := docSite{tab: s.tab, folder: filepath.Join(cache, "pratishat-docusaurus")}
	kept.write("package.json", docusaurusPackages)
	kept.run("npm install --ignore-scripts --no-audit --no-fund")
	s.write("package.json", docusaurusPackages)
	s.must(os.Symlink(filepath.Join(kept.folder, "node_modules"), filepath.Join(s.folder, "node_modules")))
}

func TestDocSitesDocusaurus(t *testing.T) {
	s := newDocSite(t, "Docusaurus", "static/pratishat")
	s.installDocusaurus()
	s.write("docs/index.md", "# Home\n")
	s.run("NO_UPDATE_NOTIFIER=1 DOCUSAURUS_NO_PERSISTENT_CACHE=true node_modules/.bin/docusaurus build --out-dir out")

	// React adopts the element of a loaded page, but makes it anew after a navigation.
	s.navigate(s.base + "urls/")
	s.expect(`document.documentElement.dataset.hasHydrated`, "true")
	widget := s.useWidget()
	widget.expect(frameTheme, "light")
	s.click(`.navbar button[class*="toggleButton"]`)
	widget.expect(frameTheme, "dark")
	widget.expectOutput(recipeLink + "?q=as%2Ffn")

	s.followWithoutReload(".pagination-nav__link--prev", false)
	s.do(`await navigator.clipboard.writeText("")`)
	s.followWithoutReload(".pagination-nav__link--next", true)
	s.useWidget().expect(frameTheme, "dark")
}
