// Package ui draws a session with go-app. Each panel is a component whose fields
// are all that it draws, and each control names an action for the session.
package ui

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"pratishat/app/internal/session"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// slots are what Go draws. The shell has a place for each, around the textarea,
// which must outlive the start.
var slots = []struct {
	name string
	draw func(*session.Session) app.UI
}{
	{"controls", newControls}, {"input-bar", newInputBar}, {"marks", newMarks}, {"fields", newFields},
	{"verdict", newVerdict}, {"input-notes", newInputNotes}, {"result", results}, {"panel", panel},
}

// complete adds what the glue writes by itself. go-app would move the caret and
// break an IME by writing a field's value, and would reset a menu that is open.
func complete(frame session.Frame, s *session.Session) session.Frame {
	frame.Placeholder, frame.Announcement = language(s.Lang).t("placeholder."+s.Op), announcement(s)
	frame.Values = map[string]string{"charset": s.Charset(), "newline": s.Newline, "path-rule": s.PathRule, "source": s.Source, "file-charset": noChoice}
	frame.Values["accent"] = cmp.Or(s.Embed.Accent, usualAccent)
	for _, box := range s.Boxes() {
		frame.Values[session.FieldID(box.Name)], frame.Values[shapeID(box.Name)] = asInTextarea.Replace(wtf8.Clean(box.Typed)), box.Shape
	}
	if s.Result.Link == nil {
		return frame
	}
	for _, table := range s.Result.Link.Tables {
		for i, row := range shownRows(table, s.IsOpen("rows-"+table.Part)) {
			for kind, value := range map[string]string{"name": row.Name, "value": row.Value} {
				if id := "param-" + kind + "-" + table.Part + "-" + strconv.Itoa(i); !s.IsBeingTyped(id) {
					frame.Values[id] = wtf8.Clean(value)
				}
			}
		}
	}
	return frame
}

// announcement is what a screen reader hears once typing pauses. It leaves out
// the counts, so that it repeats only when something of note changes.
func announcement(s *session.Session) string {
	lang, result := language(s.Lang), &s.Result
	switch {
	case s.Done != "":
		return lang.t("button.copied")
	case s.IsBusy():
		return lang.t("status.working")
	case s.Unread != nil:
		return lang.unreadFile(s.Unread)
	case s.Notices != nil:
		return s.Notices[0].In(s.Lang)
	case result.Error != nil:
		return result.Error.Message
	case result.Journey != nil && result.Journey.Causes != nil:
		return result.Journey.Message + " " + result.Journey.Causes[0].Message
	case result.Journey != nil && result.Journey.Differences != nil:
		return lang.t("difference.heading", locale.Number(result.Journey.DifferenceCount))
	case result.Comparison != nil && result.Comparison.Cause != "":
		return result.Comparison.Message
	case result.Signature != nil && result.Signature.IsCompared:
		return lang.t(agreement(result.Signature))
	case result.Verdict != nil && (result.Verdict.Faults > 0 || s.Repair() != nil):
		return cmp.Or(lang.summary(result.List), lang.verdict(result.Verdict))
	case len(result.Findings) > 0:
		return lang.t("status.findings", locale.Number(result.FindingCount), lang.t("title."+result.Findings[0].ID))
	case s.IsChecked():
		return lang.t("status.clean")
	}
	return ""
}
