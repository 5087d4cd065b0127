package urlparts

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/suites"
)

func TestMain(m *testing.M) { suites.RunSeeded(m) }

func madeOf(pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 10), func(p []string) string { return strings.Join(p, "") })
}

func typedParams(u *URL) (typed []string) {
	for p := range u.Params(u.Query) {
		typed = append(typed, u.Of(p.Span()))
	}
	return typed
}

func TestEditingOneParameterChangesNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := Split("https://a.example/p?x" + madeOf("&", "&", "=", "a", "4", "+", "%", "%4", "%41", "%E9", "%E0%A4%98", "%0D%0A", "?").Draw(t, "query") + "#f=1")
		params, before := slices.Collect(u.Params(u.Query)), typedParams(&u)
		i := rapid.IntRange(0, len(params)-1).Draw(t, "row")
		text := madeOf("&", "=", "#", "+", "%", "4", "1", "A", " ", "घ", "\n").Draw(t, "text")

		for field, edited := range map[string]URL{
			"name": Split(u.SetName(params[i], text, charset.UTF8)), "value": Split(u.SetValue(params[i], text, charset.UTF8)),
		} {
			after := typedParams(&edited)
			if len(after) != len(before) || !slices.Equal(after[:i], before[:i]) || !slices.Equal(after[i+1:], before[i+1:]) || edited.Of(edited.Fragment) != "f=1" {
				t.Fatalf("editing the %s of row %d turned %q into %q", field, i, u.Text, edited.Text)
			}
			p := slices.Collect(edited.Params(edited.Query))[i]
			changed, kept, wasKept := p.Name, p.Value, params[i].Value
			if field == "value" {
				changed, kept, wasKept = p.Value, p.Name, params[i].Name
			}
			if AsShown(edited.Read(changed, charset.UTF8)) != text || edited.Of(kept) != u.Of(wasKept) {
				t.Fatalf("setting the %s of row %d to %q turned %q into %q", field, i, text, u.Text, edited.Text)
			}
		}
		if removed := Split(u.Remove(params[i])); !slices.Equal(typedParams(&removed), slices.Delete(slices.Clone(before), i, i+1)) {
			t.Fatalf("removing row %d turned %q into %q", i, u.Text, removed.Text)
		}
		if added := Split(u.Add(u.Query)); !slices.Equal(typedParams(&added), append(before, "=")) {
			t.Fatalf("adding a row turned %q into %q", u.Text, added.Text)
		}
	})
}

func TestUntouchedBytesOfAValueStay(t *testing.T) {
	u := Split("?q=%7e+caf%E9%0D%0Aend")
	p := slices.Collect(u.Params(u.Query))[0]
	if got := u.SetValue(p, "~ caf\uFFFD\nnew end", charset.UTF8); got != "?q=%7e+caf%E9%0D%0Anew%20end" {
		t.Errorf("got %q", got)
	}
}
