package session

import (
	"strings"
	"testing"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/view"
)

var large = strings.Repeat("5% a\r\n", 9000)

func TestARunOfTypingIsOneStep(t *testing.T) {
	b := newBrowser(t).typeOn("one").moveCaret(0, 0).typeOn("two").click("mode", "form").typeOn("three")
	for _, want := range []string{"onetwo", "one", ""} {
		b.expect("the input", b.click("undo").input(), want)
	}
}

func TestUndoBringsBackTheSelectionAndKeepsTheComparedText(t *testing.T) {
	b := newBrowser(t).paste("a b c").edit(ExpectedField, "a+b", Edit{}).moveCaret(2, 3).click("clear").click("undo")
	b.expect("the state", b.state(), state{"a b c", "a+b", "encode", "component", "utf-8", "keep", false, Selection{2, 3}})
}

func TestEachOperationRemembersItsMode(t *testing.T) {
	b := newBrowser(t).paste("a (b)").click("mode", "strict")
	b.expect("Decode's mode", b.click("op", "decode").Mode(), "component")
	b.expect("Encode's mode", b.click("mode", "form").click("op", "inspect").click("op", "encode").Mode(), "strict")
	b.expect("Decode's mode", b.click("op", "decode").Mode(), "form")
	b.expect("a first visit's mode", newBrowser(t).click("mode", "form").click("op", "decode").Mode(), "form")
}

func TestSwappingTwiceComesBack(t *testing.T) {
	for op, modes := range map[string][]string{"encode": {"component", "strict", "form", "path", "all"}, "decode": {"component", "form"}, "host": {"ascii"}} {
		for _, mode := range modes {
			b := newBrowser(t).click("op", op).click("mode", mode).paste("abc")
			before := b.state()
			b.expect(op+" "+mode, b.click("swap").click("swap").state(), before)
		}
	}
}

func TestACharsetFromAFixGoesWithItsText(t *testing.T) {
	for name, replace := range map[string]func(*browser){
		"Clear":      func(b *browser) { b.click("clear") },
		"a paste":    func(b *browser) { b.paste("x") },
		"Backspace":  func(b *browser) { b.edit(InputField, "", Edit{Run: "delete"}) },
		"a file":     func(b *browser) { b.openFile("a.txt", "x").wait() },
		"an example": func(b *browser) { b.click("example", "input=x") },
	} {
		b := newBrowser(t).click("op", "decode").paste("%CF%F0%E8%E2%E5%F2").click("fix", "0.0").typeOn("!")
		b.expect("the result", b.Result.Output, "Привет!")
		replace(b)
		b.expect("the charset after "+name, b.Charset(), "utf-8")
		b.expect("the result after Undo", b.click("undo").Result.Output, "Привет!")
	}
}

func TestACharsetFromTheMenuStays(t *testing.T) {
	b := newBrowser(t).click("op", "decode").choose("charset", "", "windows-1251").paste("%CF").click("clear").paste("%E0%A4%98")
	b.expect("the charset and the finding", []string{b.Charset(), b.Result.Findings[0].ID}, []string{"windows-1251", "looks-like-utf8"})
	b.expect("the charset after the fix and Clear", b.click("fix", "0.0").click("clear").Charset(), "utf-8")
}

func TestAFileSurvivesChangesOfOptionsWhileItLoads(t *testing.T) {
	b := newBrowser(t).paste(large).openFile("a.txt", "a%20b").click("op", "decode").click("lang", "hi").wait()
	b.expect("the result", b.Result.Output, "a b")
	b.expect("the earlier text", b.click("undo").input() == large, true)
}

func TestSlowJobsNeverOverwriteALaterEdit(t *testing.T) {
	b := newBrowser(t).openFile("a.txt", "file").typeOn("x").wait()
	b.expect("the input and the notice", []any{b.input(), b.notices()}, []any{"x", []string{"notice.file-overtaken"}})

	b.click("op", "decode").paste(large).wait().click("fix", "1.0").paste("y").wait()
	b.expect("the input and the notice", []any{b.input(), b.notices()}, []any{"y", []string{"notice.fix-overtaken"}})
}

func TestCopiesAndConversionsDoNotCancelEachOther(t *testing.T) {
	b := newBrowser(t).paste(large).wait().click("copy-mode", "form").click("copy")
	b.expect("the main copy", b.wait().clipboard[:12], "5%25%20a%0D%")
	b.click("copy-mode", "form").click("mode", "all").wait()
	b.expect("the side copy and the result", []string{b.clipboard[:6], b.Result.Output[:6]}, []string{"5%25+a", "%35%25"})
}

func TestOnlyAChangeRunsTheEngineAndOnlyOnce(t *testing.T) {
	b := newBrowser(t).paste(large).wait()
	for _, section := range []string{"more", "characters", "share", "embed", "compare"} {
		b.click("toggle", section)
	}
	b.click("point", "1").click("mode", "component").click("copy").click("download").choose("path-rule", "", "s3")
	b.expect("the runs", b.runs, 1)
}

func TestAFileThatIsNotUTF8Asks(t *testing.T) {
	b := newBrowser(t).paste("mine").openFile("old.txt", "caf\xE9").wait()
	b.expect("the input and the bad byte", []any{b.input(), b.Unread.Bad.Offset}, []any{"mine", 3})
	b.expect("the input", b.choose("file-charset", "", "windows-1252").wait().input(), "café")
	b.expect("the result", b.click("file-bytes").wait().Result.Output, "caf%E9")
}

func TestDownloadGivesBytesThatAreNotText(t *testing.T) {
	b := newBrowser(t).click("op", "decode").paste("%FFa").click("download").wait()
	b.expect("the file", []byte(b.saved["pratishat-decode.bin"]), []byte("\xFFa"))
}

func TestEditsOfOneRowAreUndoneTogether(t *testing.T) {
	b := newBrowser(t).paste("?a=1").click("op", "inspect").
		choose("param-value", "query-0", "12").choose("param-value", "query-0", "12 ").choose("param-name", "query-0", "b")
	for _, want := range []string{"?b=12%20", "?a=12%20", "?a=1"} {
		b.expect("the input", b.input(), want)
		b.click("undo")
	}
}

func TestReadOnlyTextCannotChange(t *testing.T) {
	b := newBrowser(t).paste("?a=1 ").click("op", "inspect").openFile("a.txt", "x").click("configure", "readonly=true").wait()
	for action, arg := range map[string]string{"clear": "", "swap": "", "undo": "", "fix": "0.0", "param-add": "query", "example": "input=x"} {
		b.expect("the input after "+action, b.click(action, arg).input(), "?a=1 ")
	}
	b.expect("the input after an edit", b.paste("x").input(), "?a=1 ")
}

func TestTheHistoryIsBoundedAndSaysSo(t *testing.T) {
	b := newBrowser(t)
	for range 6 { // the browser is told of large texts, without their being made
		b.send(Event{Action: "edit", Arg: InputField, Edit: &Edit{Field: Field{Text: Text{Head: "x", Size: limit.InputBytes, ID: b.hold("x")}}}})
	}
	b.expect("the texts held", len(b.store), 5)
	for b.CanUndo() {
		b.click("undo")
	}
	b.expect("the notice", b.notices(), []string{"notice.history-ends"})
}

func TestRequestsThatWaitedForGoBecomeTheHistory(t *testing.T) {
	b := newBrowser(t,
		Pending{Input: Field{Text: whole("typed")}, Fields: map[string]string{"mode": "strict"}},
		Pending{
			Input: Field{Text: whole("a+\uFFFD\uFFFD\uFFFD")}, Link: "v=1&op=decode&input=a%2B%ED%A0%BD",
			Fields: map[string]string{"op": "decode", "mode": "form"}, Modes: map[string]string{"encode": "strict"},
		})
	b.expect("the link's text, in the mode chosen later", b.content(b.output) == "a \xed\xa0\xbd", true)
	b.expect("the result after Undo", []string{b.click("undo").Result.Output, b.Mode()}, []string{"typed", "strict"})
}

func TestRepairIsOneStepThatGoesToInspect(t *testing.T) {
	const broken = "https://a.example/my file?a=1&amp;b=2"
	b := newBrowser(t).click("mode", "strict").paste(broken)
	b.expect("the verdict and the result", []any{b.Result.Verdict.Faults, b.Result.Output[:8]}, []any{2, "https%3A"})
	b.click("repair").click("copy-link")
	b.expect("the operation and the copy", []string{b.Op, b.clipboard}, []string{"inspect", "https://a.example/my%20file?a=1&b=2"})
	b.expect("the changes", b.Repair().Changes, []view.Span{{Start: 32, End: 32}, {Start: 20, End: 23}})
	b.expect("the repair shown after typing", b.typeOn("x").Repair(), nil)
	b.expect("the state before", []string{b.click("undo").click("undo").input(), b.Op, b.Mode()}, []string{broken, "encode", "strict"})
}

func TestCopyDoesNotWaitForTheFindings(t *testing.T) {
	b := newBrowser(t).paste(large).click("copy")
	b.finishJob(1)
	b.expect("the copy, and whether the result is there", []any{b.clipboard[:4], b.HasResult()}, []any{"5%25", false})
}

func TestARepairedFileKeepsItsNameAndEncoding(t *testing.T) {
	b := newBrowser(t).openFile("links.txt", "\xFF\xFE/\x00a\x00/\x00b\x00 \x00c\x00").wait().click("repair").click("download-link").wait()
	b.expect("the file", []byte(b.saved["links.txt"]), []byte("\xFF\xFE/\x00a\x00/\x00b\x00%\x002\x000\x00c\x00"))
}

func TestALargeTextShowsItsOutputBeforeItsFindings(t *testing.T) {
	b := newBrowser(t).click("op", "decode").paste(strings.Repeat("%FF%20", limit.ScreenUnits))
	b.finishJob(0)
	want := strings.Repeat("%FF ", limit.ScreenUnits)
	b.expect("the copy", b.click("copy").clipboard == want, true)
	b.expect("the state", []bool{b.IsBusy(), b.IsChecked(), b.CanDownload()}, []bool{true, false, false})

	b.send(Event{Action: "failed", Job: b.waiting[0].id, Arg: "worker.memory"})
	b.expect("after the findings failed", []any{b.Result.Error.ID, b.content(b.output) == want, b.IsChecked()}, []any{"worker", true, false})
	b.waiting = nil
	b.click("retry").wait()
	b.expect("after a retry", []bool{b.IsChecked(), b.Result.IsBinary, b.CanDownload()}, []bool{true, true, true})
}

func TestFastTypingGetsItsOutputAndThePanelFollows(t *testing.T) {
	b := newBrowser(t).click("op", "decode").paste("a%2")
	b.isHurried = true
	b.typeOn("0b")
	b.expect("while keys come", []any{b.Result.Output, b.Result.Stats.Length, b.IsBehind}, []any{"a b", 3, true})
	b.click("fix", "0.0") // of a finding that no longer holds
	b.expect("at the next event", []any{b.input(), b.Result.Stats.Length, b.IsBehind}, []any{"a%20b", 5, false})

	b.typeOn("c").isHurried = false
	b.expect("after the key is taken back", b.paste("a%20b").Result.Output, "a b")
	long := "/" + strings.Repeat("a", limit.CommonURL)
	b.click("op", "inspect").paste(long).isHurried = true
	b.expect("a copy that overtakes the result", b.typeOn("%41").click("copy").clipboard, long+"A")
	b.expect("a template's fields", len(b.click("op", "build").paste("/").typeOn("{a}").Boxes()), 1)
}

func TestAClickOnThePanelThatIsBeingRedoneIsNotLost(t *testing.T) {
	b := newBrowser(t).click("op", "inspect").paste(strings.Repeat("https://a.example/p q?a=1&amp;n=2\n", 300)).wait().typeOn("https://b.example/")
	b.expect("whether a worker has it", b.IsRedoing(), true)
	b.expect("the notices after a fix", b.click("fix", "0.0").notices(), []string{"notice.still-checking"})
	want := strings.Repeat("https://a.example/p%20q?a=1&n=2\n", 300) + "https://b.example/"
	b.expect("the text after Repair all", b.click("repair").wait().input(), want)
}
