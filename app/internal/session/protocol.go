package session

import (
	"pratishat/app/internal/job"
	"pratishat/app/internal/operation"
	"pratishat/app/locale"
)

// Text is an input or a result. The browser holds one that is too large for
// this thread, or is not text at all; then Head is only what goes on screen.
type Text struct {
	Head    operation.Text `json:"head"`
	Size    int            `json:"size"` // in UTF-16 units, or in bytes if IsBytes
	ID      int            `json:"id,omitempty"`
	IsBytes bool           `json:"isBytes,omitempty"`
}

// IsHeld reports that the browser holds the text, under its ID.
func (t Text) IsHeld() bool { return t.ID != 0 }

// IsEmpty reports that there is no text.
func (t Text) IsEmpty() bool { return t == Text{} }

// Selection is a start and an end in a textarea, where CRLF counts as one.
type Selection [2]int

// Field is what one of the two text fields holds.
type Field struct {
	Text      Text      `json:"text"`
	Selection Selection `json:"selection"`
}

// The ids of the text fields.
const (
	InputField    = "input"
	ExpectedField = "expected"
)

// Event is all that the browser ever tells the session. A control sends its
// data-act and data-arg, and its value if it has one.
type Event struct {
	Action string         `json:"action"`
	Arg    string         `json:"arg"`
	Value  operation.Text `json:"value"`
	Run    string         `json:"run"` // the kind of edit that gave the value, as in Edit

	// Selections are those of the text fields just before the event.
	Selections map[string]Selection `json:"selections"`

	// IsHurried marks a key that came faster than the panel can be drawn.
	IsHurried bool `json:"isHurried"`

	Edit  *Edit  `json:"edit"`
	Start *Start `json:"start"`

	Text     Text       `json:"text"` // a file's bytes, a job's result or a widget's value
	Job      int        `json:"job"`
	Progress float64    `json:"progress"`
	Reply    *job.Reply `json:"-"` // it travels beside the event, as the worker wrote it
}

// Edit is a text field after the user changed it.
type Edit struct {
	Field

	// Run names a kind of edit, such as typing, whose successive edits are one step.
	Run string `json:"run"`

	IsContinued   bool `json:"isContinued"`   // it is part of what the last edit began, as in an IME or a drag
	IsReplacement bool `json:"isReplacement"` // nothing of the earlier text is left
}

// Start is what the page came to hold before Go ran.
type Start struct {
	Steps   []Pending `json:"steps"`
	Present int       `json:"present"`
	Run     string    `json:"run"` // the kind of edit that is under way, after the name of its field in Build

	Lang     string          `json:"lang"`
	IsWidget bool            `json:"isWidget"`
	ReadOnly bool            `json:"readOnly"`
	Notice   locale.Phrase   `json:"notice"`
	Open     map[string]bool `json:"open"`

	PageAddress   string `json:"pageAddress"`
	ScriptAddress string `json:"scriptAddress"`
}

// Pending is a request that waited for Go.
type Pending struct {
	Fields   map[string]string `json:"fields"` // its options, as a share link has them
	Modes    map[string]string `json:"modes"`
	Input    Field             `json:"input"`
	Expected Field             `json:"expected"`

	// Link is the share link that its texts came from, until they are edited.
	Link string `json:"link"`

	// Typed has what was typed into Build's fields, over the values in Fields.
	Typed map[string]operation.Text `json:"typed"`

	// FileName names a file whose bytes are waiting to be read.
	FileName  string `json:"fileName"`
	FileBytes Text   `json:"fileBytes"`
}

// Frame is all that the session ever tells the browser: the answer to one Event.
type Frame struct {
	Fields      map[string]Field `json:"fields,omitempty"` // the text fields to write
	Effects     []Effect         `json:"effects,omitempty"`
	Held        []int            `json:"held"` // the browser may let go of every other text
	Focus       string           `json:"focus,omitempty"`
	KeepsScroll bool             `json:"keepsScroll,omitempty"` // the focus moves without scrolling

	Request  operation.Request `json:"request"` // without its texts
	IsBusy   bool              `json:"isBusy"`
	IsBehind bool              `json:"isBehind"` // any event but a hurried one brings the panel up to date
	ReadOnly bool              `json:"readOnly"`
	CanUndo  bool              `json:"canUndo"`
	CanRedo  bool              `json:"canRedo"`

	// The view fills these in.
	Values       map[string]string `json:"values"` // of the other controls, by id
	Placeholder  string            `json:"placeholder"`
	Announcement string            `json:"announcement"`
}

// Effect is something that only a browser can do.
type Effect struct {
	Kind EffectKind `json:"kind"`
	Text Text       `json:"text,omitzero"`
	Name string     `json:"name,omitempty"`

	ID       int      `json:"id,omitempty"`
	Job      *job.Job `json:"job,omitempty"`
	Expected Text     `json:"expected,omitzero"`
	IsSlow   bool     `json:"isSlow,omitempty"` // it would hold up the page
}

// EffectKind says which fields of an Effect count.
type EffectKind string

// The kinds of effect.
const (
	Hold     EffectKind = "hold"     // keep Text under ID
	Run      EffectKind = "run"      // do Job on Text and Expected, and send "done" or "failed" with ID
	Cancel   EffectKind = "cancel"   // abandon the job with ID
	Copy     EffectKind = "copy"     // put Text on the clipboard, and send "copied" with Name
	Download EffectKind = "download" // save Text as the file Name
)

// Page answers the events of this thread's page. It is nil in a worker.
var Page func(Event) Frame
