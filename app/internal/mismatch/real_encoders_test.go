//go:build encoders

package mismatch

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
)

// Each program reads S from the environment, and prints one line for each expression.
var programs = map[string]struct {
	file, before, line, after string
	command                   []string
}{
	"JavaScript": {"main.js", "const s = process.env.S;", "console.log(%s);", "", []string{"node"}},
	"Python":     {"main.py", "import os, urllib.parse\ns = os.environ['S']", "print(%s)", "", []string{"python3"}},
	"PHP":        {"main.php", "<?php $s = getenv('S');", `echo %s, "\n";`, "", []string{"php"}},
	"Go": {"main.go", `package main; import ("fmt"; "net/url"; "os"; "strings"); func main() { s := os.Getenv("S")`,
		"fmt.Println(%s)", "}", []string{"go", "run"}},
	"Java": {"Main.java", `import java.net.URLEncoder; import static java.nio.charset.StandardCharsets.UTF_8;
		class Main { public static void main(String[] args) { String s = System.getenv("S");`, "System.out.println(%s);", "}}", []string{"java"}},
	// Without the property, the SDK would download a native compiler.
	".NET": {"main.cs", "#:property PublishAot=false\nusing System.Web;\n" + `var s = Environment.GetEnvironmentVariable("S")!;`,
		"Console.WriteLine(%s);", "", []string{"dotnet", "run"}},
}

func TestRealEncoders(t *testing.T) {
	sample := "\t\né€घ🙂"
	for c := ' '; c <= 0x7F; c++ {
		sample += string(c)
	}
	for language, program := range programs {
		t.Run(language, func(t *testing.T) {
			if _, err := exec.LookPath("dotnet"); err != nil && language == ".NET" {
				t.Skip("skipped: the .NET SDK, which Debian does not package, is not on PATH")
			}
			source := []string{program.before}
			var want []string
			add := func(call, output string) {
				source, want = append(source, fmt.Sprintf(program.line, call)), append(want, output)
			}
			for _, e := range Encoders {
				if e.ID == "js-URLSearchParams" && language == e.Language {
					add(e.Call+".toString()", "k="+e.Encode(sample))
				} else if language == e.Language {
					add(e.Call, e.Encode(sample))
				}
			}
			for mode, call := range calls[language] {
				add(call, percent.ModeNamed(mode).Encode(sample, charset.UTF8))
			}
			file := filepath.Join(t.TempDir(), program.file)
			if err := os.WriteFile(file, []byte(strings.Join(append(source, program.after), "\n")), 0o644); err != nil {
				t.Fatal(err)
			}
			command := exec.Command(program.command[0], append(program.command[1:], file)...)
			command.Env = append(os.Environ(), "S="+sample, "LC_ALL=C.UTF-8", "DOTNET_NOLOGO=1", "DOTNET_CLI_TELEMETRY_OPTOUT=1")
			out, err := command.CombinedOutput()
			if got := strings.Fields(string(out)); err != nil || !slices.Equal(got, want) {
				t.Errorf("%v\n%s\nprints\n%s\nwant\n%s", err, strings.Join(source, "\n"), out, strings.Join(want, "\n"))
			}
		})
	}
}
