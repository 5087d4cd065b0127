package session

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"pratishat/app/internal/job"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/suites"
)

func TestMain(m *testing.M) { suites.RunSeeded(m) }

type failer interface{ Fatalf(string, ...any) }

// A browser does the glue's part: it holds texts, shows fields, and finishes jobs when a test says so.
type browser struct {
	*Session
	t         failer
	store     map[int]string
	lastID    int
	fields    map[string]Field
	waiting   []waitingJob
	runs      int // of the engine on large texts, beyond the output alone
	isHurried bool
	clipboard string
	saved     map[string]string
}

type waitingJob struct {
	id              int
	job             job.Job
	input, expected string
}

func newBrowser(t failer, steps ...Pending) *browser {
	b := &browser{Session: New("en", false), t: t, store: map[int]string{}, fields: map[string]Field{}, saved: map[string]string{}}
	if steps == nil {
		steps = []Pending{{}}
	}
	present := len(steps) - 1
	b.fields[InputField] = steps[present].Input
	b.send(Event{Action: "start", Start: &Start{
		Steps: steps, Present: present, PageAddress: "https://site.example/index.html", ScriptAddress: "https://site.example/embed.js",
	}})
	return b
}

func (b *browser) hold(content string) int {
	b.lastID++
	b.store[b.lastID] = content
	return b.lastID
}

func (b *browser) content(t Text) string {
	if !t.IsHeld() {
		return string(t.Head)
	}
	content, isHeld := b.store[t.ID]
	if !isHeld {
		b.t.Fatalf("the session asks for text %d, which it let go", t.ID)
	}
	return content
}

func (b *browser) input() string    { return b.content(b.fields[InputField].Text) }
func (b *browser) expected() string { return b.content(b.fields[ExpectedField].Text) }

func (b *browser) send(e Event) {
	e.Selections = map[string]Selection{InputField: b.fields[InputField].Selection, ExpectedField: b.fields[ExpectedField].Selection}
	if e.Edit != nil {
		b.fields[e.Arg] = e.Edit.Field
	}
	frame := b.Handle(e)
	var copied []string
	for _, effect := range frame.Effects {
		switch effect.Kind {
		case Hold:
			b.store[effect.ID] = string(effect.Text.Head)
		case Run:
			if effect.Job.Kind != job.Convert {
				b.runs++
			}
			b.waiting = append(b.waiting, waitingJob{effect.ID, *effect.Job, b.content(effect.Text), b.content(effect.Expected)})
		case Cancel:
			b.waiting = slices.DeleteFunc(b.waiting, func(w waitingJob) bool { return w.id == effect.ID })
		case Copy:
			b.clipboard, copied = b.content(effect.Text), append(copied, effect.Name)
		case Download:
			b.saved[effect.Name] = b.content(effect.Text)
		}
	}
	maps.Copy(b.fields, frame.Fields)
	maps.DeleteFunc(b.store, func(id int, _ string) bool { return !slices.Contains(frame.Held, id) })
	for _, name := range copied {
		b.send(Event{Action: "copied", Arg: name, Value: "true"})
	}
}

func (b *browser) click(action string, arg ...string) *browser {
	b.send(Event{Action: action, Arg: append(arg, "")[0]})
	return b
}

func (b *browser) choose(action, arg, value string) *browser {
	b.send(Event{Action: action, Arg: arg, Value: operation.Text(value)})
	return b
}

func (b *browser) edit(id, content string, edit Edit) *browser {
	edit.Text = whole(content)
	if edit.Text.Size > limit.ScreenUnits {
		edit.Text.ID, edit.Text.Head = b.hold(content), operation.Text(job.Head(content))
	}
	end := edit.Text.offsetOnScreen(edit.Text.Size)
	edit.Selection = Selection{end, end}
	b.send(Event{Action: "edit", Arg: id, Edit: &edit, IsHurried: b.isHurried})
	return b
}

func (b *browser) paste(content string) *browser {
	return b.edit(InputField, content, Edit{IsReplacement: true})
}

func (b *browser) typeOn(letters string) *browser {
	for _, letter := range letters {
		b.edit(InputField, b.input()+string(letter), Edit{Run: "type"})
	}
	return b
}

func (b *browser) moveCaret(start, end int) *browser {
	b.fields[InputField] = Field{b.fields[InputField].Text, Selection{start, end}}
	return b
}

func (b *browser) openFile(name, bytes string) *browser {
	b.send(Event{Action: "file", Arg: name, Value: "1", Text: Text{Size: len(bytes), ID: b.hold(bytes), IsBytes: true}})
	return b
}

// finishJob does one job, whose reply crosses JSON as a worker's does.
func (b *browser) finishJob(i int) {
	w := b.waiting[i]
	b.waiting = slices.Delete(b.waiting, i, i+1)
	reply, out := job.Do(w.job, w.input, w.expected)
	data, _ := json.Marshal(reply)
	done := Event{Action: "done", Job: w.id, Text: Text{ID: b.hold(out)}}
	if err := json.Unmarshal(data, &done.Reply); err != nil {
		b.t.Fatalf("%v", err)
	}
	b.send(done)
}

func (b *browser) wait() *browser {
	for len(b.waiting) > 0 {
		b.finishJob(0)
	}
	return b
}

func (b *browser) notices() (keys []string) {
	for _, notice := range b.Notices {
		keys = append(keys, notice.Key)
	}
	return keys
}

func (b *browser) expect(what string, got, want any) {
	gotJSON, _ := json.Marshal(got)
	wantJSON, _ := json.Marshal(want)
	if string(gotJSON) != string(wantJSON) {
		b.t.Fatalf("%s is %.300s, want %.300s", what, gotJSON, wantJSON)
	}
}
