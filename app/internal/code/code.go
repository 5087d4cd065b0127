// Package code writes the lines that build a link or encode a value in other
// languages. docs/code.md gives their form.
package code

import (
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
)

// Lines holds a snippet for each language. Each leaves its result in a
// variable named link, except curl's, which sends it.
type Lines struct {
	JS     string `json:"js"`
	Python string `json:"python"`
	Go     string `json:"go"`
	Java   string `json:"java"`
	PHP    string `json:"php"`
	CSharp string `json:"csharp"`
	Curl   string `json:"curl"`
}

// ForValue writes the lines that encode plain. Encoded is Pratishat's own
// output for it in that mode and charset.
func ForValue(plain, encoded string, mode *percent.Mode, cs charset.Charset) Lines {
	if mode == percent.URL {
		return ForLink(encoded, cs)
	}
	v := newValue(wtf8.Clean(plain), encoded, mode, cs.ForOutput())
	return inEachLanguage(v.cs, v.write, curlForValue(v))
}

// ForLink writes the lines that build a link, a relative reference or a bare
// query from its plain values.
func ForLink(link string, cs charset.Charset) Lines {
	p := takeApart(wtf8.Clean(link), cs.ForOutput())
	return inEachLanguage(p.cs, p.write, curlForLink(p))
}

func inEachLanguage(cs charset.Charset, write func(*snippet), curl string) Lines {
	in := func(l *language) string {
		s := &snippet{language: l, cs: cs}
		write(s)
		return s.String()
	}
	return Lines{in(&javaScript), in(&python), in(&golang), in(&java), in(&php), in(&cSharp), curl}
}
