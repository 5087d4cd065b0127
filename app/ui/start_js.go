package ui

import (
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/session"
)

// Start takes over the shell, which is the object that web/js/shell.js makes.
func Start(shell js.Value) {
	p := &page{browser: &browser{shell: shell}}
	p.session = session.New(p.browser, shell.Call("lang").String(), shell.Get("isWidget").Bool())

	// This is go-app's ordinary engine, without its router and its frame timer.
	// That timer would hold each keystroke back by 8 ms, and often by a frame.
	renderer := app.NewTestEngine()
	if err := renderer.Load(p); err != nil {
		panic(err)
	}
	renderer.ConsumeAll()

	isScheduled := false
	draw := callback(func([]js.Value) {
		isScheduled = false
		p.context.Update()
		renderer.ConsumeAll()
		p.afterRender()
	})
	p.browser.changed = func() {
		if !isScheduled {
			isScheduled = true
			shell.Call("soon", draw)
		}
	}
	p.connect()
}

// page is the root component.
type page struct {
	app.Compo
	context app.Context
	browser *browser
	session *session.Session
	view    *view
	settle  *time.Timer
}

func (p *page) Render() app.UI {
	p.view = newView(p.session)
	p.view.browserSends = p.browser.sends
	return el("div", "", p.view.drawSlots()...).Attr("hidden", true)
}

func (p *page) OnMount(ctx app.Context) { p.context = ctx }

func (p *page) connect() {
	s := p.session
	p.browser.shell.Call("connect", map[string]any{
		"act": callback(func(args []js.Value) {
			s.Do(session.Action{Name: args[0].String(), Arg: args[1].String(), Value: fromJSON(args[2])})
		}),
		"typed":  callback(func(args []js.Value) { s.Typed(textFromJS(args[0]), args[1].Bool()) }),
		"file":   callback(func(args []js.Value) { s.OpenFile(args[0].String(), textFromJS(args[1])) }),
		"refuse": callback(func(args []js.Value) { s.Refuse(args[0].String()) }),
	})
}

func (p *page) afterRender() {
	s := p.session
	p.browser.shell.Call("rendered", map[string]any{
		"isBusy":       s.IsBusy,
		"focus":        s.Focus,
		"values":       p.view.fieldValues,
		"announcement": p.view.announcement(),
		"placeholder":  p.view.t("placeholder." + s.Op),
		"request":      s.RequestJSON(),
	})
	if s.Focus = ""; s.Done != "" && p.settle == nil {
		p.settle = time.AfterFunc(2*time.Second, func() {
			p.settle = nil
			s.Do(session.Action{Name: "settle"})
		})
	}
}
