package session

import (
	"strings"
	"testing"

	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
)

func (b *browser) fill(name, text, run string) *browser {
	b.send(Event{Action: "field", Arg: name, Value: operation.Text(text), Run: run})
	return b
}

func building(t *testing.T, template string) *browser {
	return newBrowser(t).click("op", "build").paste(template)
}

func TestFieldsOutliveABadTemplateAndAnotherMode(t *testing.T) {
	b := building(t, "/s{?q,empty}").fill("q", "a&b", "type")
	b.expect("the link", b.Result.Output, "/s?q=a%26b")
	b.paste("/s{?q}{")
	b.expect("the error and the box", []string{b.Result.Error.ID, b.Boxes()[0].Typed}, []string{"bad-template", "a&b"})
	b.paste("/").click("mode", "upi")
	b.expect("an empty preset", []any{b.Result.Error, b.HasResult(), len(b.Boxes())}, []any{nil, false, 4})
	b.click("mode", "template").paste("/{q}")
	b.expect("the link", b.Result.Output, "/a%26b")
}

func TestListsAndPairsAreTypedAsLines(t *testing.T) {
	b := building(t, "{?tags*}").fill("tags", "z=1\n\na=2=3\n", "")
	b.expect("the list", b.Result.Output, "?tags=z%3D1&tags=a%3D2%3D3")
	b.choose("shape", "tags", "pairs")
	b.expect("the pairs", b.Result.Output, "?z=1&a=2%3D3")
	b.expect("the list again", b.click("undo").Result.Output, "?tags=z%3D1&tags=a%3D2%3D3")
}

func TestTypingInAFieldIsOneStep(t *testing.T) {
	b := building(t, "/{a}/{b}").fill("a", "1", "type").fill("a", "12", "type").fill("a", "12 pasted", "").fill("b", "3", "type").click("clear")
	for _, want := range []string{"/12%20pasted/3", "/12%20pasted/", "/12/", "//"} {
		b.expect("the link after Undo", b.click("undo").Result.Output, want)
	}
	b.fill("a", strings.Repeat("x", limit.ScreenUnits+1), "")
	b.expect("the notices", b.notices(), []string{"notice.too-long-for-field"})
}

func TestAShareLinkCarriesTheFieldsOnScreenAndNoOthers(t *testing.T) {
	const values = `{"m":{"z":"1","a":"x\ny"},"q":"घ & +"}`
	b := newBrowser(t).click("link", "v=1&op=build&input={?q,m*}"+formField("values", values, ""))
	_, fragment, _ := strings.Cut(b.ShareLink(), "#")
	b.expect("the link at the other end", newBrowser(t).click("link", fragment).Result.Output, "?q=%E0%A4%98%20%26%20%2B&z=1&a=x%0Ay")

	b.click("mode", "whatsapp").fill("text", "it's", "")
	b.expect("the preset's link", b.ShareLink(), "https://site.example/index.html#v=1&op=build&mode=whatsapp&values=%7B%22text%22%3A%22it%27s%22%7D")
	_, element, _ := strings.Cut(b.choose("embed-accent", "", "#aa0000").Snippet(), "\n")
	b.expect("its snippet", element, `<url-encoder op="build" mode="whatsapp" lang="en" values='{"text":"it&#39;s"}' accent="#aa0000"></url-encoder>`)
	b.expect("the notices of bad values", b.click("link", "v=1&op=build&values=[").notices(), []string{"error.values"})
}

func TestBoxesStayWhileAWorkerBuilds(t *testing.T) {
	b := building(t, "/{a}{b}").fill("a", strings.Repeat("घ", 9000), "")
	b.expect("the state", []any{b.IsBusy(), len(b.Boxes())}, []any{true, 2})
	b.expect("the link's length", b.fill("b", "x", "type").wait().Result.OutputUnits, 81002)
}
