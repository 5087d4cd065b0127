package web

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// goCommand runs the go tool for js/wasm, and returns what it prints.
func goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var problems bytes.Buffer
	command.Stderr = &problems
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &problems)
	}
	return strings.TrimSpace(string(out)), nil
}

// Inlining makes the wasm compress worse, so only the hot packages keep it.
var inlinedPackages = []string{
	"encoding/binary", "unicode/utf8", "pratishat/app/internal/percent", "pratishat/app/internal/wtf8",
}

func compileWasm() ([]byte, error) {
	folder, err := os.MkdirTemp("", "pratishat")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "app.wasm")
	args := []string{"build", "-o", file, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	for _, pattern := range inlinedPackages {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goCommand(append(args, "pratishat/wasm")...); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// licences gathers the notices of Go and of every module in the wasm.
func licences() (string, error) {
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return "", err
	}
	list, err := goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "pratishat/wasm")
	if err != nil {
		return "", err
	}
	modules := slices.Compact(slices.Sorted(strings.FieldsFuncSeq(list, func(r rune) bool { return r == '\n' })))
	notices := "Pratishat is compiled with the following software.\n"
	for _, module := range append([]string{"Go, its standard library and wasm_exec.js\t" + root}, modules...) {
		name, folder, _ := strings.Cut(module, "\t")
		text, err := os.ReadFile(filepath.Join(folder, "LICENSE"))
		if err != nil && folder == root {
			// Some distributions move Go's licence. The x/ modules have the same one.
			name, text, err = name+": see golang.org/x/text below", nil, nil
		}
		if err != nil {
			return "", err
		}
		notices += "\n==== " + name + " ====\n\n" + string(text)
	}
	return notices, nil
}
