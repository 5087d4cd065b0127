package web

import (
	"encoding/base64"
	"html/template"
	"strings"

	"pratishat/app/locale"
	"pratishat/app/ui"
)

var templates = template.Must(template.ParseFS(sources, "html/*.html"))

// A page is the data of html/page.html. Its style and script are inline, so
// that the first answer takes one request and no page meets another version's.
type page struct {
	*assets
	Lang                   string
	IsWidget, IsSingleFile bool
}

func render(name string, data any) (template.HTML, error) {
	var out strings.Builder
	err := templates.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}

func (p page) T(key string) string { return locale.Text(p.Lang, key) }

// Others are the page in each other language.
func (p page) Others() []page {
	var others []page
	for _, lang := range locale.Languages {
		if other := p; lang != p.Lang {
			other.Lang = lang
			others = append(others, other)
		}
	}
	return others
}

func (page) DefaultLang() string { return locale.Languages[0] }

func (p page) File() string {
	if p.IsWidget {
		return "widget.html"
	}
	if p.Lang == p.DefaultLang() {
		return "index.html"
	}
	return p.Lang + ".html"
}

func (p page) Slots() (map[string]string, error) { return ui.Prerender(p.Lang, p.IsWidget) }

func (p page) Slot(name string) (template.HTML, error) {
	slots, err := p.Slots()
	return template.HTML(`<div data-slot="` + name + `">` + slots[name] + `</div>`), err
}

func (p page) Policy() string {
	directives := []string{
		"default-src 'none'",
		"script-src 'sha256-" + digest([]byte(p.Script)) + "' 'sha256-" + digest([]byte(p.TooOldScript)) + "' 'wasm-unsafe-eval'",
		"style-src 'sha256-" + digest([]byte(p.Style)) + "'",
		"base-uri 'none'", "form-action 'none'",
	}
	switch {
	case p.IsSingleFile:
		directives = append(directives, "img-src data:", "worker-src blob:")
	case p.IsWidget:
		directives = append(directives, "img-src data:", "worker-src blob:", "connect-src 'self'")
	default:
		directives = append(directives, "img-src 'self' data:", "worker-src 'self' blob:", "connect-src 'self'", "manifest-src 'self'")
	}
	return strings.Join(directives, "; ")
}

func (p page) Icon() template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(iconSVG)))
}

// EmbeddedWasm is a whole element, since the template would escape each + of the base64.
func (p page) EmbeddedWasm() template.HTML {
	return template.HTML(`<script id="wasm" type="application/gzip">` + base64.StdEncoding.EncodeToString(p.packedWasm) + `</script>`)
}
