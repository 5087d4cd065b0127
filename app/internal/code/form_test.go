package code

import (
	"strings"
	"testing"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

func (l Lines) each() []string {
	return []string{l.JS, l.Python, l.Go, l.Java, l.PHP, l.CSharp, l.Curl}
}

// A snippet that only copied the link would read back too.
func TestLinesHavePlainValuesAndTheLibrarysCall(t *testing.T) {
	const plain = "चाय & more"
	link := func(start string) Lines { return ForLink(start+escape(plain), charset.UTF8) }
	for name, c := range map[string]struct {
		lines Lines
		want  Lines
	}{
		"unique names": {link("https://example.com/?a=1&b="),
			Lines{"URLSearchParams({", "urlencode(params)", "url.Values", "URLEncoder", "http_build_query", "EscapeDataString", "--data-urlencode"}},
		"repeated names": {link("https://example.com/?b=1&a=2&b="),
			Lines{"URLSearchParams([", "params = [", "url.QueryEscape", "URLEncoder", "urlencode(", "EscapeDataString", "--data-urlencode"}},
		"a path": {ForLink("https://example.com/"+escape(plain), charset.UTF8),
			Lines{"encodeURIComponent", "quote(", "url.QueryEscape", "URLEncoder", "rawurlencode", "EscapeDataString", ""}},
		"mail": {link("mailto:a@example.com?subject="),
			Lines{"encodeURIComponent", "quote_via=quote", "url.QueryEscape", "URLEncoder", "PHP_QUERY_RFC3986", "EscapeDataString", ""}},
		"a value": {ForValue(plain, escape(plain), percent.Strict, charset.UTF8),
			Lines{"encodeURIComponent(text)", `quote(text, safe="")`, "url.QueryEscape(text)", "encode(text, UTF_8)", "rawurlencode($text)", "EscapeDataString(text)", "--data-urlencode"}},
	} {
		for i, want := range c.want.each() {
			if got := c.lines.each()[i]; want != "" && (!strings.Contains(got, want) || !strings.Contains(got, plain)) {
				t.Errorf("%s: want %s and the plain value in\n%s", name, want, got)
			}
		}
	}
}

func TestLegacyTextUsesTheLibraryOrSaysWhyNot(t *testing.T) {
	lines := ForLink("/?q=%93%FA%96%7B", charsetNamed("shift_jis"))
	for _, got := range []string{lines.Python, lines.Java, lines.PHP, lines.CSharp} {
		if !strings.Contains(got, "日本") || !strings.Contains(got, "shift_jis") {
			t.Errorf("want the plain value and the charset in\n%s", got)
		}
	}
	for _, got := range []string{lines.JS, lines.Go} {
		if !strings.Contains(got, "has no built-in shift_jis encoder") {
			t.Errorf("want a comment in\n%s", got)
		}
	}
}

func awkwardLines() []Lines {
	all := linesOf(awkwardValueCases())
	for _, c := range awkwardLinks() {
		all = append(all, ForLink(c.link, charsetNamed(c.charset)))
	}
	return all
}

func TestNothingInASnippetIsInvisibleOrEndsAScript(t *testing.T) {
	for _, lines := range awkwardLines() {
		for _, got := range lines.each() {
			if strings.ContainsAny(got, "\x00\r\x7F\u0085\u00A0\u2028\u2029\u200D\u202E\uFEFF\U000E0041") {
				t.Errorf("%q", got)
			}
		}
		if strings.Contains(lines.JS, "</script") || strings.Contains(lines.JS, "<!--") {
			t.Error(lines.JS)
		}
	}
}

// The runners pool the imports of all snippets, which would hide a missing or a spare one.
func TestEachSnippetImportsWhatItUses(t *testing.T) {
	check := func(snippet string, usesByImport map[string]string) {
		for name, use := range usesByImport {
			if strings.Contains(snippet, name+"\n") != strings.Contains(snippet, use) {
				t.Errorf("%s and %s do not go together in\n%s", name, use, snippet)
			}
		}
	}
	for _, lines := range awkwardLines() {
		check(lines.Go, map[string]string{`"net/url"`: "url.", `"strings"`: "strings.", `"regexp"`: "regexp.", `"fmt"`: "fmt."})
		check(lines.Java, map[string]string{
			".URLEncoder;": "URLEncoder.", ".UTF_8;": "UTF_8)", ".Charset;": "Charset.", ".Pattern;": "Pattern.", ".HexFormat;": "HexFormat.",
		})
		check(lines.CSharp, map[string]string{
			"using System;": "Uri.", ".Web;": "HttpUtility.", ".Net;": "WebUtility.", ".Text;": "Encoding.", ".Linq;": ".Select(", "Expressions;": "Regex.",
		})
	}
}
