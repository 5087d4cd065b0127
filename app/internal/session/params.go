package session

import (
	"strconv"
	"strings"

	"pratishat/app/internal/job"
	"pratishat/app/internal/operation"
)

// CanEditParams is false for a long link, whose rows are shortened.
func (s *Session) CanEditParams() bool { return !s.ReadOnly && !s.Input.Text.IsHeld() }

// editParam takes an argument such as "query-2", or just "query" to add a row.
func editParam(kind string) func(*Session, Event) {
	return func(s *Session, e Event) {
		isTyped := kind == "name" || kind == "value"
		if !s.CanEditParams() || s.Result.Link == nil && !(isTyped && s.IsRedoing()) {
			return
		}
		part, row, _ := strings.Cut(e.Arg, "-")
		edit := operation.ParamEdit{Kind: kind, Part: part, Row: number(row), Value: e.Value}
		s.derive(replacing, job.Job{Kind: job.EditParam, Param: edit}, func(_ job.Reply, edited Text) {
			if edited != s.Input.Text {
				s.takeParamEdit(edit, e.Action+"-"+e.Arg, edited)
			}
		})
	}
}

func (s *Session) takeParamEdit(edit operation.ParamEdit, controlID string, edited Text) {
	if !s.IsBeingTyped(controlID) {
		s.step()
	}
	s.Input = s.fieldOf(edited)
	switch edit.Kind {
	case "add":
		s.open["rows-"+edit.Part] = true
		for _, table := range s.Result.Link.Tables {
			if table.Part == edit.Part {
				s.frame.Focus = "#param-name-" + edit.Part + "-" + strconv.Itoa(table.Count)
			}
		}
	case "remove":
		s.frame.Focus = "#param-add-query"
	default:
		s.history.run = run{field: controlID, kind: "type"}
	}
}
