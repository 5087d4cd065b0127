package session

import (
	"slices"
	"strconv"
	"strings"

	"pratishat/app/internal/urlparts"
)

// ParamPart is the span that holds the parameters of "query" or of "fragment".
func ParamPart(u *urlparts.URL, name string) urlparts.Span {
	if name == "fragment" {
		return u.FragmentQuery()
	}
	return u.Query
}

// CanEditParams is false for a preview, whose last row may be cut short.
func (s *Session) CanEditParams() bool { return !s.ReadOnly && s.Input.Whole == nil }

// editParam takes an argument such as "query-2", or just "query" to add a row.
func (s *Session) editParam(a Action) {
	u := urlparts.SplitAny(s.Input.Shown)
	partName, row, _ := strings.Cut(a.Arg, "-")
	part := ParamPart(&u, partName)
	params := slices.Collect(u.Params(part))
	p, exists := at(params, row)
	var edited, edit string
	switch {
	case !s.CanEditParams():
		return
	case a.Name == "param-add":
		edited, s.Focus = u.Add(part), "#param-name-"+partName+"-"+strconv.Itoa(len(params))
		s.Open["rows-"+partName] = true
	case !exists:
		return
	case a.Name == "param-remove":
		edited, s.Focus = u.Remove(p), "#param-add-query"
	case a.Name == "param-name":
		edited, edit = u.SetName(p, a.Value, s.Encoding()), a.Name+a.Arg
	default:
		edited, edit = u.SetValue(p, a.Value, s.Encoding()), a.Name+a.Arg
	}
	s.remember(edit)
	s.setInput(Text{Shown: edited})
}
