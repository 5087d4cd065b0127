package e2e

import (
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"pratishat/app/engine"
)

func TestBeforeGoEachOperationShowsItsOwnControls(t *testing.T) {
	const controls = `[...document.querySelectorAll(".controls button, .mode-hint, #input-label, #output-label, #swap")].filter(e => e.checkVisibility())
		.map(e => [e.textContent, e.ariaPressed]).concat($("#input").placeholder)`
	for _, file := range []string{"index.html", "hi.html"} {
		early, _ := beforeGo(t, file)
		running := openPage(t, file)
		for _, control := range []string{`[data-mode="form"]`, `[data-op="decode"]`, `[data-mode="url"]`, `[data-op="inspect"]`, `[data-op="host"]`,
			`[data-op="sign"]`, `[data-mode="oauth1"]`, "#language", `[data-op="encode"]`, "#more", `[data-mode="path"]`} {
			early.click(control)
			running.click(control)
			early.expect(controls, get[any](running, controls))
		}
	}
}

func TestBeforeGoAControlWorksNowOrNever(t *testing.T) {
	tab, startGo := beforeGo(t, "")
	tab.fill("#input", "a b")
	tab.click("#copy")
	tab.expectText("#copy", "Copied")
	tab.expectClipboard("a%20b")
	for _, control := range []string{"#swap", "#share"} {
		tab.expect(`$(args[0]).ariaDisabled`, "true", control)
		tab.click(control)
	}
	tab.fill("#input", "c d")
	startGo()
	tab.expect(`[$("#input").value, $("#output").textContent, $("#share").ariaExpanded]`, []string{"c d", "c%20d", "false"})
}

func TestBeforeGoAShareLinkShowsAndYieldsToLaterChoices(t *testing.T) {
	tab, startGo := beforeGo(t, "index.html#v=1&op=decode&mode=component&input=a%2Bb%2520")
	tab.expectInput("a+b%20")
	tab.expect(`$("[data-op=decode]").ariaPressed`, "true")
	tab.click("#input")
	tab.press("c")
	tab.click(`[data-mode="form"]`)
	startGo()
	tab.expectOutput("a b c")
	tab.expect(`location.hash`, "")
}

func TestBeforeGoAFileWaitsInSight(t *testing.T) {
	tab, startGo := beforeGo(t, "")
	tab.pickFile("a.txt", "a b")
	tab.expectText("#notices", "“a.txt” opens as soon as")
	startGo()
	tab.expectOutput("a%20b")
}

func TestBeforeGoAWidgetKeepsItsSettings(t *testing.T) {
	tool, docs, tab := newHost(t), newHost(t), newTab(t)
	release := tool.holdWasm()
	docs.files["index.html"] = []byte(`<!doctype html><script src="` + tool.base + `embed.js"></script><url-encoder op="decode" mode="form" readonly value="a+b"></url-encoder>`)
	tab.navigate(docs.base)
	widget := tab.loadingFrames(1)[0]
	widget.expectInput("a+b")
	tab.do(`document.body.style.background = "black"`)
	widget.expect(`document.documentElement.dataset.theme`, "dark")
	widget.expectShown("#clear", false)
	widget.do(`$("#clear").click()`)
	widget.expect(`[...document.querySelectorAll("[aria-pressed=true]")].map(e => e.textContent)`, []string{"Decode", "Form"})
	release()
	widget.expectOutput("a b")
}

// The contract of app/internal/render and web/js/stage.js, as far as it takes a browser.
func TestGoAppUpdatesMovedNodesInPlaceAndLeavesThePageAlone(t *testing.T) {
	tab := newTab(t)
	tab.beforeScripts(`localStorage.expired = '{"Value":"1","ExpiresAt":"2001-01-01T00:00:00Z"}'`)
	tab.open(newHost(t).base + "#100%")
	tab.expect(`(() => {
		const output = $("#output");
		$("#input").value = "a b";
		$("#input").dispatchEvent(new Event("input"));
		return [output === $("#output"), output.textContent, window.onclick, window.onpopstate, "expired" in localStorage];
	})()`, []any{true, "a%20b", nil, nil, true})
}

func TestEarlyAnswersAreGos(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	mix := func(pieces ...string) (texts []string) {
		for range 150 {
			text := ""
			for range 1 + random.IntN(5) {
				text += pieces[random.IntN(len(pieces))]
			}
			texts = append(texts, text)
		}
		return texts
	}
	plain := mix("a", " ", "\n", "+", "!'()*~", "%", "%41", "/?#&=:@[]", "घ", "😀", "\uFEFF", "\x00", "\u00A0", `"<>\^{|}`)
	escaped := mix("a", "+", "%20", "%2B", "%25", "%2f", "%23", "%0D%0A", "%00", "%E0%A4%98", "%EF%BB%BF", "%E2%80%AE", "%F0%9F%98%80", "घ", "%", "%FF", "%ED%A0%80")
	templates := mix("/", "x", "%2f", "?k=", "{a}", "{a,none,b}", "{/a,b}", "{?none,a,b}", "{&b}", "{?none}", "{n}", "{constructor}", "{+a}", " ", "{")
	const values = `{"a":"घ (1)/+","b":"%41&","n":7}`
	for _, c := range []struct {
		op, modes string
		inputs    []string
	}{{"encode", "component strict form uri", plain}, {"decode", "component form uri", escaped}, {"build", "template", templates}} {
		for mode := range strings.FieldsSeq(c.modes) {
			tab, _ := beforeGo(t, "#"+url.Values{"v": {"1"}, "op": {c.op}, "mode": {mode}, "values": {values}}.Encode())
			answered := 0
			for i, early := range get[[]string](tab, `args[0].map(text => ($("#input").value = text, $("#input").dispatchEvent(new Event("input")), $("#output").textContent))`, c.inputs) {
				want := engine.Run(engine.Request{Op: c.op, Mode: mode, Input: engine.Text(c.inputs[i]), Values: []byte(values)}).Output
				if early == string(want) {
					answered++
				} else if early != "" || c.op == "encode" {
					t.Errorf("%s %s of %q is %q before Go, and %q after", c.op, mode, c.inputs[i], early, want)
				}
			}
			if answered < len(c.inputs)/3 {
				t.Errorf("%s %s answered only %d", c.op, mode, answered)
			}
		}
	}
}
