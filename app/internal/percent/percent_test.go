package percent

import (
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/suites"
)

func TestMain(m *testing.M) { suites.RunSeeded(m) }

func TestEscapeEqualsTheObviousLoop(t *testing.T) {
	keptBy := map[*Mode]string{Component: "!'()*-._~", Strict: "-._~", Form: "*-._", URI: "!'()*-._~#$&+,/:;=?@", Path: "-._~/"}
	rapid.Check(t, func(t *rapid.T) {
		bytes := rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")
		for mode, punctuation := range keptBy {
			want := ""
			for _, b := range bytes {
				switch {
				case strings.IndexByte(alphanumeric+punctuation, b) >= 0:
					want += string(b)
				case b == ' ' && mode == Form:
					want += "+"
				default:
					want += fmt.Sprintf("%%%02X", b)
				}
			}
			if got := mode.Escape(string(bytes)); got != want {
				t.Fatalf("%s gives %q, want %q", mode.Name, got, want)
			}
		}
	})
}

func TestUnescapeEqualsTheObviousRegexp(t *testing.T) {
	escape := regexp.MustCompile(`%[[:xdigit:]]{2}`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(strings.Fields("% %e0 %A4 %2B %g1 4 + & $ घ plain-text"))).Draw(t, "pieces"), "")
		for plusIsSpace, plus := range map[bool]string{true: " ", false: "+"} {
			want := escape.ReplaceAllStringFunc(strings.ReplaceAll(text, "+", plus), func(match string) string {
				b, _ := hex.DecodeString(match[1:])
				return string(b)
			})
			if got := Unescape(text, plusIsSpace); got != want {
				t.Fatalf("%q gives %q, want %q", text, got, want)
			}
		}
	})
}

// x/text replaces bad bytes as the Encoding Standard does.
func TestScanCoversTheTextAndReadsAsTheStandardDoes(t *testing.T) {
	pieces := strings.Fields("% %4 %41 a + घ %80 %BF %C2 %C0 %E0 %A4 %98 %ED %A0 %F0 %9F %F4 %90 %FF %u0918 %ED%A0%BC%ED%BE%89")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		end := 0
		for u := range Scan(text, charset.UTF8) {
			if u.Start != end || u.End <= u.Start {
				t.Fatalf("%+v follows offset %d", u, end)
			}
			end = u.End
		}
		want, _ := unicode.UTF8.NewDecoder().String(Unescape(text, true))
		if got := Read(text, true, charset.UTF8); got != want || end != len(text) {
			t.Fatalf("%q reads as %q up to %d, want %q", text, got, end, want)
		}
	})
}
