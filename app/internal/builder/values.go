package builder

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// Shape is one of RFC 6570's three kinds of value.
type Shape string

// The shapes.
const (
	Text  Shape = "text"
	List  Shape = "list"
	Pairs Shape = "pairs"
)

// Shapes lists them.
var Shapes = []Shape{Text, List, Pairs}

// Value is what a field holds.
type Value struct {
	Shape Shape
	Items []string // one text, a list's items, or names and values in turn
}

// Values has the fields that are given, by name.
type Values map[string]Value

// Names are sorted, so that the same request gets the same error.
func (v Values) Names() []string { return slices.Sorted(maps.Keys(v)) }

func (v Values) text(name string) string { return v[name].Lines() }

// ParseValues reads a JSON object. Numbers keep their digits and pairs their order; null means not given.
func ParseValues(data []byte) (Values, *Error) {
	var members map[string]json.RawMessage
	if len(data) > 0 && json.Unmarshal(data, &members) != nil {
		return nil, &Error{Error: locale.NewError("bad-option", "error.values")}
	}
	values := Values{}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		value, isFlat := parseValue(members[name])
		if !isFlat {
			return nil, badValue(name, "error.value.nested")
		}
		if value.Items != nil {
			values[name] = value
		}
	}
	return values, nil
}

func parseValue(data json.RawMessage) (value Value, isFlat bool) {
	value.Shape = map[byte]Shape{'[': List, '{': Pairs}[data[0]]
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if value.Shape == "" {
		value.Shape = Text
	} else {
		_, _ = decoder.Token() // the opening bracket
	}
	for decoder.More() {
		token, _ := decoder.Token() // the JSON is known to be valid
		switch token := token.(type) {
		case json.Delim:
			return value, false
		case string:
			value.Items = append(value.Items, token)
		case json.Number:
			value.Items = append(value.Items, token.String())
		case bool:
			value.Items = append(value.Items, map[bool]string{true: "true", false: "false"}[token])
		case nil:
			if value.Shape == Pairs {
				value.Items = value.Items[:len(value.Items)-1]
			}
		}
	}
	if len(value.Items) == 0 {
		value.Items = nil
	}
	return value, true
}

// JSON is the inverse of ParseValues.
func (v Values) JSON() []byte {
	out := []byte{'{'}
	for i, name := range v.Names() {
		if i > 0 {
			out = append(out, ',')
		}
		out = v[name].appendJSON(append(append(out, wtf8.Quote(name)...), ':'))
	}
	return append(out, '}')
}

func (v Value) appendJSON(out []byte) []byte {
	if v.Shape == Text {
		return append(out, wtf8.Quote(v.Lines())...)
	}
	brackets := map[Shape]string{List: "[]", Pairs: "{}"}[v.Shape]
	return append(append(append(out, brackets[0]), v.join(",", ":", func(item string) string { return string(wtf8.Quote(item)) })...), brackets[1])
}

// Lines is the value as it is typed: an item, or a name=value, on each line.
func (v Value) Lines() string { return v.join("\n", "=", strings.Clone) }

func (v Value) join(between, withinPair string, spell func(string) string) string {
	var out strings.Builder
	for i, item := range v.Items {
		if v.Shape == Pairs && i%2 == 1 {
			out.WriteString(withinPair)
		} else if i > 0 {
			out.WriteString(between)
		}
		out.WriteString(spell(item))
	}
	return out.String()
}

// FromLines is the inverse of Lines. An empty text or line gives no item.
func FromLines(shape Shape, typed string) Value {
	value := Value{Shape: shape}
	for line := range strings.FieldsFuncSeq(typed, func(r rune) bool { return shape != Text && (r == '\n' || r == '\r') }) {
		if shape == Pairs {
			name, rest, _ := strings.Cut(line, "=")
			value.Items = append(value.Items, name, rest)
		} else {
			value.Items = append(value.Items, line)
		}
	}
	return value
}
