package session

import (
	"slices"

	"pratishat/app/internal/operation"
)

// CodeSection is the id of "Show the code".
const CodeSection = "code"

// wantsCode is false for a text beyond the screen limit, whose code nobody would paste.
func (s *Session) wantsCode() bool {
	return s.IsOpen(CodeSection) && s.Operation().HasCode() && !(s.ReadsInput() && s.Input.Text.IsHeld())
}

// CodeLanguage is the chosen one.
func (s *Session) CodeLanguage() string { return operation.CodeLanguages[s.codeLanguage] }

// Code is the lines in that language, or "" if the result has none.
func (s *Session) Code() string {
	if s.Result.Code == nil {
		return ""
	}
	return s.Result.Code[s.codeLanguage]
}

func (s *Session) chooseCodeLanguage(e Event) {
	s.codeLanguage = max(slices.Index(operation.CodeLanguages, e.Arg), 0)
}
