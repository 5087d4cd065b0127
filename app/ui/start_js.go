package ui

import (
	"syscall/js"

	"pratishat/app/internal/render"
	"pratishat/app/internal/session"
)

// Start gives this thread a page, whose events then arrive through wire.Serve.
// shell is plain data: the page's lang and isWidget.
func Start(shell js.Value) {
	s := session.New(shell.Get("lang").String(), shell.Get("isWidget").Bool())
	redraw := render.Mount(pacedParts(s))
	session.Page = func(e session.Event) session.Frame {
		frame := s.Handle(e)
		redraw()
		return complete(frame, s)
	}
}
