// Package suites is for tests: it reads the public conformance data, which is
// kept outside the repository, and seeds property tests.
package suites

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the path of a file or folder of the suites. Where they are
// absent it skips the test, or fails it if REQUIRE_SUITES is set.
func Path(t testing.TB, name string) string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(source), "../../../../shared/suites", name)
	if _, err := os.Stat(path); err != nil {
		if os.Getenv("REQUIRE_SUITES") != "" {
			t.Fatalf("the conformance suites are required: %v", err)
		}
		t.Skipf("skipped: ../shared/suites/%s is absent", name)
	}
	return path
}

// Load reads a JSON array of cases, leaving out the bare strings that are comments.
func Load[Case any](t testing.TB, name string) []Case {
	t.Helper()
	var items []json.RawMessage
	ReadJSON(t, Path(t, name), &items)
	var cases []Case
	for _, item := range items {
		if item[0] == '"' {
			continue
		}
		var c Case
		if err := json.Unmarshal(item, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

// Read returns a file's text.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// ReadJSON parses a file into value.
func ReadJSON(t testing.TB, path string, value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(Read(t, path)), value); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
}
