package charset

import (
	"syscall/js"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// platformDecode reads src with the browser's TextDecoder, which gives U+FFFD for bad bytes.
func platformDecode(name string, src []byte) string {
	if name == "iso-8859-16" { // WebKit knows the label, but may lack the table
		var text []byte
		for _, b := range src {
			text = utf8.AppendRune(text, charmap.ISO8859_16.DecodeByte(b))
		}
		return string(text)
	}
	bytes := js.Global().Get("Uint8Array").New(len(src))
	js.CopyBytesToJS(bytes, src)
	return js.Global().Get("TextDecoder").New(name).Call("decode", bytes).String()
}
