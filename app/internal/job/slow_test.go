package job

import (
	"strings"
	"testing"

	"pratishat/app/internal/operation"
)

func TestOnlyCostlyTextsLeaveThePagesThread(t *testing.T) {
	const link = "https://shop.example/%E0%A4%9A/item?size=large&page=2\n"
	const stringToSign = "AWS4-HMAC-SHA256\n20240101T000000Z\n20240101/us-east-1/s3/aws4_request\n"
	filled := func(unit string) string { return strings.Repeat(unit, 15_000/len([]rune(unit))) }
	inspect, sign := operation.Request{Op: "inspect"}, operation.Request{Op: "sign", Mode: "sigv4"}
	for _, c := range []struct {
		name            string
		request         operation.Request
		input, expected string
		isSlow          bool
	}{
		{"a screen of sound links", inspect, filled(link), "", false},
		{"a screen of prose", operation.Request{Op: "encode"}, filled("नमस्ते दुनिया, "), "", false},
		{"one long value", inspect, "https://a.example/?a=" + filled("a"), "", false},
		{"two short links", inspect, link, link, false},
		{"a canonical request", sign, "GET / HTTP/1.1", "GET\n/\n\nhost:a\n\nhost\nUNSIGNED-PAYLOAD", false},

		{"thousands of hosts", operation.Request{Op: "host", Lines: true}, filled("%\n"), "", true},
		{"a screen of broken links", inspect, filled("https://shop.example/caf%E9/item?size=large&page=2\n"), "", true},
		{"thousands of links in a line", inspect, filled("http://a "), "", true},
		{"a long host in Unicode", operation.Request{Op: "host"}, strings.Repeat("क", 2000), "", true},
		{"a comparison of Hindi", inspect, strings.Repeat("क", 200), link, true},
		{"only a hash to go by", sign, "GET / HTTP/1.1", stringToSign + strings.Repeat("a", 64), true},
	} {
		if got := (Job{Kind: Show, Request: c.request}).IsSlow(c.input, c.expected); got != c.isSlow {
			t.Errorf("%s: slow is %v", c.name, got)
		}
	}
}
