// Package locale holds every English and Hindi string, as data in the JSON
// files beside it. {0}, {1} and so on stand for arguments.
package locale

import (
	"embed"
	"encoding/json"
	"strconv"
	"strings"
	"sync"
)

// Languages lists the language tags, the default first.
var Languages = []string{"en", "hi"}

//go:embed *.json
var files embed.FS

// catalog maps a key and a language to a string.
var catalog = sync.OnceValue(func() map[string]map[string]string {
	all := map[string]map[string]string{}
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		data, _ := files.ReadFile(entry.Name())
		if err := json.Unmarshal(data, &all); err != nil {
			panic(entry.Name() + ": " + err.Error())
		}
	}
	return all
})

// Text returns the string of a key with its arguments filled in. A key that is
// missing shows as ⟦key⟧, which the tests look for.
func Text(lang, key string, args ...string) string {
	template, ok := catalog()[key][lang]
	if !ok {
		return "⟦" + key + "⟧"
	}
	if len(args) == 0 {
		return template
	}
	pairs := make([]string, 0, 2*len(args))
	for i, arg := range args {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", arg)
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

// Phrase is a string whose language is chosen later.
type Phrase struct {
	Key  string
	Args []string
}

// In returns the phrase in a language.
func (p Phrase) In(lang string) string { return Text(lang, p.Key, p.Args...) }

// Error is a failure with a stable id and a message in every language.
type Error struct {
	ID string
	Phrase
}

// NewError makes an Error whose message has the given key.
func NewError(id, key string, args ...string) *Error { return &Error{id, Phrase{key, args}} }
