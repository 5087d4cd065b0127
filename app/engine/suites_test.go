package engine

import (
	"slices"
	"testing"

	"pratishat/app/internal/suites"
)

func TestHostSuites(t *testing.T) {
	for _, suite := range []struct {
		name         string
		total, least int
	}{{"wpt/toascii.json", 87, 87}, {"wpt/IdnaTestV2.json", 2671, 2668}} {
		cases := suites.Load[struct {
			Input  Text
			Output *Text
		}](t, suite.name)
		passed := 0
		for _, c := range cases {
			result := Run(Request{Op: "host", Input: c.Input})
			mustFail := c.Output == nil || c.Input == "" // a host may not be empty
			if mustFail && result.Error != nil || !mustFail && result.Error == nil && result.Output == *c.Output {
				passed++
			} else {
				t.Logf("%+q gives %+q %v", c.Input, result.Output, result.Error)
			}
		}
		if t.Logf("%s: %d of %d", suite.name, passed, len(cases)); len(cases) != suite.total || passed < suite.least {
			t.Errorf("%s: want at least %d of %d", suite.name, suite.least, suite.total)
		}
	}
}

func TestIndianTopLevelDomains(t *testing.T) {
	domains := suites.Load[struct{ ASCII, Unicode Text }](t, "psl/indian-idn-tlds.json")
	if len(domains) != 18 {
		t.Fatalf("%d domains, want 18", len(domains))
	}
	for _, d := range domains {
		ascii, unicode := Run(Request{Op: "host", Input: d.Unicode}), Run(Request{Op: "host", Mode: "unicode", Input: d.ASCII})
		if ascii.Output != d.ASCII || unicode.Output != d.Unicode {
			t.Errorf("%v gives %q and %q", d, ascii.Output, unicode.Output)
		}
	}
}

func TestFormParserSuite(t *testing.T) {
	cases := suites.Load[struct {
		Input  Text
		Output [][2]string
	}](t, "wpt/urlencoded-parser-data.json")
	if len(cases) != 35 {
		t.Fatalf("%d cases, want 35", len(cases))
	}
	for _, c := range cases {
		if got := pairs(Run(Request{Op: "inspect", Input: "?" + c.Input}).Params); !slices.Equal(got, c.Output) {
			t.Errorf("%q gives %q, want %q", c.Input, got, c.Output)
		}
	}
}

func TestLegacyEncodingSuite(t *testing.T) {
	count := 0
	for _, c := range suites.Load[struct {
		Input  Text
		Output map[string]Text
	}](t, "wpt/percent-encoding.json") {
		for charset, want := range c.Output {
			count++
			if got := Run(Request{Mode: "whatwg-special-query", Charset: charset, Input: c.Input}).Output; got != want {
				t.Errorf("%q in %s gives %q, want %q", c.Input, charset, got, want)
			}
		}
	}
	if count != 16 {
		t.Errorf("%d outputs, want 16", count)
	}
}

func TestPartsJoinBackInURLSuite(t *testing.T) {
	cases := suites.Load[struct{ Input Text }](t, "wpt/urltestdata.json")
	if len(cases) != 891 {
		t.Fatalf("%d cases, want 891", len(cases))
	}
	for _, c := range cases {
		if got := joined(Run(Request{Op: "inspect", Input: c.Input}).Parts); got != c.Input {
			t.Errorf("%q joins back as %q", c.Input, got)
		}
	}
}
