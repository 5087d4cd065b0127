package operation

import (
	"pratishat/app/internal/charset"
	"pratishat/app/internal/payload"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
)

// Structure is an inspected URL.
type Structure struct {
	Parts          map[string]Text `json:"parts,omitzero"`
	Params         []Param         `json:"params,omitzero"`
	FragmentParams []Param         `json:"fragmentParams,omitzero"`
	Segments       []string        `json:"segments,omitzero"`
}

// Param is a parameter as a server reads it.
type Param struct {
	Name   string     `json:"name"`
	Value  string     `json:"value"`
	Nested *Structure `json:"nested,omitempty"`

	// Stopped says that the value is a URL, but lies beyond the nesting limit.
	Stopped bool `json:"stopped,omitempty"`

	Decoded *payload.Decoded `json:"decoded,omitempty"`
}

// How far the decoded values of one request may outgrow the link, in bytes.
const payloadBudget = 4 * payload.MaxBytes

type inspector struct {
	charset charset.Charset

	// Each layer repeats the text of those inside it, so the bytes of nested
	// values are limited as well as their depth.
	budget int
}

func (in *inspector) structure(u *urlparts.URL, depth int) Structure {
	s := Structure{
		Parts:          map[string]Text{},
		Params:         in.params(u, u.Query, depth),
		FragmentParams: in.params(u, u.FragmentQuery(), depth),
		Segments:       u.Segments(),
	}
	if s.Segments == nil {
		s.Segments = []string{}
	}
	for name, span := range u.Parts() {
		s.Parts[name] = Text(u.Of(span))
	}
	for i, segment := range s.Segments {
		s.Segments[i] = percent.Read(segment, false, in.charset)
	}
	if depth == 0 {
		s.decodeValues(payload.NewReader(payloadBudget))
	}
	return s
}

// decodeValues says what each value holds, in the nested links too.
func (s *Structure) decodeValues(payloads *payload.Reader) {
	for _, params := range [][]Param{s.Params, s.FragmentParams} {
		for i, p := range params {
			params[i].Decoded = payloads.Read(p.Name, p.Value)
			if p.Nested != nil {
				p.Nested.decodeValues(payloads)
			}
		}
	}
}

func (in *inspector) params(u *urlparts.URL, part urlparts.Span, depth int) []Param {
	params := make([]Param, 0, u.CountParams(part))
	for p := range u.Params(part) {
		param := Param{Name: u.Read(p.Name, in.charset), Value: u.Read(p.Value, in.charset)}
		if inner, isURL := urlparts.Nested(param.Value); isURL {
			in.budget -= len(param.Value)
			if param.Stopped = depth == urlparts.MaxDepth || in.budget < 0; !param.Stopped {
				param.Nested = new(in.structure(&inner, depth+1))
			}
		}
		params = append(params, param)
	}
	return params
}
