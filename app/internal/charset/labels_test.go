package charset

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"pratishat/app/internal/suites"
)

func TestLabelsAreThoseOfHTMLIndex(t *testing.T) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "golang.org/x/text/encoding/htmlindex").Output()
	if err != nil {
		t.Fatal(err)
	}
	count := 0 // the package does not export its labels
	for _, match := range regexp.MustCompile(`"(.+)": +\w+,`).FindAllStringSubmatch(suites.Read(t, strings.TrimSpace(string(folder))+"/tables.go"), -1) {
		tables, _ := htmlindex.Get(match[1])
		name, _ := htmlindex.Name(tables)
		got, found := Lookup(" " + strings.ToUpper(match[1]))
		if found != (name != "replacement") || found && got.Name() != name {
			t.Errorf("%s is %s, want %s", match[1], got.Name(), name)
		}
		if found {
			count++
		}
	}
	if count != len(byLabel) {
		t.Errorf("%d labels, want %d", len(byLabel), count)
	}
}
