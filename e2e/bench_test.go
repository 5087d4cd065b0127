//go:build bench

package e2e

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"testing"
)

// report prints a figure beside its target. These are benchmarks, so a miss fails nothing.
func report(measure string, value, target float64, detail string, args ...any) {
	verdict := "met"
	if value > target {
		verdict = "MISSED"
	}
	fmt.Printf("%-46s %7.2f  target %-4g %-6s %s\n", measure, value, target, verdict, fmt.Sprintf(detail, args...))
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// benchHelpers gives scripts text(bytes), a mix of Hindi, English and URLs, and median(values).
const benchHelpers = `window.text = bytes => {
		const line = "नमस्ते दुनिया, यह एक उदाहरण है। Hello world, a sample. https://shop.example/find?q=red+pen&page=2\n";
		return new TextDecoder().decode(new TextEncoder().encode(line.repeat(bytes / new Blob([line]).size)));
	};
	window.median = values => values.sort((a, b) => a - b)[values.length >> 1];
	window.time = async work => { const start = performance.now(); await work(); return performance.now() - start };
	window.peakMemory = 0;
	window.Worker = class extends Worker {
		constructor(url) { super(url); this.addEventListener("message", ({data}) => peakMemory = Math.max(peakMemory, data.memoryBytes ?? 0)) }
	};`

func benchTab(t *testing.T) *tab {
	tab := newTab(t)
	tab.beforeScripts(benchHelpers)
	tab.open(newHost(t).base)
	tab.expectShown("#offline", true)
	return tab
}

func TestBenchDownload(t *testing.T) {
	gzipped, plain := firstVisitBytes(t, "index.html")
	report("first visit, gzipped (MB)", float64(gzipped)/1e6, gzippedBudget/1e6, "")
	report("first visit, with no compression (MB)", float64(plain)/1e6, plainBudget/1e6, "")
}

func TestBenchFirstAnswer(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("/", site.Handler())
	mux.HandleFunc("/bare", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><meta charset="utf-8"><textarea id="input"></textarea><p id="output"></p>`+
			`<script>input.oninput = () => output.textContent = encodeURIComponent(input.value)</script>`)
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	times := map[string][]float64{}
	var goRuns float64
	for round := range 7 {
		for _, path := range []string{"/bare", "/"} {
			t.Run(path, func(t *testing.T) {
				tab := newTab(t)
				tab.call("Network.emulateNetworkConditions", object{"offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}, nil)
				// Types as soon as there is a field, and notes the first frame after an answer.
				tab.beforeScripts(`window.answered = new Promise(resolve => { const timer = setInterval(() => {
					const input = document.querySelector("#input");
					if (!input) return;
					input.value = "घ"; input.dispatchEvent(new Event("input"));
					if (document.querySelector("#output")?.textContent !== "%E0%A4%98") return;
					clearInterval(timer); requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
				}, 4) })`)
				tab.navigate(server.URL + path)
				times[path] = append(times[path], get[float64](tab, `answered`))
				if round == 0 && path == "/" {
					goRuns = get[float64](tab, `pratishat.run({}).then(() => performance.now())`)
				}
			})
		}
	}
	ours, bare := median(times["/"]), median(times["/bare"])
	report("first answer at 1.6 Mbit/s (× bare page)", ours/bare, 3, "%.0f ms against %.0f ms; Go runs after %.1f s", ours, bare, goRuns/1000)
}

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

func TestBenchThroughput(t *testing.T) {
	tab := benchTab(t)
	for op, target := range map[string]float64{"encode": 1.5, "decode": 2} {
		times := get[[2]float64](tab, `(async op => {
			const builtIn = op === "encode" ? encodeURIComponent : decodeURIComponent;
			const input = op === "encode" ? text(1 << 20) : encodeURIComponent(text(1 << 20));
			if ((await pratishat.run({op, input, panel: false})).output !== builtIn(input)) throw new Error("wrong result");
			const ours = [], theirs = [];
			for (let i = 0; i < 41; i++) {
				ours.push(await time(() => pratishat.run({op, input, panel: false})));
				theirs.push(await time(() => window.kept = builtIn(input)));
				await new Promise(r => setTimeout(r, 10));
			}
			return [median(ours), median(theirs)];
		})(args[0])`, op)
		report(op+" 1 MiB (× built-in)", times[0]/times[1], target, "%.1f ms against %.1f ms", times[0], times[1])
	}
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
			tab.do(`$("#input").focus(); await navigator.clipboard.writeText(` + c.script + `); await new Promise(r => setTimeout(r, 1000));
				window.tasks = []; new PerformanceObserver(list => tasks.push(...list.getEntries())).observe({type: "longtask"});
				window.reading = 0; const getData = DataTransfer.prototype.getData;
				DataTransfer.prototype.getData = function (type) {
					window.pasted = performance.now(); const data = getData.call(this, type); reading = performance.now() - pasted; return data;
				}`)
			tab.pressPaste()
			figures := get[[4]float64](tab, `(async () => {
				while (!($("[data-stat=length]").dataset.value > 1e6)) await new Promise(r => setTimeout(r, 50));
				const total = performance.now() - pasted;
				await new Promise(r => setTimeout(r, 1000));
				const own = task => task.duration - (task.startTime <= pasted && pasted <= task.startTime + task.duration ? reading : 0);
				return [Math.max(0, ...tasks.map(own)), reading, total, peakMemory];
			})()`)
			report("10 MiB paste, "+c.name+": longest task (ms)", figures[0], 150, "beyond %.0f ms of clipboard; result after %.1f s", figures[1], figures[2]/1000)
			report("10 MiB paste, "+c.name+": memory (× input)", figures[3]/(10<<20), 20, "")
		})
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
				$("#input").focus(); await navigator.clipboard.writeText(list); addEventListener("paste", () => window.pasted = performance.now(), true)`, links)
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
	const signed = `" HTTP/1.1\nHost: a\nX-Amz-Date: 20260105T100000Z\nAuthorization: AWS4-HMAC-SHA256 Credential=A/1/r/s3/aws4_request, SignedHeaders=host\n"`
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
					const input = op === "sign" ? "GET /?" + shape.replaceAll("\n", " ") + `+signed+` : shape;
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
