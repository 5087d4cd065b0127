package web

import (
	_ "embed"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"pratishat/app/locale"
)

//go:embed browserslist
var browserslist string

// oldestBrowsers are names with versions, such as "Safari 16.4".
func oldestBrowsers() (browsers []string) {
	for line := range strings.Lines(browserslist) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			browsers = append(browsers, line)
		}
	}
	return browsers
}

func (p page) TooOldNotice() string { return locale.Text(p.Lang, "start.too-old", oldestBrowsers()...) }

// engines tell esbuild what to lower and to prefix.
func engines() (all []api.Engine) {
	known := map[string]api.EngineName{"Chrome": api.EngineChrome, "Safari": api.EngineSafari, "Firefox": api.EngineFirefox}
	for _, browser := range oldestBrowsers() {
		name, version, _ := strings.Cut(browser, " ")
		engine, isKnown := known[name]
		if !isKnown {
			panic("web/browserslist has the unknown browser " + name)
		}
		all = append(all, api.Engine{Name: engine, Version: version})
		if engine == api.EngineSafari { // an iPhone's needs prefixes of its own
			all = append(all, api.Engine{Name: api.EngineIOS, Version: version})
		}
	}
	return all
}
