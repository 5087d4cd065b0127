package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pratishat/app/engine"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/explain"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/task"
	"pratishat/app/locale"
)

// Action is what a control asks for: its data-act and data-arg attributes,
// and its value if it is a field.
type Action struct{ Name, Arg, Value string }

// Do carries out an action. One that no longer fits the state does nothing.
func (s *Session) Do(a Action) {
	defer s.browser.Changed()
	if a.Name != "point" && a.Name != "settle" {
		s.Notice, s.Done = "", ""
	}
	if s.setOption(a) {
		s.convert()
		return
	}
	s.view(a)
	s.export(a)
	if !s.ReadOnly {
		s.edit(a)
	}
}

func (s *Session) setOption(a Action) (isOption bool) {
	switch a.Name {
	case "op":
		s.setOp(a.Arg)
	case "mode":
		if slices.Contains(engine.Modes(s.Op), a.Arg) {
			s.Mode = a.Arg
		}
	case "charset":
		s.Charset = a.Value
	case "newline":
		s.Newline = a.Value
	case "path-rule":
		s.PathRule = a.Value
	case "lines":
		s.Lines = a.Value == "true"
	case "expected":
		s.Expected = a.Value
	case "lang":
		if slices.Contains(locale.Languages, a.Arg) {
			s.Lang = a.Arg
		}
	case "retry":
	default:
		return false
	}
	return true
}

// setOp keeps the mode where the new operation has it.
func (s *Session) setOp(op string) {
	switch modes := engine.Modes(op); {
	case op == "inspect":
	case modes == nil:
		return
	case !slices.Contains(modes, s.Mode):
		s.Mode = modes[0]
	}
	s.Op = op
}

// view handles the actions that change only what is shown.
func (s *Session) view(a Action) {
	switch a.Name {
	case "toggle":
		s.Open[a.Arg] = !s.Open[a.Arg]
	case "point":
		s.Point = number(a.Arg)
	case "settle":
		s.Done = ""
	case "select":
		if f, ok := at(s.Reply.Findings, a.Arg); ok {
			s.browser.SelectInput(f.Start, f.End)
		}
	case "cancel":
		s.stop()
		s.IsCancelled, s.Focus = s.Reply.Stats == nil && s.Reply.Steps == nil, "#input"
	case "fix":
		s.fix(a.Arg)
	case "link":
		s.openLink(a.Arg)
	case "configure":
		s.configure(a.Arg)
	}
}

// export handles the actions that take something out of the page.
func (s *Session) export(a Action) {
	copyText := func(text Text) {
		s.browser.Copy(text, func(ok bool) {
			if s.Done = a.Name + a.Arg; !ok {
				s.Done, s.Notice = "", "notice.copy-failed"
			}
			s.browser.Changed()
		})
	}
	request := s.Request()
	switch {
	case s.IsBusy:
	case a.Name == "copy" && s.HasResult():
		s.withOutputText(copyText)
	case a.Name == "download" && s.HasResult():
		name := "pratishat-" + s.Op + ".txt"
		if s.output.IsBytes {
			name = "pratishat-" + s.Op + ".bin"
		}
		s.browser.Download(s.output, name)
	case a.Name == "copy-mode":
		request.Mode = a.Arg
		s.derive(task.Task{Kind: task.Convert, Request: request}, copyText)
	case a.Name == "copy-params":
		s.derive(task.Task{Kind: task.ListParams, Request: request}, copyText)
	case a.Name == "copy-layer":
		if layer, ok := at(s.Layers(), a.Arg); ok {
			copyText(Text{Shown: layer.Text})
		}
	case a.Name == "copy-to-sign":
		copyText(Text{Shown: s.Reply.StringToSign})
	case a.Name == "copy-share":
		copyText(Text{Shown: s.ShareLink()})
	case a.Name == "copy-embed":
		copyText(Text{Shown: s.Snippet()})
	}
}

// withOutputText gives the output as it reads, where s.output is bytes instead.
func (s *Session) withOutputText(use func(Text)) {
	if s.output.IsBytes {
		s.derive(task.Task{Kind: task.Convert, Request: s.Request()}, use)
	} else {
		use(s.output)
	}
}

// edit handles the actions that change the input.
func (s *Session) edit(a Action) {
	switch a.Name {
	case "clear":
		s.replace(Text{})
		s.Focus = "#input"
	case "swap":
		if s.CanSwap() {
			s.withOutputText(s.swap)
		}
	case "undo":
		if s.travel(&s.undo, &s.redo); !s.CanUndo() {
			s.Focus = "#redo"
		}
	case "redo":
		if s.travel(&s.redo, &s.undo); !s.CanRedo() {
			s.Focus = "#undo"
		}
	case "example":
		s.load(parseFields(a.Arg))
	case "open-layer":
		if layer, ok := at(s.Layers(), a.Arg); ok {
			s.replace(Text{Shown: layer.Text})
			s.Focus = "#input"
		}
	case "param-name", "param-value", "param-remove", "param-add":
		s.editParam(a)
	case "file-charset", "file-bytes", "file-dismiss":
		s.answerFile(a)
	}
}

func (s *Session) replace(text Text) {
	s.remember("")
	s.setInput(text)
}

// CanSwap reports a result that the opposite operation can take as its input.
func (s *Session) CanSwap() bool {
	return s.HasResult() && !s.ReadOnly && s.Op != "inspect" && s.Op != "sign"
}

func (s *Session) swap(output Text) {
	if s.Reply.OutputUnits > engine.MaxInputBytes {
		s.Refuse("too-large")
		return
	}
	s.remember("")
	switch {
	case s.Op == "encode":
		s.Op, s.Mode = "decode", percent.DecodeModeFor(s.Mode)
	case s.Op == "decode":
		s.Op = "encode"
	case s.Mode == "ascii":
		s.Mode = "unicode"
	default:
		s.Mode = "ascii"
	}
	s.setInput(output)
}

// fix applies the fix that arg names as "finding.fix".
func (s *Session) fix(arg string) {
	findingIndex, fixIndex, _ := strings.Cut(arg, ".")
	finding, _ := at(s.Reply.Findings, findingIndex)
	fix, ok := at(finding.Fixes, fixIndex)
	if !ok || s.ReadOnly && len(fix.Edits) > 0 {
		return
	}
	apply := func(input Text) {
		s.remember("")
		s.Op, s.Mode, s.Charset = cmp.Or(fix.Set["op"], s.Op), cmp.Or(fix.Set["mode"], s.Mode), cmp.Or(fix.Set["charset"], s.Charset)
		s.setInput(input)
		s.Notice, s.Focus = "notice.fixed", "#undo"
	}
	if len(fix.Edits) == 0 {
		apply(s.Input)
		return
	}
	s.derive(task.Task{Kind: task.ApplyFix, Request: s.Request(), Finding: number(findingIndex), Fix: number(fixIndex)}, apply)
}

// Layers lists the URLs that the input wraps. Those of a preview would be cut short.
func (s *Session) Layers() []explain.Layer {
	if s.Input.Whole != nil {
		return nil
	}
	return explain.Layers(s.Input.Shown, s.Encoding())
}

// Encoding is the chosen charset.
func (s *Session) Encoding() charset.Charset {
	cs, _ := charset.Lookup(s.Charset)
	return cs
}

func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return -1
	}
	return n
}

func at[T any](list []T, index string) (item T, ok bool) {
	if i := number(index); 0 <= i && i < len(list) {
		return list[i], true
	}
	return item, false
}
