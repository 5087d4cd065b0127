package engine

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pratishat/app/internal/shell"
	"pratishat/app/internal/signing"
)

const amzDate = "X-Amz-Date: 20260105T100000Z"

// signedWith writes the options that sign those headers in place of SIGN.
func signedWith(command, headers string) string {
	return strings.Replace(command, "SIGN", `-H "`+amzDate+`" -H "`+authorization("execute-api", headers)+`"`, 1)
}

type arrival struct {
	*http.Request
	body []byte
}

// realCurl runs commands in bash against a server of its own, which BASE and HOST stand for.
type realCurl struct {
	dir, host string
	arrivals  chan arrival
}

func newRealCurl(t *testing.T) realCurl {
	for _, program := range []string{"bash", "curl"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	c := realCurl{dir: t.TempDir(), arrivals: make(chan arrival, 8)}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Header.Set("Host", r.Host)
		c.arrivals <- arrival{r, body}
	}))
	t.Cleanup(server.Close)
	c.host = server.Listener.Addr().String()
	for _, name := range []string{"tea.txt", "my (é)+.txt"} {
		if err := os.WriteFile(filepath.Join(c.dir, name), []byte("tea"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func isCurl788() bool {
	version, _ := exec.Command("curl", "--version").Output()
	return strings.HasPrefix(string(version), "curl 7.88.")
}

func (c realCurl) aimed(command string) string {
	return strings.NewReplacer("BASE", "http://"+c.host, "HOST", c.host).Replace(command)
}

// run returns the first request that arrived, and what curl wrote to stderr.
func (c realCurl) run(t *testing.T, command string) (first arrival, stderr string) {
	var notes strings.Builder
	bash := exec.Command("bash", "-c", command)
	bash.Dir, bash.Stderr = c.dir, &notes
	bash.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + c.dir, "NOTE=7"}
	if err := bash.Run(); err != nil || len(c.arrivals) == 0 {
		t.Fatalf("%s\nsent nothing: %v %s", command, err, &notes)
	}
	first = <-c.arrivals
	for len(c.arrivals) > 0 {
		<-c.arrivals
	}
	return first, notes.String()
}

func TestCurlCommandIsReadAsRealCurlSendsIt(t *testing.T) {
	curl := newRealCurl(t)
	const unsignedBody = ` -H 'X-Amz-Content-Sha256: UNSIGNED-PAYLOAD'`
	commands := []string{
		`curl SIGN BASE`,
		`curl SIGN -T ./tea.txt BASE/dir/` + unsignedBody,
		`curl SIGN --url 'BASE/a\[0\]?f\[x\]=\{1\}&ids[]=2&ip=[::1]'`,
		`curl SIGN -g 'BASE/a[1-2]?q={a,b}&r=\[x'`,
		`curl SIGN -g --no-globoff 'BASE/?r=\[x'`,
		`curl SIGN 'BASE/a?a=1' --url-query 'q=b c/é*' --url-query '+r=%2f' --url-query =z`,
		`curl SIGN 'BASE/a?a=1' --url-query dropped=1 -G -d b=2 --data-urlencode 'c=d e'`,
		`curl SIGN 'BASE/a?a=1#top' -IG -d b=2`,
		`curl SIGN -G -d 'a=1#b' BASE`,
		`curl SIGN -T 'my (é)+.txt' 'BASE/name?x=/'` + unsignedBody,
		`curl SIGN -T - BASE/dir/ < 'my (é)+.txt'` + unsignedBody,
		`curl SIGN 'BASE/../a//b/../c/./d/..?x=/../'`,
		`curl SIGN --path-as-is BASE/a/../b/.`,
		`curl SIGN BASE --json '{"a":' --json '1}'`,
		`curl SIGN BASE -d a --json b -d c --data-urlencode 'x=/ é' --data-raw @z`,
		`curl SIGN BASE -G --json '{}'`,
		`curl SIGN BASE -d ''`,
		`curl SIGN BASE -d tea -H 'Transfer-Encoding: chunked'`,
		`curl SIGN BASE/a && curl -X DELETE BASE/b`,
		`curl SIGN BASE/a; curl -d "it's" BASE/b`,
		`curl SIGN BASE/a|cat -n`,
		"curl SIGN BASE/a\n\ncurl -X DELETE BASE/b",
		"curl SIGN BASE/a & wait",
		"curl SIGN BASE/a # isn't -X PUT",
		"curl SIGN 2>&1 >out BASE/a &>>log -X PUT",
		"curl SIGN BASE -d @- " + unsignedBody + " -H 'Content-Length: 6' <<END\n-X PUT\nEND",
		`curl SIGN --retry-max-time 5 -y 30 --no-keepalive -sSLN HOST/a`,
		`curl SIGN -XPATCH -- http:/HOST/a`,
		`curl SIGN BASE/x --request-target '/a/../b?c=1' --url-query z=1`,
		`curl SIGN BASE -H 'Accept:' -H 'Content-Type:' -H 'X-Empty;' -H 'X-Two: a' -H 'x-two:  b  c' -d a`,
		`curl SIGN BASE -H 'Host: A.example' -H 'Host: b.example'`,
		`curl SIGN BASE -A a -A b -e 'https://r.example/;auto' -b a=1 -r 5`,
		`curl SIGN BASE -A a -H 'User-Agent: b' -b a=1 -H 'Cookie: c=3' -u asha:pw`,
		`curl SIGN BASE -m "$NOTE" -d '$NOTE' -d "\$NOTE 5$"`,
		`curl 'BASE/?QUERY' -u asha:pw`,
		`curl 'http://a%41:pw@HOST/?QUERY'`,
		`curl 'BASE/?QUERY' --oauth2-bearer token`,
	}
	if isCurl788() { // 8.23 writes these escapes in upper case, and adds no file name before a query
		commands = append(commands,
			`curl SIGN -T './my (é)+.txt' 'BASE/dir/?x=1'`+unsignedBody,
			`curl SIGN -T 'my (é)+.txt' BASE`+unsignedBody,
			`curl SIGN -T 'my (é)+.txt' BASE/a%2Fb/.`+unsignedBody,
			`curl SIGN 'BASE/घर/%C3%a9?नाम=é'`,
		)
	}
	for _, command := range commands {
		commandSigning := func(headers string) string {
			query := "X-Amz-Credential=A/1/r/es/aws4_request&X-Amz-Date=20260105T100000Z&X-Amz-SignedHeaders=" + headers
			return strings.Replace(signedWith(curl.aimed(command), headers), "QUERY", query, 1)
		}
		// A first run shows which headers arrive; the second signs all that can be known.
		got, _ := curl.run(t, commandSigning("host"))
		names := knowableHeaders(got, strings.Contains(command, "QUERY"))
		command := commandSigning(strings.Join(names, ";"))
		got, _ = curl.run(t, command)

		read, err := signing.Parse(command)
		if err != nil {
			t.Errorf("%s\nis refused: %v", command, err)
			continue
		}
		path, query, _ := strings.Cut(got.RequestURI, "?")
		// curl's versions differ in the case of the escapes that they add to a query.
		if read.Method != got.Method || read.Path != path || !strings.EqualFold(read.Query, query) {
			t.Errorf("%s\nis read as %s %s?%s\nbut sends  %s %s", command, read.Method, read.Path, read.Query, got.Method, got.RequestURI)
		}
		want := ""
		for _, name := range names {
			want += name + ":" + strings.Join(strings.Fields(strings.Join(got.Header.Values(name), ",")), " ") + "\n"
		}
		payload := got.Header.Get("X-Amz-Content-Sha256")
		if payload == "" {
			payload = fmt.Sprintf("%x", sha256.Sum256(got.body))
		}
		want += "\n" + strings.Join(names, ";") + "\n" + payload
		if result := Run(Request{Op: "sign", Input: Text(command)}); !strings.HasSuffix(string(result.Output), want) {
			t.Errorf("%s\ngives %q %v\nwant  %q", command, result.Output, result.Error, want)
		}
	}
}

func knowableHeaders(got arrival, isPresigned bool) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(got.Header)) {
		isCurlsOwn := name == "Expect" || strings.HasPrefix(got.Header.Get(name), "curl/")
		isOfFile := name == "Content-Length" && got.Method == "PUT"
		if !isCurlsOwn && !isOfFile && (name != "Authorization" || isPresigned) {
			names = append(names, strings.ToLower(name))
		}
	}
	return names
}

// curl signs the request itself here, and its notes are pasted as they come.
func TestOutputOfCurlVerboseIsRead(t *testing.T) {
	curl := newRealCurl(t)
	command := curl.aimed(`curl -v --aws-sigv4 aws:amz:ap-south-1:es -u DEMO:demo 'BASE/a?b=1'`)
	got, notes := curl.run(t, command)
	want := "GET\n/a\nb=1\nhost:" + curl.host + "\nx-amz-date:" + got.Header.Get("X-Amz-Date") + "\n"
	for _, paste := range []string{notes, "$ " + command + "\n" + notes, notes[strings.Index(notes, "> GET"):]} {
		if result := Run(Request{Op: "sign", Input: Text(paste)}); !strings.HasPrefix(string(result.Output), want) {
			t.Errorf("%s\ngives %q %v", paste, result.Output, result.Error)
		}
	}

	_, notes = curl.run(t, command+" -s -d tea")
	if err := Run(Request{Op: "sign", Input: Text(notes)}).Error; err == nil || !strings.Contains(err.Message, "does not print") {
		t.Errorf("without its body: %v", err)
	}
	withBody := strings.Replace(notes, "> \r\n", "> \r\ntea\n", 1)
	if result := Run(Request{Op: "sign", Input: Text(withBody)}); !strings.HasSuffix(string(result.Output), fmt.Sprintf("%x", sha256.Sum256([]byte("tea")))) {
		t.Errorf("%s\ngives %q %v", withBody, result.Output, result.Error)
	}
}

func TestEveryOptionOfRealCurlIsKnown(t *testing.T) {
	help, err := exec.Command("curl", "--help", "all").Output()
	if err != nil {
		t.Skip(err)
	}
	count, mustKnowAll := 0, isCurl788() // a later curl may have more, which are refused
	for line := range strings.Lines(string(help)) {
		fields := strings.Fields(strings.Replace(line, ",", "", 1))
		end := slices.IndexFunc(fields, func(f string) bool { return !strings.HasPrefix(f, "-") })
		for _, name := range fields[:max(end, 0)] {
			option := slices.Collect(shell.CurlOptions(slices.Values([]shell.Word{{Text: name}, {Text: "x"}})))[0]
			takesValue := strings.ContainsAny(fields[end][:1], "<[")
			if isRight := option.IsKnown() && takesValue == (option.Value == "x"); !isRight && (option.IsKnown() || mustKnowAll) {
				t.Errorf("%s is read as %+v", name, option)
			}
			count++
		}
	}
	if count < 200 {
		t.Errorf("only %d options were found", count)
	}
}

func TestPastedFormsOfOneCommandAgree(t *testing.T) {
	const body = `{"a":"b\"&c"}`
	sign := func(command string) Result {
		return Run(Request{Op: "sign", Input: Text(signedWith(command, "host;x-amz-date"))})
	}
	want := sign(`curl -g 'https://a.example/a?f[x]=a%20b&c=1' SIGN -d '` + body + `'`)
	bashURL, bashBody := `'https://a.example/a?f\[x\]=a%20b&c=1'`, `-d '`+body+`'`
	cmdURL, cmdBody := `https://a.example/a?f^\[x^\]=a^%^20b^&c=1`, `^{^\^"a^\^":^\^"b^\^\^\^"^&c^\^"^}`
	for _, command := range []string{
		`curl --url ^"` + cmdURL + "^\" ^\r\n  SIGN ^\r\n  --data-raw ^\"" + cmdBody + `^"`,
		`curl "` + cmdURL + "\" ^\n  SIGN ^\n  --data-raw \"" + cmdBody + `" ^` + "\n  --compressed",
		`curl "` + cmdURL + `" SIGN --data-raw "` + cmdBody + `" &` + "\ncurl https://b.example/",
		`C:\Users\asha>curl.exe -g "https://a.example/a?f[x]=a%20b&c=1" SIGN -d "{\"a\":\"b\\\"&c\"}"`,
		"curl\n  " + bashURL + "\n  SIGN\n\n  " + bashBody + "\necho -d done",
		"curl " + bashURL + ` \ SIGN \ ` + "\n" + bashBody,
		"asha@box:~$ sudo /usr/bin/curl " + bashURL + " \\\n> SIGN \\\n> " + bashBody,
		"curl " + bashURL + ` SIGN -H "X-Trace: $ID" -o "$(date).json" ` + bashBody,
		"curl " + bashURL + ` -H '` + amzDate + `' -H "` + strings.NewReplacer("DEMO", "$KEY", "=00", "=${SIG}").Replace(authorization("es", "host;x-amz-date")) + `" ` + bashBody,
	} {
		if got := sign(command); want.Error != nil || got.Output != want.Output {
			t.Errorf("%s\ngives %q %v\nwant  %q", command, got.Output, got.Error, want.Output)
		}
	}
}

func TestCurlCommandIsNeverGuessedAt(t *testing.T) {
	for arguments, want := range map[string]string{
		`'a.example/?f[x]=1'`:                         "“[x]” as a list or a range",
		`'a.example/{a,b}'`:                           "“{a,b}” as a list",
		`a.example/?a=1&b=2`:                          "at a &",
		`a.example/?a=1;b=2`:                          "at a ;",
		`a.example/tea_(drink)`:                       "at a (",
		`https://<bucket>.a.example/`:                 "at a <",
		`'a.example/a b'`:                             "has a space",
		`a.example b.example`:                         "another for “b.example”",
		`a.example --next b.example`:                  "--next",
		`a.example --frobnicate 5`:                    "“--frobnicate”",
		`a.example -sW`:                               "“-sW”",
		`a.example --expand-data '{{a}}'`:             "“--expand-data”",
		`a.example -K more.txt`:                       "“--config more.txt”",
		`a.example -H @more.txt`:                      "“--header @more.txt”",
		`a.example --url-query q@more.txt`:            "“--url-query q@more.txt”",
		`a.example -G -d @more.txt`:                   "query would be built from “@more.txt”",
		`a.example --crlf -d a`:                       "“--crlf”",
		`a.example -I -d a`:                           "--head together with --data",
		`a.example --aws-sigv4 aws:amz -u a:b`:        "only when it runs",
		`"a.example/$KEY"`:                            "replaces “$KEY”",
		`a.example/$(date +%F)`:                       "replaces “$(…)”",
		"a.example -X `cat verb`":                     "replaces “`cat”",
		`a.example -H "Accept: ${TYPE}"`:              "replaces “${TYPE}”",
		`a.example -H "$MORE"`:                        "replaces “$MORE”",
		`a.example/ -T "$FILE"`:                       "replaces “$FILE”",
		"\"a.example/%DATE%\" ^\n -s":                 "replaces “%DATE%”",
		`a.example -d "$BODY"`:                        "build from “$BODY”",
		`a.example -d {"a":1,"b":2}`:                  `build from “{"a":1,"b":2}”`,
		`a.example -H 'Accept:'`:                      "“accept” is signed",
		`a.example -H 'Host:'`:                        "no Host",
		`'a.example/?X-Goog-Algorithm=GOOG4-RSA-SHA'`: "GOOG4 signature",
	} {
		command := signedWith("curl SIGN "+arguments, "accept;host")
		if strings.Contains(arguments, "^\n") {
			command = signedWith("curl "+arguments+" SIGN", "host")
		}
		if err := Run(Request{Op: "sign", Input: Text(command)}).Error; err == nil || !strings.Contains(err.Message, want) {
			t.Errorf("%s: %v, want %s", arguments, err, want)
		}
	}
	for header, want := range map[string]string{
		authorization("$SERVICE", "host"):               "replaces “$SERVICE”",
		`Authorization: OAuth oauth_nonce=\"$NONCE\"`:   "replaces “$NONCE”",
		"Authorization: GOOG4-HMAC-SHA256 Credential=a": "GOOG4 signature",
	} {
		if err := Run(Request{Op: "sign", Input: Text(`curl a.example -H "` + header + `"`)}).Error; err == nil || !strings.Contains(err.Message, want) {
			t.Errorf("%s: %v, want %s", header, err, want)
		}
	}
}

func TestLongRequestsAndRepliesAreReadInLinearTime(t *testing.T) {
	for _, unit := range []string{`\`, `^\`, "[", "[a", "%a", "$(", "{", "/..", " -d a", ` -H "a: $b"`, "\n", " >a", "\n> a", `\n' +` + "\n", "47 45 54 0a 2f ", " a:"} {
		long := strings.Repeat(unit, 200_000/len(unit))
		start := time.Now()
		for _, head := range []string{"curl a.example/", `curl ^"a.example/^" `, "> GET / HTTP/2\n", "Canonical String for this request should have been"} {
			signing.Parse(head + long)
			signing.Expected(head + long)
		}
		if took := time.Since(start); took > 10*time.Second {
			t.Errorf("%q took %v", unit, took)
		}
	}
}
