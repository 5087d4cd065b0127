package engine

import (
	"encoding/json"
	"fmt"
	"net/mail"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"pratishat/app/internal/suites"
)

func built(mode, template, values string) Result {
	return Run(Request{Op: "build", Mode: mode, Input: Text(template), Values: json.RawMessage(values)})
}

func jsonOf(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func TestTemplateSuite(t *testing.T) {
	count := 0
	for _, file := range []string{"spec-examples", "spec-examples-by-section", "extended-tests", "negative-tests"} {
		var groups map[string]struct {
			Variables json.RawMessage
			Testcases [][2]any
		}
		suites.ReadJSON(t, suites.Path(t, "uritemplate/"+file+".json"), &groups)
		for _, group := range groups {
			for _, c := range group.Testcases {
				count++
				result := built("", c[0].(string), string(group.Variables))
				allowed, isList := c[1].([]any)
				if !isList {
					allowed = []any{c[1]}
				}
				var got any = string(result.Output)
				if result.Error != nil && result.Error.ID == "bad-template" && result.Error.Start != nil {
					got = false
				}
				if !slices.Contains(allowed, got) {
					t.Errorf("%s gives %v (%+v), want %v", c[0], got, result.Error, c[1])
				}
			}
		}
	}
	if count != 270 {
		t.Errorf("ran %d cases", count)
	}
}

func TestBuiltLinks(t *testing.T) {
	for _, c := range []struct{ mode, template, values, want string }{
		{"", "/a b/100%/%2F/घ{?q}", `{"q": "x"}`, "/a%20b/100%25/%2F/%E0%A4%98?q=x"},
		{"", "{+p}", `{"p": "a \"b\"<|>\n/?#"}`, "a%20%22b%22%3C%7C%3E%0A/?#"},
		{"", "{+p}{#p}", `{"p": "5%% a%घ b%41"}`, "5%25%25%20a%25%E0%A4%98%20b%41#5%25%25%20a%25%E0%A4%98%20b%41"},
		{"", "{+p:2}", `{"p": "घ रा"}`, "%E0%A4%98%20"},
		{"", "{?m*}", `{"m": {"z": "1", "a": "2", "z": "", "gone": null}}`, "?z=1&a=2&z="},
		{"", "{;m*}", `{"m": {"a": "", "b": "="}}`, ";a;b=%3D"},
		{"", "{?n,big,yes,none}", `{"n": 1.50, "big": 12345678901234567890, "yes": true, "none": null}`, "?n=1.50&big=12345678901234567890&yes=true"},
		{"", "/{a,b,c}", `{"a": "", "c": "x"}`, "/,x"},
		{"", "/x{?q}", ``, "/x"},
		{"whatsapp", "{", `{"phone": "+91 (0) ९८७६५-43210", "text": "a b\nc"}`, "https://wa.me/919876543210?text=a%20b%0Ac"},
		{"whatsapp", "", `{"phone": "\u202a0091 98765 43210\u202c", "text": ""}`, "https://wa.me/919876543210"},
		{"whatsapp", "", `{"text": "a+b"}`, "https://wa.me/?text=a%2Bb"},
		{"upi", "", `{"pa": " shop.1@bank ", "pn": "A & B", "am": 1250.5, "tn": ""}`, "upi://pay?pa=shop.1@bank&pn=A%20%26%20B&am=1250.5&cu=INR"},
		{"mailto", "", `{"to": ["a+b@x.example", "c@x.example; d@x.example,"], "cc": "e@x.example"}`, "mailto:a%2Bb@x.example,c@x.example,d@x.example?cc=e@x.example"},
		{"mailto", "", `{"body": "a\nb\r\nc"}`, "mailto:?body=a%0D%0Ab%0D%0Ac"},
		// Addresses that RFC 6068 says how to escape.
		{"mailto", "", `{"to": "gorby%kremvax@example.com"}`, "mailto:gorby%25kremvax@example.com"},
		{"mailto", "", `{"to": "Mike&family@example.org"}`, "mailto:Mike%26family@example.org"},
		{"mailto", "", `{"to": "\"not@me\"@example.org"}`, "mailto:%22not%40me%22@example.org"},
		{"mailto", "", `{"to": "user@example.org", "subject": "café"}`, "mailto:user@example.org?subject=caf%C3%A9"},
	} {
		if got := built(c.mode, c.template, c.values); string(got.Output) != c.want || got.Error != nil {
			t.Errorf("%s %s %s gives %q (%+v), want %q", c.mode, c.template, c.values, got.Output, got.Error, c.want)
		}
	}
}

func TestABadTemplateIsPlaced(t *testing.T) {
	var many strings.Builder
	for i := range 101 {
		fmt.Fprintf(&many, "{f%d}", i)
	}
	for template, want := range map[string]string{
		"/😀/{id": "{id", "/{a{b}": "{a", "/a}": "}", "{}": "{}", "{a,}": ",}", "{?}": "?}", "/{user-id}": "-", "{नाम}": "न", "{a*b}": "*",
		"{a:0}": ":0", "{a:2*}": ":2*", "{a.}": ".", "/a\n": "\n", " /a": " ", "/x{list:2}": "{list:2}", many.String(): "{f100}",
	} {
		err := built("", template, `{"list": ["a"]}`).Error
		if err == nil || err.ID != "bad-template" || strings.Contains(err.Message, "⟦") {
			t.Errorf("%.40q gives %+v", template, err)
		} else if got := string(utf16.Decode(utf16.Encode([]rune(template))[*err.Start:*err.End])); got != want {
			t.Errorf("%.40q is faulted at %q, want %q", template, got, want)
		}
	}
}

func TestABadValueNamesItsField(t *testing.T) {
	for _, c := range []struct{ mode, field, values string }{
		{"template", "a", `{"a": [["x"]]}`},
		{"whatsapp", "phone", `{"phone": "call me"}`},
		{"whatsapp", "phone", `{"phone": "+"}`},
		{"whatsapp", "phone", `{"phone": "098765 43210"}`},
		{"whatsapp", "phone", `{"phone": "9876543210, 9876543211"}`},
		{"whatsapp", "text", `{"text": ["a"]}`},
		{"mailto", "to", `{"to": "Asha <a@x.example>"}`},
		{"mailto", "cc", `{"cc": "a@x.example b@x.example"}`},
		{"mailto", "to", `{"to": "a@"}`},
		{"mailto", "bcc", `{"bcc": "a@x.example"}`},
		{"upi", "pa", `{"pn": "Shop"}`},
		{"upi", "pa", `{"pa": "shop@bank&am=1"}`},
		{"upi", "am", `{"pa": "shop@bank", "am": "1,200"}`},
		{"upi", "am", `{"pa": "shop@bank", "am": "1.005"}`},
		{"upi", "am", `{"pa": "shop@bank", "am": -5}`},
	} {
		got := built(c.mode, "{a}", c.values)
		if got.Error == nil || got.Error.ID != "bad-value" || got.Error.Field != c.field || !strings.HasPrefix(got.Error.Message, c.field+": ") || got.Output != "" {
			t.Errorf("%s %s gives %q, %+v", c.mode, c.values, got.Output, got.Error)
		}
	}
	if err := built("", "{a}", `["a"]`).Error; err == nil || err.ID != "bad-option" {
		t.Errorf("values that are no object give %+v", err)
	}
	if err := built("", strings.Repeat("{a}", 100000), jsonOf(map[string]string{"a": strings.Repeat(" ", 1<<20)})).Error; err == nil || err.ID != "too-large" {
		t.Errorf("a link of 300 GB gives %+v", err)
	}
}

func TestABuiltLinkIsCheckedAndTracedToItsFields(t *testing.T) {
	got := built("", "https://a.example/{id}{?q,none}&again={id}", `{"id": "a%20b", "q": "घ"}`)
	if want := `[{"name":"id","spans":[{"start":18,"end":25},{"start":44,"end":51}]},{"name":"q","spans":[{"start":26,"end":37}]},{"name":"none","spans":[]}]`; jsonOf(got.Fields) != want {
		t.Errorf("the fields of %s are %s", got.Output, jsonOf(got.Fields))
	}
	if f := got.Findings[0]; f.ID != "double-encoded" || !strings.Contains(string(got.Output[f.Start:f.End]), "%25") || len(f.Fixes) > 0 {
		t.Errorf("its first finding is %+v", f)
	}
	for values, isDoubted := range map[string]bool{`{"phone": "98765 43210"}`: true, `{"phone": "+65 9123 4567"}`: false, `{"phone": "919876543210"}`: false,
		`{"phone": "+91 098765 43210"}`: true, `{"phone": "+91 98765 4321"}`: true, `{"phone": "+91 91 98765 43210"}`: true} {
		if findings := built("whatsapp", "", values).Findings; (len(findings) > 0) != isDoubted {
			t.Errorf("%s gets %+v", values, findings)
		}
	}
}

func TestALineBreakInAPayeesNameIsDoubted(t *testing.T) {
	if got := severities(built("upi", "", `{"pa": "shop@bank", "pn": "Shop\n"}`), "scheme-rule"); !slices.Contains(got, "warning") {
		t.Errorf("it gets %v", got)
	}
}

// net/url and net/mail are the readers.
func TestBuiltLinksReadBackAsTyped(t *testing.T) {
	piece := rapid.SampledFrom([]string{"नमस्ते", "&", "+", "#", "\r\n", " ", "=", "?", "%", "%41", "a", "😀", "/", "@", `"`, "{x}", ";", ","})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(piece, 1, 8).Draw(t, "text"), "")
		read := func(mode, template string, values map[string]string, params ...string) *url.URL {
			result := built(mode, template, jsonOf(values))
			link, err := url.Parse(string(result.Output))
			if err != nil || result.Error != nil || link.Fragment != "" || strings.Contains(link.RawQuery, "+") {
				t.Fatalf("%s gives %q: %v, %+v", mode, result.Output, err, result.Error)
			}
			for _, name := range params {
				if got := link.Query()[name]; !slices.Equal(got, []string{values[name]}) {
					t.Fatalf("%s has %s = %q", link, name, got)
				}
			}
			return link
		}
		read("whatsapp", "", map[string]string{"phone": "919876543210", "text": text}, "text")
		read("upi", "", map[string]string{"pa": "shop@bank", "pn": text, "am": "10.50", "tn": text}, "pa", "pn", "am", "tn")
		if link := read("template", "https://a.example/{q}{?q}", map[string]string{"q": text}, "q"); link.Path != "/"+text {
			t.Fatalf("%s has the path %q", link, link.Path)
		}
		const to = "a+b&c#d?@x.example"
		link := read("mailto", "", map[string]string{"to": to, "cc": to, "subject": text, "body": text}, "cc", "subject", "body")
		unescaped, _ := url.PathUnescape(link.Opaque)
		if address, err := mail.ParseAddress(unescaped); err != nil || address.Address != to {
			t.Fatalf("%s is to %v: %v", link, address, err)
		}
	})
}
