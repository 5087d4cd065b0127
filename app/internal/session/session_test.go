package session

import (
	"strings"
	"testing"
)

// smallBrowser is enough for texts that never leave the thread.
type smallBrowser struct{ Browser }

func (smallBrowser) ShowInput(text Text) Text   { return text }
func (smallBrowser) Address(file string) string { return "https://site.example/" + file }
func (smallBrowser) Changed()                   {}

func newSession(input string, actions ...Action) *Session {
	s := New(smallBrowser{}, "en", false)
	s.Typed(Text{Shown: input}, false)
	for _, a := range actions {
		s.Do(a)
	}
	return s
}

// Links of format 1, as they were shared. Every later version must open these.
func TestVersion1LinksOpen(t *testing.T) {
	for fragment, want := range map[string]string{
		"v=1&op=decode&mode=form&input=a%2Bb%2520%E0%A4%98":               "a b घ",
		"v=1&input=%EF%BB%BFa+b%0D%0A":                                    "%EF%BB%BFa%20b%0D%0A",
		"v=1&op=encode&mode=strict&charset=shift_jis&input=%E3%82%AB":     "%83J",
		"v=1&op=encode&mode=form&newline=crlf&lines=true&input=a+b%0Ac":   "a+b\r\nc",
		"v=1&op=host&mode=unicode&input=xn--h2brj9c&added-later=anything": "भारत",
	} {
		if s := newSession("", Action{Name: "link", Arg: fragment}); string(s.Reply.Output) != want || s.Notice != "" {
			t.Errorf("%s gives %q and the notice %q", fragment, s.Reply.Output, s.Notice)
		}
	}
}

func TestShareLinkCarriesTheWholeRequest(t *testing.T) {
	for _, sender := range []*Session{
		newSession("\uFEFFa&b=#%+ \r\n\xed\xa0\xbd", Action{Name: "mode", Arg: "path"}, Action{Name: "charset", Value: "gbk"},
			Action{Name: "newline", Value: "lf"}, Action{Name: "lines", Value: "true"}, Action{Name: "expected", Value: "x&y"}),
		newSession("GET /", Action{Name: "op", Arg: "sign"}, Action{Name: "path-rule", Value: "s3"}),
	} {
		_, fragment, _ := strings.Cut(sender.ShareLink(), "#")
		if reader := newSession("", Action{Name: "link", Arg: fragment}); reader.Options != sender.Options || reader.Input != sender.Input || reader.Notice != "" {
			t.Errorf("%s opens as %+v %q with the notice %q", fragment, reader.Options, reader.Input.Shown, reader.Notice)
		}
	}
}

func TestBadLinksSaySoAndLoseNothing(t *testing.T) {
	for fragment, notice := range map[string]string{
		"v=2&input=a": "notice.link-version", "v=1&mode=nope&input=a": "notice.unknown-option", "v=1&input=%E0%A4": "notice.link-damaged",
	} {
		s := newSession("mine", Action{Name: "link", Arg: fragment})
		if s.Notice != notice {
			t.Errorf("%s gives the notice %q", fragment, s.Notice)
		}
		if s.Do(Action{Name: "undo"}); s.Input.Shown != "mine" {
			t.Errorf("%s lost the text", fragment)
		}
	}
}

func TestTurningKeepsTheModeWhereItExists(t *testing.T) {
	for mode, want := range map[string]string{"form": "form", "url": "url", "strict": "component"} {
		for _, turn := range []Action{{Name: "swap"}, {Name: "op", Arg: "decode"}} {
			if s := newSession("a", Action{Name: "mode", Arg: mode}, turn); s.Op != "decode" || s.Mode != want {
				t.Errorf("%s from %s gives %s %s", turn.Name, mode, s.Op, s.Mode)
			}
		}
	}
}

func TestEditsOfOneFieldAreUndoneTogether(t *testing.T) {
	s := newSession("?a=1", Action{Name: "op", Arg: "inspect"},
		Action{"param-value", "query-0", "12"}, Action{"param-value", "query-0", "12 "}, Action{"param-name", "query-0", "b"})
	for _, want := range []string{"?b=12%20", "?a=12%20", "?a=1"} {
		if s.Input.Shown != want {
			t.Fatalf("the input is %q, want %q", s.Input.Shown, want)
		}
		s.Do(Action{Name: "undo"})
	}
}

func TestReadOnlyTextCannotChange(t *testing.T) {
	s := newSession("?a=1 ", Action{Name: "configure", Arg: "readonly=true"})
	for _, a := range []Action{{Name: "clear"}, {Name: "swap"}, {Name: "fix", Arg: "0.0"}, {Name: "param-add", Arg: "query"}, {Name: "example", Arg: "input=x"}} {
		if s.Do(a); s.Input.Shown != "?a=1 " {
			t.Fatalf("%s changed the input to %q", a.Name, s.Input.Shown)
		}
	}
}

func TestSnippetIsEscaped(t *testing.T) {
	want := `<script src="https://site.example/embed.js" defer></script>` + "\n" +
		`<url-encoder op="encode" mode="component" lang="en" value="&#34;&gt;&lt;b&gt;&amp;amp;&#13;&#10;"></url-encoder>`
	if got := newSession("\"><b>&amp;\r\n").Snippet(); got != want {
		t.Errorf("got %s", got)
	}
}
