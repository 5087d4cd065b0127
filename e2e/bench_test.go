//go:build bench

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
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
	window.peakMemory = window.pasted = window.reading = 0;
	const getData = DataTransfer.prototype.getData;
	DataTransfer.prototype.getData = function (type) {
		pasted = performance.now(); const data = getData.call(this, type); reading = performance.now() - pasted; return data;
	};
	window.Worker = class extends Worker {
		constructor(url) { super(url); this.addEventListener("message", ({data}) => peakMemory = Math.max(peakMemory, data.memoryBytes ?? 0)) }
	};`

// barePage is the least that an encoder can be. It keeps a large paste out of the textarea, which would take it minutes to lay out.
const barePage = `<!doctype html><meta charset="utf-8"><textarea id="input"></textarea><p id="output"></p><script>
	input.oninput = () => output.textContent = encodeURIComponent(input.value);
	input.onpaste = event => {
		event.preventDefault();
		window.result = encodeURIComponent(event.clipboardData.getData("text/plain"));
		output.textContent = result.slice(0, 16000);
	}</script>`

func bareTab(t *testing.T) *tab {
	h, tab := newHost(t), newTab(t)
	h.files["index.html"] = []byte(barePage)
	tab.beforeScripts(benchHelpers)
	tab.navigate(h.base)
	return tab
}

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
	mux.HandleFunc("/bare", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, barePage) })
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

func TestBenchWidgets(t *testing.T) {
	for attributes, target := range map[string]float64{"compact": 1, "compact defer": 0} {
		tab, tool := openDocs(t, strings.Repeat(`<url-encoder `+attributes+` value="a b"></url-encoder>`, 3))
		for _, widget := range tab.loadingFrames(3) {
			widget.expectOutput("a%20b")
		}
		tab.do(`await new Promise(r => setTimeout(r, 5000))`)
		report("three widgets, "+attributes+" (downloads)", float64(len(tool.requestsFor(".wasm"))), target, "")
	}
}
