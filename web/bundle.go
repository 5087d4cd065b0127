package web

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle joins a script with what it imports, and minifies it.
func bundle(entry string, define map[string]string) (string, error) {
	return output(api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: api.FormatIIFE, Engines: engines(),
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Charset: api.CharsetUTF8,
		Define: define, Plugins: []api.Plugin{{Name: "sources", Setup: loadFromSources}},
	}))
}

// oldBrowserScript minifies a script that must parse anywhere.
func oldBrowserScript(entry string) (string, error) {
	return output(api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Target: api.ES5, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Plugins: []api.Plugin{{Name: "sources", Setup: loadFromSources}},
	}))
}

func loadFromSources(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Base(args.Path), Namespace: "sources"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: ".*"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		if args.Path == "go:runtime" {
			source, err := goRuntime()
			return api.OnLoadResult{Contents: &source}, err
		}
		source, err := sources.ReadFile("js/" + args.Path)
		return api.OnLoadResult{Contents: new(string(source))}, err
	})
}

// goRuntime is the toolchain's own wasm_exec.js, unchanged, inside a function
// whose parameters stand in for the globals that it uses.
func goRuntime() (string, error) {
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return "", err
	}
	source, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return "export default function (globalThis, TextDecoder, fs) {\n" + string(source) + "\n}", err
}

func stylesheet() (string, error) {
	var all strings.Builder
	for _, name := range []string{"base", "tool", "panel", "list", "build", "widget", "states", "guide"} {
		source, err := sources.ReadFile("css/" + name + ".css")
		if err != nil {
			return "", err
		}
		all.Write(source)
	}
	return output(api.Build(api.BuildOptions{
		Stdin: &api.StdinOptions{Contents: all.String(), Loader: api.LoaderCSS}, Engines: engines(),
		MinifyWhitespace: true, Charset: api.CharsetUTF8,
	}))
}

func output(result api.BuildResult) (string, error) {
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return "", fmt.Errorf("%s", strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}
