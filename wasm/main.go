//go:build js && wasm

// Command wasm is the program that runs in the browser: in a page with its UI,
// and in a worker without.
package main

import (
	"runtime/debug"
	"syscall/js"

	"pratishat/app/ui"
)

func main() {
	exposeEngine(js.Global().Get("engineReady"))
	if shell := js.Global().Get("shell"); shell.Truthy() {
		ui.Start(shell)
	} else {
		// A wasm memory never shrinks, so a worker trades time for a lower peak.
		debug.SetGCPercent(25)
	}
	select {}
}
