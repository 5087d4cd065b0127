package web

import (
	"bytes"
	"errors"
	"os"
	"path"
	"path/filepath"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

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
	if err := replaceGoApp(stage); err != nil {
		return nil, err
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
	return joinDataSegments(module)
}

// The imports that only go-app's server, router and stored state use, by file.
// Their initialisers alone would add a fifth to the download.
var unusedImports = map[string][]string{
	"http.go": {"net/http", "crypto/sha1"}, "resource.go": {"net/http"}, "route.go": {"regexp"},
	"context.go": {"github.com/google/uuid"}, "state.go": {"github.com/google/uuid"},
}

const withoutCrypto = `package app

func encrypt(string, []byte) ([]byte, error) { panic("encryption is left out of this build") }
func decrypt(string, []byte) ([]byte, error) { panic("encryption is left out of this build") }
`

// replaceGoApp gives the staged module a go-app that imports stand-ins for those.
func replaceGoApp(stage string) error {
	const folder = "./go-app" // the wasm records this path, so it is relative and fixed
	slim := filepath.Join(stage, folder)
	if err := copyModule(goApp, slim, "pkg/app", "pkg/errors"); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(stage, "web/internal/standin"), filepath.Join(slim, "pkg/standin")); err != nil {
		return err
	}
	for name, imports := range unusedImports {
		file := filepath.Join(slim, "pkg/app", name)
		source, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		for _, unused := range imports {
			source = bytes.Replace(source, []byte(`"`+unused+`"`), []byte(`"`+goApp+"/pkg/standin/"+path.Base(unused)+`"`), 1)
		}
		if err := os.WriteFile(file, source, 0o644); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(slim, "pkg/app/crypto.go"), []byte(withoutCrypto), 0o644); err != nil {
		return err
	}
	_, err := goCommand("-C", stage, "mod", "edit", "-replace", goApp+"="+folder)
	return err
}

// copyModule copies a module's go.mod, go.sum and some of its folders.
func copyModule(module, target string, folders ...string) error {
	source, err := goCommand("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return err
	}
	for _, folder := range folders {
		err = errors.Join(err, os.CopyFS(filepath.Join(target, folder), os.DirFS(filepath.Join(source, folder))))
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, readErr := os.ReadFile(filepath.Join(source, name))
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(target, name), content, 0o644))
	}
	return err
}
