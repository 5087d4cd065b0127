//go:build bench

package e2e

import (
	"encoding/base64"
	"os"
	"testing"
)

// TestScreenshot redraws the README's picture.
func TestScreenshot(t *testing.T) {
	tab := openPage(t, "")
	tab.resize(1200, 720)
	tab.fill("#input", "https://shop.example/खोज/price list.pdf?shop=Ram & Sons&amp;email=asha+news@mail.example).")
	tab.click("#repair")
	tab.expectShown("#link mark", true)
	tab.expectShown("#offline", true)
	tab.do(`scrollTo(0, 0); document.activeElement.blur()`)
	var shot struct{ Data string }
	tab.call("Page.captureScreenshot", nil, &shot)
	png, err := base64.StdEncoding.DecodeString(shot.Data)
	tab.must(err)
	tab.must(os.WriteFile("../docs/screenshot.png", png, 0o644))
}
