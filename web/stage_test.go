package web

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSubstitutionNeedsExactlyOneMatch(t *testing.T) {
	file := filepath.Join(t.TempDir(), "source.go")
	if err := os.WriteFile(file, []byte("once twice twice"), 0o644); err != nil {
		t.Fatal(err)
	}
	for old, isAccepted := range map[string]bool{"never": false, "once": true, "twice": false} {
		if err := replaceText(file, old, "new"); (err == nil) != isAccepted {
			t.Errorf("replacing %q gives %v", old, err)
		}
	}
	if got, _ := os.ReadFile(file); string(got) != "new twice twice" {
		t.Errorf("the file has %q", got)
	}
}
