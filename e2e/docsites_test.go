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

func TestDocSites(t *testing.T) {
	for _, generator := range []struct {
		heading, toolFolder, build, start string
		scaffold                          map[string]string
	}{
		{"Plain HTML", "pratishat", "mkdir ../out && cp -r . ../out && mv ../out out", "urls.html", nil},
		{"MkDocs Material", "docs/pratishat", "mkdocs build -q -d out", "", map[string]string{"docs/index.md": "# Home\n\n[Next](urls.md){#next}\n"}},
		{"Sphinx", "_static/pratishat", "sphinx-build -q . out", "urls.html", map[string]string{"index.rst": "Home\n====\n\n.. toctree::\n\n   urls\n"}},
		{"Hugo", "static/pratishat", "hugo --quiet -d out", "urls/", map[string]string{
			"config.toml":                  `baseURL = "/manual/"`,
			"layouts/_default/single.html": `<!doctype html><meta charset="utf-8"><title>Docs</title>{{ .Content }}`,
		}},
	} {
		t.Run(generator.heading, func(t *testing.T) {
			tab, project := newTab(t), filepath.Join(t.TempDir(), "project")
			server := httptest.NewServer(http.StripPrefix("/manual", http.FileServer(http.Dir(filepath.Join(project, "out")))))
			defer server.Close()
			tab.must(site.WriteDir(filepath.Join(project, generator.toolFolder)))
			for _, files := range []map[string]string{recipe(t, generator.heading), generator.scaffold} {
				for name, content := range files {
					if name == "mkdocs.yml" { // instant navigation needs the site's address; web fonts would leave this machine
						content = strings.Replace(content, "theme:\n", "site_url: "+server.URL+"/manual/\nmarkdown_extensions: [attr_list]\n"+
							"theme:\n  font: false\n  features: [navigation.instant]\n  palette: {scheme: default}\n", 1)
					}
					tab.must(os.MkdirAll(filepath.Dir(filepath.Join(project, name)), 0o755))
					tab.must(os.WriteFile(filepath.Join(project, name), []byte(content), 0o644))
				}
			}
			build := exec.Command("sh", "-c", generator.build)
			build.Dir = project
			if out, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%s: %v\n%s", generator.build, err, out)
			}

			tab.navigate(server.URL + "/manual/" + generator.start)
			if generator.start == "" {
				tab.expect(`window.stayed = document.readyState === "complete" && performance.getEntriesByType("resource").some(r => r.name.endsWith("sitemap.xml"))`, true)
				tab.click("#next")
				tab.expect(`[Boolean($("url-encoder")), window.stayed]`, []bool{true, true})
			}
			widget := tab.frames(1)[0]
			const link = "https://api.example/users/%E0%A4%86%E0%A4%B6%E0%A4%BE/files"
			widget.expectOutput(link)
			widget.fill("#field-q", "a")
			widget.press("s/fn") // the hotkeys of these themes
			widget.click("#copy")
			tab.expectClipboard(link + "?q=as%2Ffn")
			if generator.start == "" {
				tab.do(`document.body.dataset.mdColorScheme = "slate"`)
				widget.expect(`document.documentElement.dataset.theme`, "dark")
			}
		})
	}
}
