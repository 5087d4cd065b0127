//go:build !js

package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"pratishat/app/internal/session"
)

// Prerender returns the HTML of each slot of an empty page, so that the shell
// has the real layout before the wasm arrives.
func Prerender(lang string, isWidget bool) (map[string]string, error) {
	v := newView(session.New(nil, lang, isWidget))
	markup := map[string]string{}
	for _, slot := range slots {
		nodes, err := html.ParseFragment(strings.NewReader(app.HTMLString(slot.draw(v))), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
		if err != nil {
			return nil, err
		}
		tidy(nodes[0])
		var out strings.Builder
		if err := html.Render(&out, nodes[0]); err != nil {
			return nil, err
		}
		markup[slot.name] = out.String()
	}
	return markup, nil
}

// tidy makes go-app's HTML equal the DOM that it builds, and the same on every run.
func tidy(n *html.Node) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "hidden" && a.Val == "false" })
	slices.SortFunc(n.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
	for i, a := range n.Attr {
		if strings.HasPrefix(a.Key, "aria-") && a.Val == "" { // "true" was written as a bare attribute
			n.Attr[i].Val = "true"
		}
	}
	for _, child := range slices.Collect(n.ChildNodes()) {
		if child.Type == html.TextNode && strings.TrimSpace(child.Data) == "" {
			n.RemoveChild(child)
		}
		tidy(child)
	}
}
