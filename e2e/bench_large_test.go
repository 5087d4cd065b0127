//go:build bench

package e2e

import (
	"fmt"
	"strconv"
	"testing"
)

// pasteUntilShown gives the milliseconds from a paste to the frame that shows its output.
func pasteUntilShown(tab *tab, script string) float64 {
	tab.call("Page.bringToFront", nil, nil)
	tab.do(`$("#clear")?.click(); $("#input").focus(); await navigator.clipboard.writeText(` + script + `);
		await new Promise(r => setTimeout(r, 1000));
		window.shown = new Promise(resolve => new MutationObserver(() => {
			if ($("#output").textContent) requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pasted)));
		}).observe($("#output"), {childList: true, characterData: true, subtree: true}))`)
	tab.pressPaste()
	return get[float64](tab, `shown`)
}

func TestBenchPasteUntilCopy(t *testing.T) {
	tab, bare := benchTab(t), bareTab(t)
	var ours, theirs []float64
	for range 5 {
		ours = append(ours, pasteUntilShown(tab, `text(10 << 20)`))
		tab.click("#cancel") // its findings would slow the other tab
		theirs = append(theirs, pasteUntilShown(bare, `text(10 << 20)`))
	}
	report("10 MiB paste until it can be copied (× bare page)", median(ours)/median(theirs), 3, "%.0f ms against %.0f ms", median(ours), median(theirs))
}

func TestBenchLargePaste(t *testing.T) {
	for _, c := range []struct{ name, op, script string }{
		{"mixed text", "encode", `text(10 << 20)`},
		{"Hindi", "encode", `"नमस्ते ".repeat((10 << 20) / 19)`},
		{"escapes", "decode", `encodeURIComponent(text(5 << 20)).slice(0, 10 << 20)`},
		{"all %", "decode", `"%".repeat(10 << 20)`},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := benchTab(t)
			tab.click(`[data-op="` + c.op + `"]`)
			tab.do(`$("#input").focus(); await navigator.clipboard.writeText(` + c.script + `)`)
			longest := longestTask(tab, tab.pressPaste)
			figures := get[[2]float64](tab, `[performance.now() - pasted, peakMemory]`)
			report("10 MiB paste, "+c.name+": longest task (ms)", longest, 150, "findings within %.0f s", figures[0]/1000)
			report("10 MiB paste, "+c.name+": memory (× input)", figures[1]/(10<<20), 20, "")
		})
	}
}

// signedAround is the rest of a request, around a target.
const signedAround = `(target => "GET " + target + " HTTP/1.1\nHost: a\nX-Amz-Date: 20260105T100000Z\nAuthorization: AWS4-HMAC-SHA256 Credential=A/1/r/s3/aws4_request, SignedHeaders=host\n")`

func TestBenchLargestInput(t *testing.T) {
	capWasmMemory(t, 1<<30)
	const size = 32<<20 - 1024
	for shape, script := range map[string]string{"slashes": `"/".repeat(n)`, "parameters": `"/?" + "a=1&".repeat(n / 4)`, "Hindi": `"/" + "क".repeat(n / 3)`} {
		for op, around := range map[string]string{"inspect": `"http://a" + `, "sign": signedAround} {
			t.Run(op+" "+shape, func(t *testing.T) {
				tab := benchTab(t)
				tab.click(`[data-op="` + op + `"]`)
				tab.paste(fmt.Sprintf(`(n => %s(%s))(%d)`, around, script, size))
				longestTask(tab, func() {})
				tab.expectShown("[data-error]", false)
				figures := get[[2]float64](tab, `[performance.now() - pasted, peakMemory]`)
				report("32 MiB of "+shape+" in "+op+": memory (× input)", figures[1]/size, 12, "within %.0f s", figures[0]/1000)
			})
		}
	}
}

// A tenth of the links have a fault.
func TestBenchManyLinks(t *testing.T) {
	measure := func(links int) (figures [3]float64) {
		t.Run(strconv.Itoa(links), func(t *testing.T) {
			tab := benchTab(t)
			tab.click(`[data-op="inspect"]`)
			tab.do(`window.list = Array.from({length: args[0]}, (_, i) =>
				"https://shop.example/%E0%A4%9A%E0%A4%BE%E0%A4%AF/item-" + i + "?size=large" + (i % 10 ? "&" : "&amp;") + "page=2").join("\n");
				$("#input").focus(); await navigator.clipboard.writeText(list)`, links)
			tab.pressPaste()
			figures = get[[3]float64](tab, `(async () => {
				while (!$("#links")) await new Promise(r => setTimeout(r, 10));
				return [performance.now() - pasted, peakMemory, list.length];
			})()`)
		})
		return figures
	}
	few, many := measure(10_000), measure(100_000)
	report("100,000 links against 10,000 (× time)", many[0]/few[0], 12, "%.1f s against %.1f s", many[0]/1000, few[0]/1000)
	report("100,000 links: memory (× input)", many[1]/many[2], 12, "")
}

func TestBenchScaling(t *testing.T) {
	tab := benchTab(t)
	for _, op := range []string{"encode", "encode url", "decode", "inspect", "host", "sign"} {
		worst, worstShape := 0.0, ""
		for shape, script := range map[string]string{
			"mixed text":      `text(n)`,
			"all %":           `"%".repeat(n)`,
			"all &":           `"&".repeat(n)`,
			"parameters":      `"?" + "a=1&".repeat(n / 4)`,
			"shuffled names":  `"?" + Array.from({length: n / 8}, (_, i) => 10000 + i * 7919 % 89989 + "=1").join("&")`,
			"nested URLs":     `"https://a.example/?u=".repeat(n / 21)`,
			"layers of %25":   `"?u=%" + "25".repeat(n / 2)`,
			"combining marks": `"a" + "\u0301".repeat(n / 2)`,
			"one host label":  `"https://" + "क".repeat(n / 3)`,
			"@ and +":         `"db://a:" + "1+a@".repeat(n / 4)`,
		} {
			ratio := get[float64](tab, `(async ([op, mode]) => {
				const measure = async (n, runs) => {
					const shape = `+script+`;
					const input = op === "sign" ? `+signedAround+`("/?" + shape.replaceAll("\n", " ")) : shape;
					return await time(async () => { for (let i = 0; i < runs; i++) await pratishat.run({op, mode, input}) }) / runs;
				};
				// Samples of equal length, in turns, meet the same load from other programs.
				const ratios = [];
				await measure(100_000, 1);
				for (let i = 0; i < 3; i++) ratios.push(await measure(1_000_000, 1) / await measure(100_000, 10));
				return median(ratios);
			})(args[0].split(" "))`, op)
			if ratio > worst {
				worst, worstShape = ratio, shape
			}
		}
		report("ten times the input, "+op+" (× time)", worst, 15, "worst shape: %s", worstShape)
	}
}
