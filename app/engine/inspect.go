package engine

import (
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
)

type inspector struct {
	charset charset.Charset

	// Each layer repeats the text of those inside it, so the bytes of nested
	// values are limited as well as their depth.
	budget int
}

func (j *job) inspect() Structure {
	u := urlparts.SplitAny(j.input)
	in := inspector{j.charset, 2*len(j.input) + 1<<20}
	return in.structure(&u, 0)
}

func (in *inspector) structure(u *urlparts.URL, depth int) Structure {
	s := Structure{
		Parts:          map[string]Text{},
		Params:         in.params(u, u.Query, depth),
		FragmentParams: in.params(u, u.FragmentQuery(), depth),
		Segments:       append([]string{}, u.Segments()...),
	}
	for name, span := range u.Parts() {
		s.Parts[name] = Text(u.Of(span))
	}
	for i, segment := range s.Segments {
		s.Segments[i] = percent.Read(segment, false, in.charset)
	}
	return s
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
