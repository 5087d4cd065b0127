package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAnEditAtThePreviewsEndIsRefused(t *testing.T) {
	text := strings.Repeat("0123456789", 5000)
	tab := openPage(t, "")
	tab.pasteText(text)
	for _, edit := range []func(){
		func() { tab.press("x") }, func() { tab.press(kb.Backspace) }, func() { tab.command("v", ctrl) }, func() { tab.compose("न") },
	} {
		tab.click(`[data-mode="component"]`) // which clears the notice
		tab.expectShown("[data-notice]", false)
		tab.do(`$("#input").focus()`)
		tab.command("End", ctrl)
		edit()
		tab.expectText("[data-notice]", "beyond this preview")
		tab.expectWholeInput(text)
	}
}

func TestTypingMayPassTheScreenLimit(t *testing.T) {
	text := strings.Repeat("x", 15999)
	tab := openPage(t, "")
	tab.pasteText(text)
	tab.press("abc")
	tab.expectInput(text + "abc")
	tab.expect(largeLength, "16002")
}

func TestLineEndsSurviveEnterCutAndPaste(t *testing.T) {
	tab := openPage(t, "")
	tab.pasteText("a\r\nb")
	tab.press(kb.Enter + "c")
	tab.expectOutput("a%0D%0Ab%0D%0Ac")
	tab.do(`$("#input").setSelectionRange(0, 2)`)
	tab.command("x", ctrl)
	tab.command("End", ctrl)
	tab.command("v", ctrl)
	tab.expectOutput("b%0D%0Aca%0D%0A")
}

func TestDroppedTextLandsAtTheDropPoint(t *testing.T) {
	for _, dropped := range []string{"1\r\n2", strings.Repeat("x", 20000)} {
		tab := openPage(t, "")
		tab.pasteText("first\r\nsecond")
		at := get[[2]float64](tab, `(r => [r.right - 60, r.top + 22])($("#input").getBoundingClientRect())`)
		for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
			tab.call("Input.dispatchDragEvent", object{"type": kind, "x": at[0], "y": at[1], "data": object{
				"items": []object{{"mimeType": "text/plain", "data": dropped}}, "dragOperationsMask": 1,
			}}, nil)
		}
		tab.expectWholeInput("first" + dropped + "\r\nsecond")
	}
}

func TestTheComparedTextHasTheScreenLimitToo(t *testing.T) {
	tab := openPage(t, "")
	tab.pasteText(strings.Repeat("a b", 20000))
	tab.click("#compare")
	tab.do(`$("#expected").focus(); await navigator.clipboard.writeText("a%20b".repeat(19999) + "a+b")`)
	tab.command("v", ctrl)
	tab.expectText("[data-mismatch]", "character 99,997")
	tab.expect(`$("#expected").value.length`, 16000)
}

func TestSelectAllInAResultTakesThatResultWhole(t *testing.T) {
	tab := openPage(t, "")
	tab.pasteText(strings.Repeat("घ", 2000))
	tab.click("#output")
	tab.command("a", ctrl)
	tab.expect(`getSelection().toString() === $("#output").textContent`, true)
	tab.command("c", ctrl)
	tab.expectClipboard(strings.Repeat("%E0%A4%98", 2000))
}

func TestADoubleClickCountsOnce(t *testing.T) {
	tab := openPage(t, "")
	tab.click(`[data-op="inspect"]`)
	tab.fill("#input", "a=1&b&c=3")
	tab.doubleClick(`[data-act="param-remove"]`)
	tab.expectInput("b&c=3")
	tab.click(`[data-act="param-remove"][data-arg="query-1"]`)
	tab.expect(`[...document.querySelectorAll(".params .name textarea")].map(e => e.value)`, []string{"b"})
}

func TestMoreClosesWhateverIsChosenInIt(t *testing.T) {
	tab := openPage(t, "")
	tab.click("#more")
	tab.click(`[data-mode="path"]`)
	tab.choose("#charset", "gbk")
	tab.click("#more")
	tab.expectShown("#charset", false)
	tab.expectShown(`[data-mode="path"]`, true)
	tab.expectText("[data-charset]", "gbk")
}

func TestAFileOpensWhateverIsClickedMeanwhile(t *testing.T) {
	tab := newTab(t)
	tab.beforeScripts(`const read = Blob.prototype.arrayBuffer, gate = new Promise(r => window.letRead = r);
		Blob.prototype.arrayBuffer = async function () { await gate; return read.call(this) }`)
	tab.open(newHost(t).base)
	tab.pickFile("list.txt", strings.Repeat("a%20b\n", 5000))
	tab.waitState("busy")
	tab.click(`[data-op="decode"]`)
	tab.click("#language")
	tab.do(`letRead()`)
	tab.expect(`$("[data-stat=escapes]").dataset.value`, "5000")
}

// drag moves the input's selection onto an element with the mouse.
func (tab *tab) drag(onto string) {
	from := get[[2]float64](tab, `(r => [r.x + 30, r.y + 22])($("#input").getBoundingClientRect())`)
	to := get[[2]float64](tab, `(r => [r.right - 20, r.y + 15])($(args[0]).getBoundingClientRect())`, onto)
	mouse := func(kind string, at [2]float64) {
		tab.call("Input.dispatchMouseEvent", object{"type": kind, "x": at[0], "y": at[1], "button": "left", "buttons": 1, "clickCount": 1}, nil)
	}
	mouse("mousePressed", from)
	for step := 1.0; step <= 10; step++ {
		mouse("mouseMoved", [2]float64{from[0] + (to[0]-from[0])*step/10, from[1] + (to[1]-from[1])*step/10})
	}
	mouse("mouseReleased", to)
}

func TestADragToAnotherFieldCopiesAndIsOneStep(t *testing.T) {
	tab := openPage(t, "")
	tab.resize(1280, 1400)
	tab.click(`[data-op="inspect"]`)
	tab.fill("#input", "a=hello&b=2&c=3")
	tab.do(`$("#input").setSelectionRange(0, 8)`)
	tab.drag("#param-value-query-1")
	tab.expectInput("a=hello&b=2a%3Dhello%26&c=3")
	tab.command("z", ctrl)
	tab.expect(`[$("#input").value, $("#link").textContent, $("#param-value-query-1").value]`, []string{"a=hello&b=2&c=3", "a=hello&b=2&c=3", "2"})
}

func TestThePanelCatchesUpWithFastTyping(t *testing.T) {
	tab := openPage(t, "")
	tab.fill("#input", strings.Repeat("https://a.example/घ?q=1%20\n", 500))
	tab.do(`for (const key of "abcde") document.execCommand("insertText", false, key)`)
	tab.waitState("ready")
	tab.expect(`$("[data-stat=codePoints]").dataset.value`, "13505")
	tab.expectShown("#marks mark", true)
}

func TestARowCanBeTypedInWhileAWorkerHasTheLink(t *testing.T) {
	tab := openPage(t, "#v=1&op=inspect&input=https://a.example/?q=1&expected="+strings.Repeat("x", 2000))
	tab.fill("#param-value-query-0", "a")
	tab.press("bc&d")
	tab.expectInput("https://a.example/?q=abc%26d")
	tab.waitState("ready")
	tab.expect(`[document.activeElement.id, document.activeElement.value]`, []string{"param-value-query-0", "abc&d"})
}
