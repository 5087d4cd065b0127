package web

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// copyModule copies a module's go.mod, go.sum and some of its folders.
func copyModule(module, target string, folders ...string) error {
	source, err := goCommand("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return err
	}
	for _, folder := range folders {
		err = errors.Join(err, os.CopyFS(filepath.Join(target, folder), os.DirFS(filepath.Join(source, folder))))
	}
	return errors.Join(err, copyFiles(source, target, "go.mod", "go.sum"))
}

func copyFiles(source, target string, names ...string) error {
	err := os.MkdirAll(target, 0o755)
	for _, name := range names {
		content, readErr := os.ReadFile(filepath.Join(source, name))
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(target, name), content, 0o644))
	}
	return err
}

// useCopy makes the staged module take a dependency from one of its folders.
// The wasm records that path, so it is relative and fixed.
func useCopy(stage, module, folder string) error {
	_, err := goCommand("-C", stage, "mod", "edit", "-replace", module+"=./"+folder)
	return err
}

func replaceImport(file, old, replacement string) error {
	return replaceText(file, strconv.Quote(old), strconv.Quote(replacement))
}

// replaceText fails unless the file has old just once, as may happen after an upgrade.
func replaceText(file, old, replacement string) error {
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if count := bytes.Count(source, []byte(old)); count != 1 {
		return fmt.Errorf("%s has %s %d times, and the build expects it once", file, old, count)
	}
	return os.WriteFile(file, bytes.Replace(source, []byte(old), []byte(replacement), 1), 0o644)
}
