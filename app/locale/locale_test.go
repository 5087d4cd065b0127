package locale

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestEveryStringIsTranslated(t *testing.T) {
	placeholders := func(s string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(s, -1))))
	}
	for key, strs := range catalog() {
		english, hindi := strs["en"], strs["hi"]
		isTerm := len(strings.Fields(english)) <= 3 && hindi == english // such as "AWS SigV4"
		switch {
		case len(strs) != len(Languages) || english == "" || hindi == "":
			t.Errorf("%s lacks a language: %q", key, strs)
		case !isTerm && !strings.ContainsFunc(hindi, func(r rune) bool { return unicode.Is(unicode.Devanagari, r) }):
			t.Errorf("%s has no Hindi: %q", key, hindi)
		case !slices.Equal(placeholders(english), placeholders(hindi)):
			t.Errorf("%s has different arguments in its languages: %q", key, strs)
		}
	}
}

func TestNoKeyIsInTwoFiles(t *testing.T) {
	names, _ := fs.Glob(files, "*.json")
	total := 0
	for _, name := range names {
		var part map[string]any
		data, _ := files.ReadFile(name)
		if err := json.Unmarshal(data, &part); err != nil {
			t.Fatal(err)
		}
		total += len(part)
	}
	if total != len(catalog()) {
		t.Errorf("the files have %d keys, of which %d differ", total, len(catalog()))
	}
}

// A literal is a key if it starts as keys do. Each finding needs a title too.
func TestEveryKeyInTheSourceExists(t *testing.T) {
	families := map[string]bool{}
	for key := range catalog() {
		family, _, _ := strings.Cut(key, ".")
		families[family] = true
	}
	literal, flagged := regexp.MustCompile(`"([a-z0-9-]+)(\.[a-zA-Z0-9.-]*[a-zA-Z0-9])"`), regexp.MustCompile(`flag\w*\("([a-z0-9-]+)"`)
	said := regexp.MustCompile(`say\("([a-z0-9-]+)"`)
	count := 0
	check := func(path, key string) {
		if count++; catalog()[key] == nil {
			t.Errorf("%s: no string for %s", path, key)
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || strings.Contains(path, "/.tools/") || strings.Contains(path, "/dist/") || strings.HasSuffix(path, "_test.go") ||
			!strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, ".html") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range literal.FindAllStringSubmatch(string(source), -1) {
			if families[match[1]] && !slices.Contains([]string{".html", ".js"}, match[2]) {
				check(path, match[1]+match[2])
			}
		}
		for _, match := range flagged.FindAllStringSubmatch(string(source), -1) {
			check(path, "title."+match[1])
		}
		for _, match := range said.FindAllStringSubmatch(string(source), -1) {
			check(path, match[1])
		}
		return err
	})
	if err != nil || count < 300 {
		t.Errorf("checked %d keys: %v", count, err)
	}
}

func TestArgumentsAreNotReadAsTemplates(t *testing.T) {
	if got := Text("en", "fix.charset", "{1}", "x"); got != "Read as {1}: x" {
		t.Errorf("got %q", got)
	}
}

func TestExcerptIsShortAndCannotReverseText(t *testing.T) {
	if got := Excerpt("a\u202Eb\n" + strings.Repeat("घ", 60)); got != "a‹U+202E›b‹U+000A›"+strings.Repeat("घ", 44)+"…" {
		t.Errorf("got %q", got)
	}
}
