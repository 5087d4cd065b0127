package engine

import (
	"strings"
	"testing"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/wtf8"
)

// fuzz runs an operation in every mode and charset on what a page could send.
func fuzz(f *testing.F, op string, seeds ...Text) {
	for _, c := range loadCases(f) {
		if len(c.Request.Input) < 200 {
			seeds = append(seeds, c.Request.Input)
		}
	}
	for i, seed := range seeds {
		f.Add(string(seed), "", uint8(i), uint8(0), false)
	}
	f.Fuzz(func(t *testing.T, input, expected string, mode, charsetIndex uint8, lines bool) {
		r := Request{Op: op, Input: Text(wtf8.Repair(input)), Expected: new(Text(wtf8.Repair(expected))), Lines: lines}
		if modes := Modes(op); modes != nil {
			r.Mode = modes[int(mode)%len(modes)]
		}
		if int(charsetIndex) < len(charset.Names) {
			r.Charset = charset.Names[charsetIndex]
		}
		if err := checkWellFormed(r); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzDecode(f *testing.F)   { fuzz(f, "decode") }
func FuzzSplit(f *testing.F)    { fuzz(f, "inspect") }
func FuzzFindings(f *testing.F) { fuzz(f, "encode") }
func FuzzHost(f *testing.F)     { fuzz(f, "host") }

func FuzzBuild(f *testing.F) {
	f.Add("/a b/{x,y:2}{+x}{?list*,pairs*}{#pairs}", `{"x": "%घ", "y": 1.5, "list": ["a", null], "pairs": {"k": ""}}`, uint8(0))
	f.Add("", `{"to": "\"a,b\"@x.example;c@[::1]", "subject": "a\nb"}`, uint8(2))
	f.Fuzz(func(t *testing.T, template, values string, mode uint8) {
		modes := Modes("build")
		result := Run(Request{Op: "build", Mode: modes[int(mode)%len(modes)], Input: Text(wtf8.Repair(template)), Values: []byte(values), Code: true})
		if link := string(result.Output); strings.ContainsFunc(link, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("\"<>\\^`{|}", r) }) {
			t.Fatalf("the link %q has a raw character", link)
		}
	})
}

func FuzzRequestParsers(f *testing.F) {
	fuzz(f, "sign", signed("s3", "/a%20b?x=1+2"), signed("es", "/a/../b"),
		Text(`curl -G 'https://a.example/?a=1' -H 'X-Amz-Date: 20260105T100000Z' -H "`+authorization("s3", "host")+`" --data-urlencode $'b=\u0918\x41\101'`),
		"https://a.example/k?X-Amz-Credential=A%2F1%2Fr%2Fs3%2Faws4_request&X-Amz-Date=20260105T100000Z&X-Amz-SignedHeaders=host")
}
