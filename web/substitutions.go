package web

import (
	"errors"
	"os"
	"path"
	"path/filepath"
)

const (
	goApp  = "github.com/maxence-charriere/go-app/v10"
	bitset = "github.com/bits-and-blooms/bitset"
)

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

// The lines of go-app's engine that connect its router, stored state, actions and
// window events. Components that use those would panic; Pratishat's only draw.
var unusedWiring = []string{
	`navigate:              e.Navigate,`,
	`page:                  e.page,`,
	`handleAction:          e.actions.Handle,`,
	`postAction:            e.actions.Post,`,
	`observeState:          e.states.Observe,`,
	`getState:              e.states.Get,`,
	`setState:              e.states.Set,`,
	`delState:              e.states.Delete,`,
	`engine.initBrowser()`,
}

// replaceGoApp gives the staged module a go-app without all that.
func replaceGoApp(stage string) error {
	slim := filepath.Join(stage, "go-app")
	if err := copyModule(goApp, slim, "pkg/app", "pkg/errors"); err != nil {
		return err
	}
	err := os.CopyFS(filepath.Join(slim, "pkg/standin"), os.DirFS(filepath.Join(stage, "web/internal/standin")))
	for name, imports := range unusedImports {
		for _, unused := range imports {
			err = errors.Join(err, replaceImport(filepath.Join(slim, "pkg/app", name), unused, goApp+"/pkg/standin/"+path.Base(unused)))
		}
	}
	for _, line := range unusedWiring {
		err = errors.Join(err, replaceText(filepath.Join(slim, "pkg/app/engine.go"), line, ""))
	}
	return errors.Join(err,
		os.WriteFile(filepath.Join(slim, "pkg/app/crypto.go"), []byte(withoutCrypto), 0o644),
		replaceText(filepath.Join(slim, "pkg/app/testing.go"), `origin, _ := url.Parse("/")`, `origin := &url.URL{Path: "/"}`),
		useCopy(stage, goApp, "go-app"))
}

// replaceBitset renames the methods that serialise whatwg-url's sets of characters.
// None is called, but the linker keeps any that an interface in use could reach.
func replaceBitset(stage string) error {
	slim := filepath.Join(stage, "bitset")
	err := copyModule(bitset, slim, ".")
	for _, method := range []string{"MarshalJSON", "UnmarshalJSON", "MarshalBinary", "UnmarshalBinary"} {
		err = errors.Join(err, replaceText(filepath.Join(slim, "bitset.go"), "BitSet) "+method+"(", "BitSet) unused"+method+"("))
	}
	return errors.Join(err, useCopy(stage, bitset, "bitset"))
}

const sum256 = `package sha256

func Sum256(data []byte) [size]byte {
	digest := New()
	digest.Write(data)
	return digest.checkSum()
}
`

// replaceSHA256 takes the toolchain's own SHA-256 out of its FIPS 140 module,
// whose self-tests bring AES, SHA-3, SHA-512 and a random generator.
func replaceSHA256(stage string) error {
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	slim := filepath.Join(stage, "sha256")
	return errors.Join(
		copyFiles(filepath.Join(root, "src/crypto/internal/fips140/sha256"), slim, "sha256.go", "sha256block.go", "sha256block_noasm.go"),
		copyFiles(filepath.Join(root, "src/internal/byteorder"), filepath.Join(slim, "byteorder"), "byteorder.go"),
		copyFiles(filepath.Join(stage, "web/internal/standin/fips140"), filepath.Join(slim, "fips140"), "fips140.go"),
		os.WriteFile(filepath.Join(slim, "sum.go"), []byte(sum256), 0o644),
		replaceImport(filepath.Join(slim, "sha256.go"), "crypto/internal/fips140", "pratishat/sha256/fips140"),
		replaceImport(filepath.Join(slim, "sha256.go"), "crypto/internal/fips140deps/byteorder", "pratishat/sha256/byteorder"),
		replaceImport(filepath.Join(stage, "app/internal/signing/sigv4.go"), "crypto/sha256", "pratishat/sha256"))
}
