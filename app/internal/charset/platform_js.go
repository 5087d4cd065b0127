package charset

import "syscall/js"

// platformDecode reads src with the browser's TextDecoder, which gives U+FFFD for bad bytes.
func platformDecode(name string, src []byte) string {
	bytes := js.Global().Get("Uint8Array").New(len(src))
	js.CopyBytesToJS(bytes, src)
	return js.Global().Get("TextDecoder").New(name).Call("decode", bytes).String()
}
