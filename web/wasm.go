package web

import (
	"os"
	"path/filepath"
)

// Inlining makes the wasm compress worse, so only the hot packages keep it.
var inlinedPackages = []string{
	"encoding/binary", "unicode/utf8", "pratishat/app/internal/percent", "pratishat/app/internal/wtf8",
}

// compileWasm builds in a temporary copy of the module, so that two builds can
// run at once and the checkout stays as it is.
func compileWasm() ([]byte, error) {
	stage, err := os.MkdirTemp("", "pratishat")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	if err := copyModule("pratishat", stage, "app", "wasm", "web/internal"); err != nil {
		return nil, err
	}
	for _, replace := range []func(stage string) error{replaceGoApp, replaceBitset, replaceSHA256} {
		if err := replace(stage); err != nil {
			return nil, err
		}
	}
	args := []string{"-C", stage, "build", "-o", "app.wasm", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	for _, pattern := range inlinedPackages {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goCommand(append(args, "./wasm")...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(filepath.Join(stage, "app.wasm"))
	if err != nil {
		return nil, err
	}
	return joinDataSegments(module, dropLineTables)
}
