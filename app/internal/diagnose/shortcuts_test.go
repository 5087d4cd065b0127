package diagnose

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/internal/suites"
)

// forEachCase visits the engine's faulty inputs, under each purpose.
func forEachCase(t *testing.T, visit func(Use, string)) {
	uses := []Use{
		{Purpose: Inspecting}, {Purpose: Decoding, DecodeMode: "component"}, {Purpose: ConvertingHost},
		{Purpose: Encoding, Mode: percent.Component}, {Purpose: Encoding, Mode: percent.URL},
	}
	files, _ := filepath.Glob("../../engine/testdata/*.json")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		var cases []struct{ Request struct{ Input string } }
		suites.ReadJSON(t, file, &cases)
		for _, c := range cases {
			for _, use := range uses {
				use.Charset = charset.UTF8
				visit(use, c.Request.Input)
			}
		}
	}
}

func checked(use Use, text string, rules []rule, detail Detail) *Report {
	report := &Report{Detail: detail, input: text}
	newSubject(report, use, source.Whole(text, 0), len(text)).run(rules, nil)
	return report
}

func TestNoRuleIsSkippedThatWouldFindSomething(t *testing.T) {
	eager := slices.Clone(rules)
	for i := range eager {
		eager[i].needs = always
	}
	forEachCase(t, func(use Use, text string) {
		got, _ := checked(use, text, rules, Everything).Findings()
		want, _ := checked(use, text, eager, Everything).Findings()
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	})
}

func TestAVerdictNeedsNeitherRemarksNorDetail(t *testing.T) {
	forEachCase(t, func(use Use, text string) {
		brief, full := checked(use, text, faultRules, CountsOnly), checked(use, text, rules, Everything)
		count, ids := brief.Faults()
		wantCount, wantIDs := full.Faults()
		if count != wantCount || !slices.Equal(ids, wantIDs) || len(brief.mendable) != len(full.mendable) {
			t.Errorf("%q has %d faults %v, want %d %v", text, count, ids, wantCount, wantIDs)
		}
	})
}

func TestASpanSetAgreesWithAListOfOffsets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	anySpan := func() span {
		start := random.IntN(300)
		return between(start, start+random.IntN(1+random.IntN(150)))
	}
	for range 500 {
		var set spanSet
		var offsets [450]bool
		for range 2 {
			at := anySpan()
			set.add(at)
			for i := at.Start; i < at.End; i++ {
				offsets[i] = true
			}
		}
		for range 20 {
			at := anySpan()
			if set.overlaps(at) != slices.Contains(offsets[at.Start:at.End], true) || set.has(at.End) != offsets[at.End] {
				t.Fatalf("%b is wrong about %v", set.words, at)
			}
		}
	}
}

func TestEditsBeyondTheLimitMergeIntoTheLast(t *testing.T) {
	const count = 30_000 // enough for several strands of a rope
	text := strings.Repeat("a%", count)
	findings, _ := checked(Use{Purpose: Decoding, Charset: charset.UTF8}, text, []rule{strayPercent}, Everything).Findings()
	fix := findings[0].Fixes[0]
	if got := fix.Apply(text).Text; len(fix.Edits) != maxEdits || got != strings.Repeat("a%25", count) {
		t.Errorf("%d edits give %d bytes", len(fix.Edits), len(got))
	}
}
