package session

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
)

// A state is all that a user can tell of a document.
type state struct {
	Input, Expected, Op, Mode, Charset, Newline string
	Lines                                       bool
	Selection                                   Selection
}

func (b *browser) state() state {
	return state{b.input(), b.expected(), b.Op, b.Mode(), b.Charset(), b.Newline, b.Lines, b.fields[InputField].Selection}
}

// The model is two plain stacks. It learns what an action did by looking, and
// predicts only what Undo and Redo must bring back.
type model struct {
	past, future []state
	isTyping     bool
}

func (m *model) step(before state) { m.past, m.future, m.isTyping = append(m.past, before), nil, false }

var modelTexts = []string{
	"a b", "5% of 9%\r\nघर\r\n", "%CF%F0%E8%E2%E5%F2", "?a=1&b=https%3A%2F%2Fb.example%2F", "a%20b", "https:/a.example/x y", "\xed\xa0\xbd",
	strings.Repeat("घ", 1800), // its result is large
	"5% \r\n" + strings.Repeat("x", limit.ScreenUnits),
}

func TestRandomSessionsAgreeWithAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, m := newBrowser(t), &model{}
		text := func() string { return rapid.SampledFrom(modelTexts).Draw(t, "text") }
		// An action is a step if it changed a text, or says that it is one.
		watch := func(act func(), isStep func() bool) func(*rapid.T) {
			return func(*rapid.T) {
				before, file := b.state(), b.File
				act()
				if after := b.state(); after.Input != before.Input || after.Expected != before.Expected || b.File != file || isStep() {
					m.step(before)
				}
			}
		}
		never := func() bool { return false }
		setting := func(action string, values ...string) func(*rapid.T) {
			return func(t *rapid.T) {
				value := rapid.SampledFrom(values).Draw(t, action)
				if action == "lines" {
					b.choose(action, "", value)
				} else {
					b.click(action, value)
				}
				m.isTyping = false
			}
		}
		travel := func(action string, from, to *[]state) func(*rapid.T) {
			return func(*rapid.T) {
				want := b.state()
				if last := len(*from) - 1; last >= 0 {
					*to, want, *from, m.isTyping = append(*to, want), (*from)[last], (*from)[:last], false
				}
				b.expect("the state after "+action, b.click(action).state(), want)
			}
		}
		var wasStep bool
		t.Repeat(map[string]func(*rapid.T){
			"type": func(t *rapid.T) {
				before := b.state()
				if b.Input.Text.IsPreview() {
					t.Skip("the glue refuses that")
				}
				if b.typeOn("k"); !m.isTyping {
					m.step(before)
				}
				m.isTyping = true
			},
			"move": func(*rapid.T) {
				m.isTyping = m.isTyping && b.fields[InputField].Selection == Selection{}
				b.moveCaret(0, 0)
			},
			"paste": watch(func() {
				id := b.Input.Text.ID
				wasStep = b.paste(text()).Input.Text.ID != id
			}, func() bool { return wasStep }),
			"compare": watch(func() {
				id := b.Expected.Text.ID
				wasStep = b.edit(ExpectedField, text(), Edit{IsReplacement: true}).Expected.Text.ID != id
			}, func() bool { return wasStep }),
			"clear":   watch(func() { b.click("clear") }, never),
			"swap":    watch(func() { wasStep = b.CanSwap(); b.click("swap") }, func() bool { return wasStep }),
			"link":    watch(func() { b.click("link", "v=1&op=decode&mode=form&input=x+y") }, func() bool { return true }),
			"fix":     watch(func() { b.click("fix", "0.0") }, func() bool { return b.hasNotice("notice.fixed", "notice.switched") }),
			"repair":  watch(func() { b.click("repair") }, never),
			"remove":  watch(func() { b.click("param-remove", "query-0") }, never),
			"file":    func(*rapid.T) { b.openFile("a.txt", strings.ToValidUTF8(text(), "?")) },
			"copy":    func(*rapid.T) { b.click("copy-mode", "strict") },
			"cancel":  func(*rapid.T) { b.click("cancel").click("retry") },
			"lang":    func(t *rapid.T) { b.click("lang", rapid.SampledFrom([]string{"en", "hi"}).Draw(t, "lang")) },
			"op":      setting("op", "encode", "decode", "inspect", "host", "sign"),
			"mode":    setting("mode", "strict", "form", "url", "unicode"),
			"charset": setting("charset", "utf-8", "windows-1251"),
			"lines":   setting("lines", "true", "false"),
			"undo":    travel("undo", &m.past, &m.future),
			"redo":    travel("redo", &m.future, &m.past),
			"finish": watch(func() {
				if len(b.waiting) > 0 {
					b.finishJob(rapid.IntRange(0, len(b.waiting)-1).Draw(t, "job"))
				}
			}, never),
			"": func(*rapid.T) {
				b.expect("whether Undo and Redo show", []bool{b.CanUndo(), b.CanRedo()}, []bool{len(m.past) > 0, len(m.future) > 0})
				b.expectResultOfWhatIsShown()
			},
		})

		b.click("cancel").click("retry")
		end, steps := b.state(), len(m.past)
		for range steps {
			b.click("undo")
		}
		b.expect("the start", []string{b.input(), b.expected()}, []string{"", ""})
		for range steps {
			b.click("redo")
		}
		b.expect("the end", b.state(), end)
		b.wait().expectResultOfWhatIsShown()
	})
}

func (b *browser) hasNotice(keys ...string) bool {
	return slices.ContainsFunc(b.notices(), func(key string) bool { return slices.Contains(keys, key) })
}

func (b *browser) expectResultOfWhatIsShown() {
	if b.jobs[converting] != nil && !b.Result.IsOutputAlone {
		b.expect("the result while another is outstanding", b.Result.Output, "")
		return
	}
	s := b.state()
	want := operation.Run(operation.Request{
		Op: s.Op, Mode: s.Mode, Charset: s.Charset, Newline: s.Newline, Lines: s.Lines, Input: operation.Text(s.Input), Panel: new(false),
	})
	if got := b.content(b.output); got != string(want.Output) {
		b.t.Fatalf("the result is %.80q, but %+.200v gives %.80q", got, s, want.Output)
	}
}
