//go:build js && wasm

package main

import (
	"syscall/js"
	"unsafe"

	"pratishat/app/wire"
)

// JavaScript writes the body of a message straight into this memory, and reads
// the reply's from it. These keep both alive in between.
var (
	inbox  []byte
	outbox string
)

// exposeEngine hands JavaScript the two functions of web/js/engine.js.
func exposeEngine(ready js.Value) {
	reserve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if size := args[0].Int(); size > len(inbox) {
			inbox = make([]byte, size)
		}
		outbox = ""
		return address(unsafe.SliceData(inbox))
	})
	serve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		header, size, onProgress := args[0].String(), args[1].Int(), args[2]
		var progress func(float64)
		if reported := 0.0; onProgress.Truthy() {
			progress = func(done float64) {
				if done-reported >= 0.02 {
					reported = done
					onProgress.Invoke(done)
				}
			}
		}
		// The engine keeps nothing from one call to the next, so the body needs no copy.
		var reply []byte
		reply, outbox = wire.Serve([]byte(header), unsafe.String(unsafe.SliceData(inbox), size), progress)
		return []any{unsafe.String(unsafe.SliceData(reply), len(reply)), address(unsafe.StringData(outbox)), len(outbox)}
	})
	ready.Invoke(reserve, serve)
}

func address(b *byte) uintptr { return uintptr(unsafe.Pointer(b)) }
