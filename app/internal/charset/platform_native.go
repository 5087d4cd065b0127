//go:build !js

package charset

import "golang.org/x/text/encoding/htmlindex"

// platformDecode reads src with x/text, which gives U+FFFD for bad bytes.
func platformDecode(name string, src []byte) string {
	tables, err := htmlindex.Get(name)
	if err != nil {
		panic(err) // the name is one of the standard's
	}
	text, _ := tables.NewDecoder().Bytes(src) // its decoders never fail
	return string(text)
}
