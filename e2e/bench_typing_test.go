//go:build bench

package e2e

import (
	"cmp"
	"strings"
	"testing"
)

func TestBenchKeystroke(t *testing.T) {
	tab := benchTab(t)
	// From the key to the end of the frame that shows the new count.
	tab.do(`window.times = []; let start;
		addEventListener("keydown", event => start = event.timeStamp, true);
		new MutationObserver(() => { const from = start; requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - from))) })
			.observe($("[data-stat=length]"), {attributeFilter: ["data-value"]})`)
	for _, op := range []string{"encode", "decode", "inspect"} {
		tab.click(`[data-op="` + op + `"]`)
		tab.fill("#input", "https://shop.example/खोज/नया घर?q=red+pen&next=https://id.example/in?user=asha@mail.example&sort=price%2520asc"+
			"&utm_source=newsletter&utm_medium=email&utm_campaign=(winter)&page=2&r=")
		tab.do(`await new Promise(r => setTimeout(r, 300)); times.length = 0`)
		for i := range 41 {
			tab.press("a")
			tab.do(`while (times.length <= args[0]) await new Promise(r => setTimeout(r, 50))`, i)
		}
		report("keystroke to painted panel, "+op+" (ms)", get[float64](tab, `median(times)`), 33, "")
	}
}

const (
	shortURL = `"https://shop.example/खोज/नया घर?q=red+pen&next=https://id.example/in?user=asha@mail.example&sort=price%2520asc&utm_source=newsletter&utm_medium=email&page=2&r="`
	manyURLs = `Array.from({length: 300}, (_, i) => "https://shop.example/खोज/item-" + i + "?q=red+pen&sort=price%20asc&page=2").join("\n").slice(0, 15000)`
)

// typeAKeyAFrame gives the milliseconds a key, until all that the keys cause has been drawn.
func typeAKeyAFrame(tab *tab, script string) float64 {
	tab.call("Page.bringToFront", nil, nil)
	tab.fill("#input", get[string](tab, script))
	return get[float64](tab, `(async () => {
		const keys = 60, frame = () => new Promise(requestAnimationFrame), pause = () => new Promise(r => setTimeout(r, 500));
		const isBehind = () => document.documentElement.dataset.state === "busy";
		await pause();
		await frame();
		const taken = await time(async () => {
			for (let i = 0; i < keys; i++) { document.execCommand("insertText", false, "a"); await frame() }
			while (isBehind()) await frame();
		});
		await pause();
		return taken / keys;
	})()`)
}

func TestBenchTyping(t *testing.T) {
	tab, bare := benchTab(t), bareTab(t)
	for _, c := range []struct {
		name, script string
		target       float64
	}{{"a short URL", shortURL, 1.25}, {"15,000 of URLs", manyURLs, 1.5}} {
		for _, op := range []string{"encode", "decode", "inspect"} {
			tab.click(`[data-op="` + op + `"]`)
			var ours, theirs []float64
			for range 5 {
				ours, theirs = append(ours, typeAKeyAFrame(tab, c.script)), append(theirs, typeAKeyAFrame(bare, c.script))
			}
			report("typing in "+c.name+", "+op+" (× bare page)", median(ours)/median(theirs), c.target, "%.1f ms a key against %.1f ms", median(ours), median(theirs))
		}
	}
}

// longestTask is that of the page's thread while something is done and its work ends, less the browser's reading of the clipboard.
func longestTask(tab *tab, act func()) float64 {
	tab.do(`await new Promise(r => setTimeout(r, 500));
		window.tasks = []; window.observer?.disconnect();
		(window.observer = new PerformanceObserver(list => tasks.push(...list.getEntries()))).observe({type: "longtask"})`)
	act()
	tab.do(`do await new Promise(r => setTimeout(r, 700)); while (document.documentElement.dataset.state === "busy")`)
	return get[float64](tab, `Math.max(0, ...tasks.map(task => task.duration - (task.startTime <= pasted && pasted <= task.startTime + task.duration ? reading : 0)))`)
}

func TestBenchWorstKeystroke(t *testing.T) {
	const accents, hindi = `"a" + "\u0301".repeat(15900)`, `"नमस्ते दुनिया ".repeat(1100)`
	for _, c := range []struct{ name, op, input, field, pasted string }{
		{"% lines in Host", "host", `"%\n".repeat(7950)`, "#input", ""},
		{"% lines in Host, each alone", "host lines", `"%\n".repeat(7950)`, "#input", ""},
		{"accents in Encode", "encode", accents, "#input", ""},
		{"accents in Decode", "decode", accents, "#input", ""},
		{"accents in Repair", "inspect", accents, "#input", ""},
		{"Hindi in Encode", "encode", hindi, "#input", ""},
		{"a second paste past the limit", "encode", hindi, "#input", hindi},
		{"pasting 5 MB to compare", "encode", `"a b"`, "#expected", `text(5e6)`},
		{"a key beside 5 MB to compare", "encode key", `"a b"`, "#expected", `text(5e6)`},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := benchTab(t)
			op, variant, _ := strings.Cut(c.op, " ")
			tab.click(`[data-op="` + op + `"]`)
			tab.paste(c.input)
			if variant == "lines" {
				tab.click("#lines")
			}
			if c.field == "#expected" {
				tab.click("#compare")
			}
			tab.do(`$(args[0]).focus(); await navigator.clipboard.writeText(`+cmp.Or(c.pasted, `""`)+`)`, c.field)
			act := func() { tab.press("a") }
			if variant == "key" {
				longestTask(tab, tab.pressPaste)
				tab.do(`$("#input").focus()`)
			} else if c.pasted != "" {
				act = tab.pressPaste
			}
			report("longest task, "+c.name+" (ms)", longestTask(tab, act), 150, "")
		})
	}
}
