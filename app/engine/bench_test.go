package engine

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"pratishat/app/internal/operation"
)

var mixedText = strings.Repeat("नमस्ते दुनिया, hello world https://shop.example/find?q=red+pen&page=2\n", 1<<20/90)

func BenchmarkCodec(b *testing.B) {
	encoded, noPanel := url.QueryEscape(mixedText), new(false)
	for _, c := range []struct {
		name string
		run  func()
	}{
		{"encode/pratishat", func() { Run(Request{Mode: "form", Input: Text(mixedText), Panel: noPanel}) }},
		{"encode/net-url", func() { _ = url.QueryEscape(mixedText) }},
		{"decode/pratishat", func() { Run(Request{Op: "decode", Mode: "form", Input: Text(encoded), Panel: noPanel}) }},
		{"decode/net-url", func() { _, _ = url.QueryUnescape(encoded) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(mixedText)))
			for b.Loop() {
				c.run()
			}
		})
	}
}

func BenchmarkManyLinks(b *testing.B) {
	var list strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&list, "https://shop.example/%%E0%%A4%%9A/item-%d?size=large%spage=2\n", i, map[bool]string{true: "&amp;", false: "&"}[i%10 == 0])
	}
	for b.Loop() {
		operation.Show(Request{Op: "inspect", Input: Text(list.String())}, 0)
	}
}

func BenchmarkKeystroke(b *testing.B) {
	const link = "https://shop.example/खोज/नमस्ते दुनिया?q=लाल+पेन&next=https://id.example/in?a=1&b=2&utm_source=mail&name=%E0%A4%86%E0%A4%B6%E0%A4%BE&page=2#top"
	var list strings.Builder
	for i := 0; list.Len() < 15_000; i++ {
		fmt.Fprintf(&list, "https://shop%d.example/%%E0%%A4%%9A/item?size=large&page=2\n", i)
	}
	for _, op := range []string{"encode", "decode", "inspect"} {
		for _, c := range []struct{ name, input string }{{"link", link}, {"list", list.String()}} {
			b.Run(op+"/"+c.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					operation.Show(Request{Op: op, Input: Text(c.input)}, 12)
				}
			})
		}
	}
}
