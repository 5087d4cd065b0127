package engine

import (
	"runtime"
	"strings"
	"testing"

	"pratishat/app/internal/operation"
)

// All that is allocated bounds the peak, and does not depend on when the collector runs.
func TestAHugeInputAllocatesAFewTimesItsSize(t *testing.T) {
	const size = 1100 << 10 // more than is repaired on trial
	const signed = "https://a.example/?X-Amz-Credential=A/20240101/us-east-1/sqs/aws4_request&X-Amz-Date=20240101T000000Z&X-Amz-SignedHeaders=host"
	for _, c := range []struct {
		op, mode, start, unit string
		mostTimes             uint64
	}{
		{"inspect", "", "http://a", "/", 5},
		{"inspect", "", "http://a/?", "&", 5},
		{"inspect", "", "http://a/?", "a=1&", 5},
		{"inspect", "", "http://a/?a=", "%", 11},
		{"inspect", "", "http://a/?a=", "नमस्ते ", 20},
		{"inspect", "", "http://a/?a=", "a%20", 24},
		{"inspect", "", "http://a/?b&", "utm_=&", 5},
		{"inspect", "", "http://a/", `\`, 8},
		{"sign", "sigv4", signed, "&a=1", 8},
		{"sign", "sigv4", signed + "&a=", "%", 11},
		{"sign", "oauth1", signed, "&a=1", 16},
	} {
		request := Request{Op: c.op, Mode: c.mode, Input: Text(c.start + strings.Repeat(c.unit, size/len(c.unit)))}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		shown, _ := operation.Show(request, 0)
		runtime.ReadMemStats(&after)
		if times := (after.TotalAlloc - before.TotalAlloc) / size; times > c.mostTimes || shown.Error != nil {
			t.Errorf("%s %s of %q allocates %d times its input (error %v)", c.op, c.mode, c.unit, times, shown.Error)
		}
	}
}
