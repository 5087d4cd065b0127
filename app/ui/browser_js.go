package ui

import (
	"encoding/json"
	"runtime"
	"syscall/js"

	"pratishat/app/internal/session"
	"pratishat/app/internal/task"
	"pratishat/app/internal/wtf8"
)

// browser is session.Browser on top of the JavaScript shell.
type browser struct {
	shell   js.Value
	changed func()
	working []js.Func // the callbacks of the task that is under way
}

func callback(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}

// Strings cross as JSON, since syscall/js would replace a lone surrogate.
func fromJSON(quoted js.Value) string {
	s, _ := wtf8.Unquote(quoted.String())
	return s
}

func textFromJS(v js.Value) session.Text {
	text := session.Text{Shown: fromJSON(v.Get("shown")), Size: v.Get("size").Int(), IsBytes: v.Get("isBytes").Truthy()}
	if whole := v.Get("whole"); whole.Truthy() {
		text.Whole = whole
	}
	return text
}

func textToJS(text session.Text) any {
	if text.Whole != nil {
		return text.Whole
	}
	if text.IsBytes {
		bytes := js.Global().Get("Uint8Array").New(len(text.Shown))
		js.CopyBytesToJS(bytes, []byte(text.Shown))
		return map[string]any{"bytes": bytes}
	}
	return map[string]any{"json": string(wtf8.Quote(text.Shown))}
}

func (b *browser) Changed() { b.changed() }

func (b *browser) ShowInput(text session.Text) session.Text {
	return textFromJS(b.shell.Call("showInput", textToJS(text)))
}

func (b *browser) SelectInput(start, end int) { b.shell.Call("selectInput", start, end) }

func (b *browser) Work(t task.Task, text session.Text, progress func(float64), done func(task.Reply, session.Text)) {
	b.working = []js.Func{
		callback(func(args []js.Value) { progress(args[0].Float()) }),
		callback(func(args []js.Value) {
			b.release()
			var reply task.Reply
			if err := json.Unmarshal([]byte(args[0].String()), &reply); err != nil {
				reply.Result = task.Failure(t.Request.Lang, "internal", "error.internal", err.Error())
			}
			done(reply, session.Text{Whole: args[1]})
		}),
	}
	b.shell.Call("work", t.JSON(), textToJS(text), b.working[0], b.working[1])
	if text.Size > 1<<20 {
		// Go's heap is small, so it would seldom let go of the large texts that it refers to.
		go runtime.GC()
	}
}

func (b *browser) Cancel() {
	b.shell.Call("cancel")
	b.release()
}

func (b *browser) release() {
	for _, f := range b.working {
		f.Release()
	}
	b.working = nil
}

func (b *browser) Copy(text session.Text, done func(ok bool)) {
	var then js.Func
	then = callback(func(args []js.Value) {
		then.Release()
		done(args[0].Bool())
	})
	b.shell.Call("copy", textToJS(text)).Call("then", then)
}

func (b *browser) Download(text session.Text, name string) {
	b.shell.Call("download", textToJS(text), name)
}

func (b *browser) Address(file string) string { return b.shell.Call("address", file).String() }

func (b *browser) sends(url string) (sent, bool) {
	parsed := b.shell.Call("parseURL", url)
	if parsed.IsNull() {
		return sent{}, false
	}
	return sent{parsed.Index(0).String(), parsed.Index(1).String(), parsed.Index(2).String()}, true
}
