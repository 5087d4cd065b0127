package engine

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pratishat/app/internal/suites"
)

// A testCase is a request and what must hold of its result. The cases are model-written.
type testCase struct {
	ID      string
	Request Request

	Output                 *Text
	Error                  string
	Params, FragmentParams [][2]string
	Segments               []string

	Finds, Never       []string
	Errs, Warns, Notes []string // Finds, with that severity
	Quiet              bool

	// One of the offered fixes gives this.
	FixedInput, FixedOutput *Text
	FixedParams             [][2]string
}

func loadCases(t testing.TB) []testCase {
	var reported, kinds []testCase
	suites.ReadJSON(t, "testdata/reported.json", &reported)
	suites.ReadJSON(t, "testdata/kinds.json", &kinds)
	return append(reported, kinds...)
}

func TestCases(t *testing.T) {
	for _, c := range loadCases(t) {
		t.Run(c.ID, func(t *testing.T) {
			result := Run(c.Request)
			c.checkValues(t, result)
			c.checkFindings(t, result)
			c.checkFixes(t, result)
		})
	}
}

func (c testCase) checkValues(t *testing.T, result Result) {
	if (result.Error != nil) != (c.Error != "") || result.Error != nil && result.Error.ID != c.Error {
		t.Errorf("error = %v, want %q", result.Error, c.Error)
	}
	if c.Output != nil && result.Output != *c.Output {
		t.Errorf("output = %q, want %q", result.Output, *c.Output)
	}
	if c.Params != nil && !slices.Equal(pairs(result.Params), c.Params) {
		t.Errorf("params = %q, want %q", pairs(result.Params), c.Params)
	}
	if c.FragmentParams != nil && !slices.Equal(pairs(result.FragmentParams), c.FragmentParams) {
		t.Errorf("fragmentParams = %q, want %q", pairs(result.FragmentParams), c.FragmentParams)
	}
	if c.Segments != nil && !slices.Equal(result.Segments, c.Segments) {
		t.Errorf("segments = %q, want %q", result.Segments, c.Segments)
	}
}

func (c testCase) checkFindings(t *testing.T, result Result) {
	for severity, ids := range map[string][]string{"": c.Finds, "error": c.Errs, "warning": c.Warns, "note": c.Notes} {
		for _, id := range ids {
			if got := severities(result, id); len(got) == 0 || severity != "" && got[0] != severity {
				t.Errorf("no %s %s among %+v", severity, id, result.Findings)
			}
		}
	}
	for _, id := range c.Never {
		if severities(result, id) != nil {
			t.Errorf("unwanted %s among %+v", id, result.Findings)
		}
	}
	if c.Quiet {
		assertQuiet(t, c.Request)
	}
}

func (c testCase) checkFixes(t *testing.T, result Result) {
	if c.FixedInput == nil && c.FixedOutput == nil && c.FixedParams == nil {
		return
	}
	var tried []Text
	for _, f := range result.Findings {
		for _, fix := range f.Fixes {
			request := fixed(c.Request, fix)
			after := Run(request)
			if (c.FixedInput == nil || request.Input == *c.FixedInput) && (c.FixedOutput == nil || after.Output == *c.FixedOutput) &&
				(c.FixedParams == nil || slices.Equal(pairs(after.Params), c.FixedParams)) {
				return
			}
			tried = append(tried, request.Input+" → "+after.Output)
		}
	}
	t.Errorf("no fix gives what is wanted; they give %q", tried)
}

func TestCasesAreWhollyTranslated(t *testing.T) {
	for _, c := range loadCases(t) {
		english := Run(c.Request)
		c.Request.Lang = "hi"
		hindi := Run(c.Request)
		for i, f := range hindi.Findings {
			if f.Message == english.Findings[i].Message || strings.Contains(f.Message, "{0}") || strings.Contains(f.Message, "{1}") {
				t.Errorf("%s: %s reads %q", c.ID, f.ID, f.Message)
			}
		}
		if data, _ := json.Marshal(hindi); strings.Contains(string(data), "⟦") {
			t.Errorf("%s: a string is missing from %s", c.ID, data)
		}
	}
}

func TestOrdinaryInputIsQuiet(t *testing.T) {
	lines := func(name string) []string {
		return strings.Split(strings.TrimSuffix(suites.Read(t, "testdata/"+name), "\n"), "\n")
	}
	for _, url := range lines("ordinary-urls.txt") {
		assertQuiet(t, Request{Op: "inspect", Input: Text(url)})
		assertQuiet(t, Request{Op: "encode", Mode: "url", Input: Text(url)})
		assertQuiet(t, Request{Op: "decode", Input: Text(url)})
		assertQuiet(t, Request{Op: "decode", Mode: "url", Input: Text(url)})
	}
	for _, text := range lines("ordinary-texts.txt") {
		for _, mode := range []string{"component", "form"} {
			request := Request{Op: "encode", Mode: mode, Input: Text(text)}
			assertQuiet(t, request)
			assertQuiet(t, Request{Op: "decode", Mode: mode, Input: Run(request).Output})
		}
	}
}
