// Package mismatch finds where two encoded strings first differ and why, and
// which library functions write a given string.
package mismatch

import (
	"slices"
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// Difference is the first place at which two strings part.
type Difference struct {
	Index        int    // of the first character that differs, in bytes
	Cause        string // a stable id
	Ours, Theirs string // the character as each string spells it
	Start        int    // where Ours starts
}

// Message explains the difference.
func (d Difference) Message(lang string) string {
	character := readToken(d.Ours + d.Theirs).char
	shown := string(rune(character))
	if character >= utf8.RuneSelf {
		shown = percent.All.Escape(string([]byte{character}))
	}
	return locale.Text(lang, "mismatch."+d.Cause, locale.Excerpt(d.Ours), locale.Excerpt(d.Theirs), locale.Excerpt(shown))
}

// Find compares the right string, ours, with theirs.
func Find(ours, theirs string) (d Difference, differs bool) {
	if ours == theirs {
		return d, false
	}
	for d.Index < min(len(ours), len(theirs)) && ours[d.Index] == theirs[d.Index] {
		d.Index++
	}
	for d.Index > 0 && d.Index < len(ours) && !utf8.RuneStart(ours[d.Index]) {
		d.Index--
	}
	d.Start = tokenStart(ours, theirs, d.Index)
	a, b := readToken(ours[d.Start:]), readToken(theirs[d.Start:])
	d.Ours, d.Theirs = a.typed, b.typed
	switch {
	case strings.TrimSpace(ours) == strings.TrimSpace(theirs):
		d.Cause = "whitespace"
	case isReordered(lineAt(ours, d.Start), lineAt(theirs, d.Start)):
		d.Cause = "sort-order"
	case percent.Unescape(theirs, false) == ours && strings.Contains(ours, "%"):
		d.Cause = "encoded-twice"
	default:
		d.Cause = cause(a, b)
	}
	return d, true
}

// A token is one byte under any number of layers of encoding: ( or %28 or %2528.
type token struct {
	typed  string
	char   byte
	layers int
}

func readToken(s string) token {
	char, isEscape := percent.At(s, 0)
	if !isEscape {
		if s == "" {
			return token{}
		}
		_, size := wtf8.DecodeRune(s)
		return token{s[:size], s[0], 0}
	}
	t := token{s[:3], char, 1}
	for n := len(t.typed); t.char == '%' && n+2 <= len(s); n += 2 {
		inner, ok := percent.At("%"+s[n:n+2], 0)
		if !ok {
			break
		}
		t = token{s[:n+2], inner, t.layers + 1}
	}
	return t
}

// tokenStart backs up to the % of an escape that holds the offset in either string.
func tokenStart(ours, theirs string, index int) int {
	start := strings.LastIndexByte(ours[:index], '%')
	if start >= 0 && start+max(len(readToken(ours[start:]).typed), len(readToken(theirs[start:]).typed)) > index {
		return start
	}
	return index
}

func cause(ours, theirs token) string {
	switch {
	case ours.typed == "":
		return "longer"
	case theirs.typed == "":
		return "shorter"
	case ours.char == ' ' && theirs.char == '+':
		return "plus-for-space"
	case ours.char == '+' && theirs.char == ' ':
		return "space-for-plus"
	case ours.char != theirs.char || ours.layers+theirs.layers == 0:
		return "other"
	case ours.layers == theirs.layers:
		return "hex-case"
	case strings.IndexByte(percent.SignatureChars, ours.char) >= 0 && (theirs.layers < ours.layers || ours.layers == 0):
		return "signature-char"
	case ours.char == '~':
		return "tilde"
	case theirs.layers > ours.layers && ours.layers == 0:
		return "escaped"
	case theirs.layers > ours.layers:
		return "encoded-twice"
	}
	return "encoded-too-little"
}

func lineAt(text string, i int) string {
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:i], '\n')+1:], "\n")
	return line
}

// isReordered reports two lists of the same items in another order. An OAuth
// base string separates its parameters with %26.
func isReordered(ours, theirs string) bool {
	items := func(line string) []string {
		list := strings.Split(strings.NewReplacer("%26", "&", ";", "&").Replace(line), "&")
		slices.Sort(list)
		return list
	}
	return ours != theirs && len(ours) == len(theirs) && slices.Equal(items(ours), items(theirs))
}

// Around is the span of the character at an offset, with the escape that holds it.
func Around(text string, index int) (start, end int) {
	start = tokenStart(text, text, index)
	return start, start + len(readToken(text[start:]).typed)
}
