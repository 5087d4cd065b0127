package code

import (
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A runner wraps many snippets into one program, which prints each link in hex on a line.
type runner struct {
	name         string
	snippet      func(Lines) string
	importPrefix string
	file         string
	command      []string

	// head goes before the imports. Each takes a snippet's number and its statements.
	head, opening, each, closing string

	// callEach, if set, is a line for each snippet, between closing and end.
	callEach, end string
}

// runners grows to all six under the build tag encoders.
var runners = []runner{
	{
		name: "JavaScript", snippet: func(l Lines) string { return l.JS }, file: "main.mjs", command: []string{"node"},
		each: "{ // %d\n%s\nconsole.log(Buffer.from(link).toString('hex'));\n}\n",
	},
	{
		name: "Go", snippet: func(l Lines) string { return l.Go }, importPrefix: "import ", file: "main.go", command: []string{"go", "run"},
		head: "package main\nimport printer \"fmt\"\n", each: "func case%d() {\n%s\nprinter.Printf(\"%%x\\n\", link)\n}\n",
		closing: "func main() {\n", callEach: "case%d()\n", end: "}\n",
	},
}

func (r runner) cutImports(snippet string) (imports []string, statements string) {
	for r.importPrefix != "" && strings.HasPrefix(snippet, r.importPrefix) {
		var line string
		line, snippet, _ = strings.Cut(snippet, "\n")
		imports = append(imports, line+"\n")
	}
	return imports, snippet
}

func (r runner) program(all []Lines) string {
	var imports []string
	var bodies, calls strings.Builder
	for i, lines := range all {
		own, statements := r.cutImports(r.snippet(lines))
		imports = append(imports, own...)
		fmt.Fprintf(&bodies, r.each, i, statements)
		if r.callEach != "" {
			fmt.Fprintf(&calls, r.callEach, i)
		}
	}
	slices.Sort(imports)
	return r.head + strings.Join(slices.Compact(imports), "") + r.opening + bodies.String() + r.closing + calls.String() + r.end
}

// links runs the snippets and returns what each left in link.
func (r runner) links(t *testing.T, all []Lines) []string {
	links := runFile(t, r.command, r.file, r.program(all), len(all))
	for i, line := range links {
		link, err := hex.DecodeString(line)
		if err != nil {
			t.Fatalf("%s printed %q", r.snippet(all[i]), line)
		}
		links[i] = string(link)
	}
	return links
}

func runFile(t *testing.T, command []string, name, source string, wantLines int) []string {
	t.Helper()
	require(t, command[0])
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	process := exec.Command(command[0], append(slices.Clone(command[1:]), name)...)
	process.Dir = dir
	process.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "DOTNET_NOLOGO=1", "DOTNET_CLI_TELEMETRY_OPTOUT=1")
	var complaints strings.Builder
	process.Stderr = &complaints
	out, err := process.Output()
	lines := strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	if err != nil || complaints.Len() > 0 || len(lines) != wantLines {
		t.Fatalf("%s: %v, %d lines of %d\n%.2000s\n%.2000s", command[0], err, len(lines), wantLines, complaints.String(), out)
	}
	return lines
}

// needsEveryProgram is set under the build tag encoders.
var needsEveryProgram bool

func require(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err == nil {
		return
	}
	// Debian does not package the .NET SDK.
	if os.Getenv("REQUIRE_SUITES") != "" || needsEveryProgram && program != "dotnet" {
		t.Fatalf("%s is required, and is not on PATH", program)
	}
	t.Skipf("skipped: %s is not on PATH", program)
}

// sentByCurl runs commands for https://example.com against a loopback server,
// and returns the link that each request stood for.
func sentByCurl(t *testing.T, commands []string) []string {
	require(t, "curl")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		login := ""
		if user, password, ok := r.BasicAuth(); ok {
			login = escape(user) + ":" + escape(password) + "@"
		}
		if r.Method == http.MethodGet {
			io.WriteString(w, "https://"+login+"example.com"+r.RequestURI+"\n")
		}
	}))
	defer server.Close()

	// Whatever address a command has, --connect-to keeps it on this server.
	script := `curl() { command curl -q -sS --noproxy '*' --connect-to ::` + server.Listener.Addr().String() + " \"$@\"; }\n"
	for _, command := range commands {
		script += strings.Replace(command, "'https://", "'http://", 1) + "\n"
	}
	return runFile(t, []string{"sh"}, "send.sh", script, len(commands))
}
