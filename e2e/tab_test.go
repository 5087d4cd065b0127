package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience only bounds a failure: no test passes or fails by its speed.
const patience = 60 * time.Second

type object = map[string]any

// A tab has a browser profile of its own. With a frame set, its scripts run in that frame.
type tab struct {
	t       testing.TB
	ctx     context.Context
	profile string
	frame   string
}

func newTab(t testing.TB) *tab {
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	var mutex sync.Mutex
	var thrown []string
	if err := chromedp.Listen(ctx, func(event any) {
		if e, ok := event.(*runtime.EventExceptionThrown); ok {
			mutex.Lock()
			defer mutex.Unlock()
			thrown = append(thrown, fmt.Sprintf("%s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception))
		}
	}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cancel()
		mutex.Lock()
		defer mutex.Unlock()
		if thrown != nil {
			t.Errorf("uncaught in the page: %q", thrown)
		}
	})
	tab := &tab{t: t, ctx: ctx, profile: string(chromedp.FromContext(ctx).BrowserContextID)}
	tab.resize(1280, 900)
	tab.call("Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil)
	tab.callBrowser("Browser.grantPermissions", object{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
	return tab
}

// openPage opens a file of the site on a new host, and waits until Go runs.
func openPage(t testing.TB, file string) *tab {
	tab := newTab(t)
	tab.open(newHost(t).base + file)
	return tab
}

func (tab *tab) try(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(tab.ctx, 5*patience)
	defer cancel()
	var reply object
	if err := chromedp.FromContext(ctx).Target.Call(ctx, method, params, &reply); err != nil || result == nil {
		return err
	}
	data, _ := json.Marshal(reply)
	return json.Unmarshal(data, result)
}

func (tab *tab) call(method string, params object, result any) {
	tab.t.Helper()
	tab.must(tab.try(method, params, result))
}

func (tab *tab) callBrowser(method string, params object) {
	tab.t.Helper()
	params["browserContextId"] = tab.profile
	tab.must(chromedp.FromContext(tab.ctx).Browser.Call(tab.ctx, method, params, nil))
}

func (tab *tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func (tab *tab) resize(width, height int) {
	tab.call("Emulation.setDeviceMetricsOverride", object{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}, nil)
}

func (tab *tab) beforeScripts(source string) {
	tab.call("Page.addScriptToEvaluateOnNewDocument", object{"source": source}, nil)
}

func (tab *tab) navigate(url string) {
	tab.t.Helper()
	tab.must(chromedp.Do(tab.ctx, chromedp.Navigate(url)))
}

func (tab *tab) open(url string) {
	tab.t.Helper()
	tab.navigate(url)
	tab.waitState("ready")
}

// evaluate returns the JSON of a script's value. $ finds an element, and args are its arguments.
func (tab *tab) evaluate(script string, args ...any) (string, error) {
	list, _ := json.Marshal(args)
	params := object{"awaitPromise": true, "returnByValue": true, "expression": fmt.Sprintf(
		`(async ($, args) => JSON.stringify(await (%s)) ?? "null")(selector => document.querySelector(selector), %s)`, script, list)}
	if tab.frame != "" {
		var world struct{ ExecutionContextID int }
		if err := tab.try("Page.createIsolatedWorld", object{"frameId": tab.frame, "worldName": "test"}, &world); err != nil {
			return "", err
		}
		params["contextId"] = world.ExecutionContextID
	}
	var reply struct {
		Result           struct{ Value any }
		ExceptionDetails *struct{ Exception struct{ Description string } }
	}
	if err := tab.try("Runtime.evaluate", params, &reply); err != nil {
		return "", err
	}
	if reply.ExceptionDetails != nil {
		return "", fmt.Errorf("%.200s: %s", script, reply.ExceptionDetails.Exception.Description)
	}
	return reply.Result.Value.(string), nil
}

func get[T any](tab *tab, script string, args ...any) (value T) {
	tab.t.Helper()
	data, err := tab.evaluate(script, args...)
	tab.must(err)
	tab.must(json.Unmarshal([]byte(data), &value))
	return value
}

func (tab *tab) do(script string, args ...any) {
	tab.t.Helper()
	get[any](tab, "(async () => {"+script+"})()", args...)
}

func (tab *tab) eventually(check func() error) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		if err := check(); err == nil || time.Now().After(deadline) {
			tab.must(err)
			return
		}
	}
}

// expect waits until a script has a value.
func (tab *tab) expect(script string, want any, args ...any) {
	tab.t.Helper()
	wanted, _ := json.Marshal(want)
	tab.eventually(func() error {
		data, err := tab.evaluate(script, args...)
		var value any
		if err == nil {
			err = json.Unmarshal([]byte(data), &value)
		}
		if got, _ := json.Marshal(value); err == nil && string(got) != string(wanted) {
			err = fmt.Errorf("%.300s is %.600s, want %.600s", script, got, wanted)
		}
		return err
	})
}

func (tab *tab) waitState(state string) {
	tab.t.Helper()
	tab.expect(`document.documentElement.dataset.state`, state)
}

func (tab *tab) expectOutput(want string) {
	tab.t.Helper()
	tab.expect(`$("#output").textContent`, want)
}

func (tab *tab) expectInput(want string) {
	tab.t.Helper()
	tab.expect(`$("#input").value`, want)
}

func (tab *tab) expectShown(selector string, isShown bool) {
	tab.t.Helper()
	tab.expect(fmt.Sprintf(`$(%q)?.checkVisibility({visibilityProperty: true}) ?? false`, selector), isShown)
}

func (tab *tab) expectText(selector, part string) {
	tab.t.Helper()
	tab.expect(`(text => text.includes(args[1]) ? args[1] : text)($(args[0]).innerText)`, part, selector, part)
}

func (tab *tab) expectClipboard(want string) {
	tab.t.Helper()
	top := *tab
	top.frame = ""
	top.expect(`navigator.clipboard.readText()`, want)
}

func (tab *tab) expectDownload(want string) {
	tab.t.Helper()
	tab.expectSaved("#download", "pratishat-*.???", want)
}

func (tab *tab) expectSaved(button, namePattern, want string) {
	tab.t.Helper()
	folder := tab.t.TempDir()
	tab.callBrowser("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": folder})
	tab.click(button)
	tab.eventually(func() error {
		files, _ := filepath.Glob(filepath.Join(folder, namePattern))
		got, _ := os.ReadFile(strings.Join(files, ""))
		if string(got) != want {
			return fmt.Errorf("downloaded %q with %.200q, want %.200q", files, got, want)
		}
		return nil
	})
}

// frames waits until the page has that many widgets running, and returns them.
func (tab *tab) frames(count int) []*tab {
	tab.t.Helper()
	widgets := tab.loadingFrames(count)
	for _, widget := range widgets {
		widget.waitState("ready")
	}
	return widgets
}

func (tab *tab) loadingFrames(count int) (widgets []*tab) {
	tab.t.Helper()
	tab.eventually(func() error {
		var reply struct {
			FrameTree struct {
				ChildFrames []struct{ Frame struct{ ID, URL string } }
			}
		}
		tab.call("Page.getFrameTree", nil, &reply)
		widgets = nil
		for _, child := range reply.FrameTree.ChildFrames {
			if strings.Contains(child.Frame.URL, "/widget") {
				widget := *tab
				widget.frame = child.Frame.ID
				widgets = append(widgets, &widget)
			}
		}
		if len(widgets) != count {
			return fmt.Errorf("%d widgets are loaded, want %d", len(widgets), count)
		}
		return nil
	})
	return widgets
}

// wholeInput is all of the text, as Select All and Copy give it. The focus and the selection stay.
func (tab *tab) wholeInput() string {
	tab.t.Helper()
	return get[string](tab, `(box => {
		const {selectionStart, selectionEnd} = box, clipboardData = new DataTransfer();
		box.setSelectionRange(0, box.value.length);
		const isPlain = box.dispatchEvent(new ClipboardEvent("copy", {clipboardData, bubbles: true, cancelable: true}));
		box.setSelectionRange(selectionStart, selectionEnd);
		return isPlain ? box.value : clipboardData.getData("text/plain");
	})($("#input"))`)
}

func (tab *tab) expectWholeInput(want string) {
	tab.t.Helper()
	tab.eventually(func() error {
		if got := tab.wholeInput(); got != want {
			return fmt.Errorf("the text is %.80q (%d bytes), want %.80q (%d bytes)", got, len(got), want, len(want))
		}
		return nil
	})
}

// beforeGo opens a file of the site with the wasm held back.
func beforeGo(t testing.TB, file string) (tab *tab, startGo func()) {
	h, tab := newHost(t), newTab(t)
	release := h.holdWasm()
	tab.navigate(h.base + file)
	return tab, func() {
		release()
		tab.waitState("ready")
	}
}
