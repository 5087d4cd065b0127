package code

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

var bareDelimiter = regexp.MustCompile(`[/?#@:$&+,;=]|[^/?#@:$&+,;=]+`)

// meaning is what net/url reads in a link: its parts decoded, with parameters
// in order and with bare delimiters told from escaped ones.
func meaning(link string) (string, error) {
	link, fragment, _ := strings.Cut(link, "#")
	address, query, hasQuery := strings.Cut(link, "?")
	if !hasQuery && !strings.ContainsAny(link, "/:") {
		address, query = "", link
	}
	var out strings.Builder
	var faults []error
	add := func(typed string, unescape func(string) (string, error)) {
		plain, err := unescape(typed)
		faults = append(faults, err)
		fmt.Fprintf(&out, "%q", plain)
	}
	addRuns := func(part string) {
		for _, run := range bareDelimiter.FindAllString(part, -1) {
			if len(run) == 1 && strings.Contains("/?#@:$&+,;=", run) {
				out.WriteString(run)
			} else {
				add(run, url.PathUnescape)
			}
		}
	}
	unescapeParam := url.QueryUnescape
	if name, _, _ := strings.Cut(address, ":"); name == "mailto" || name == "upi" || name == "postgres" {
		unescapeParam = url.PathUnescape
	}
	addRuns(address)
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		out.WriteString(" &")
		for _, side := range strings.SplitN(pair, "=", 2) {
			add(side, unescapeParam)
		}
	}
	out.WriteString(" #")
	addRuns(fragment)
	return out.String(), errors.Join(faults...)
}

func checkLink(t *testing.T, snippet, got, want string, isExact bool) {
	t.Helper()
	gotMeaning, gotErr := meaning(got)
	wantMeaning, wantErr := meaning(want)
	_, parseErr := url.Parse(got)
	if _, err := url.Parse(want); err != nil {
		parseErr = nil
	}
	err := errors.Join(gotErr, wantErr, parseErr)
	if err != nil || gotMeaning != wantMeaning || isExact && got != want || strings.Contains(got, " ") {
		t.Errorf("%s\ngives %s\nwant  %s\n%v", snippet, got, want, err)
	}
}

func TestAwkwardLinksReadBack(t *testing.T) { checkLinks(t, awkwardLinks()) }

func TestRealLinksReadBack(t *testing.T) { checkLinks(t, realLinks(t)) }

func checkLinks(t *testing.T, cases []linkCase) {
	all := make([]Lines, len(cases))
	for i, c := range cases {
		all[i] = ForLink(c.link, charsetNamed(c.charset))
	}
	for _, r := range runners {
		t.Run(r.name, func(t *testing.T) {
			for i, got := range r.links(t, all) {
				checkLink(t, r.snippet(all[i]), got, cases[i].want(), cases[i].isExact)
			}
		})
	}
	t.Run("curl", func(t *testing.T) {
		var commands []string
		var sent []linkCase
		for i, c := range cases {
			// curl refuses a NUL in a login, and a Basic header cannot hold a colon in its user name.
			login, _, hasLogin := strings.Cut(c.link, "@example.com/")
			if strings.HasPrefix(c.link, "https://example.com/") || hasLogin && !strings.Contains(login, "%00") && !strings.Contains(login, "%3A") {
				commands, sent = append(commands, all[i].Curl), append(sent, c)
			}
		}
		for i, got := range sentByCurl(t, commands) {
			want, _, _ := strings.Cut(sent[i].want(), "#")
			checkLink(t, commands[i], got, want, sent[i].isExact)
		}
	})
}

func TestCurlGivesARelativeLinkAServer(t *testing.T) {
	wants := map[string]string{
		"/search?q=a%20b": "/search?q=a+b", "?q=1": "/?q=1", "b=1+2&a=%26": "/?b=1+2&a=%26",
		"//example.com/a%20b": "/a%20b", "a=1&sig=0123456789": "/?a=1&sig=0123456789",
	}
	var commands, links []string
	for link, want := range wants {
		commands, links = append(commands, ForLink(link, charsetNamed("")).Curl), append(links, standIn+want)
	}
	for i, got := range sentByCurl(t, commands) {
		checkLink(t, commands[i], got, links[i], false)
	}
}

func TestCurlOnlyCommentsOnWhatItShouldNotSend(t *testing.T) {
	for _, link := range []string{
		"", "mailto:a@example.com", "upi://pay?pa=a@b", "file:///notes.txt", "ftp://example.com/", "example.com/a?b=c",
		"-o/x", "https:///x", "https:x", `https://example.com\@example.org/`, "https://example.com\n.example/",
	} {
		if got := ForLink(link, charsetNamed("")).Curl; !strings.HasPrefix(got, "# ") || strings.Contains(got, "\n") {
			t.Errorf("%q gives %s", link, got)
		}
	}
}
