package signing

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

func (l *lineup) commonCharacters() {
	if strings.Contains(l.request.Query, "+") {
		l.addAs("plus-for-space", "suspects.bare-plus", "", l.escapeParam(" "))
	}
	l.characters("plus-for-space", maxPlaces, oneOf(" "))
	l.characters("signature-char", maxPlaces, oneOf(percent.SignatureChars))
}

func (l *lineup) rarerCharacters() {
	l.characters("tilde", maxPlaces, oneOf("~"))
	l.characters("space-for-plus", maxPlaces, oneOf("+"))
}

// escapes names the faults that any escape is open to, each at one place.
func (l *lineup) escapes() {
	if !l.has("encoded-too-little") {
		l.characters("encoded-too-little", 1, isEscaped)
	}
	if !l.has("encoded-twice") {
		l.characters("encoded-twice", 1, isEscaped)
	}
	l.characters("hex-case", 1, func(b byte) bool { return isEscaped(b) && (b>>4 > 9 || b&0xF > 9) })
}

func oneOf(chars string) func(byte) bool {
	return func(b byte) bool { return strings.IndexByte(chars, b) >= 0 }
}

func isEscaped(b byte) bool { return !percent.Strict.Keeps(b) }

// characters adds a suspect for each of the first places that hold a risky character.
func (l *lineup) characters(cause string, most int, isRisky func(byte) bool) {
	add := func(place locale.Phrase, char string, escape func(string) string) {
		l.found = append(l.found, Suspect{cause, "suspects." + cause, place, char, escape(char)})
		most--
	}
	if char := firstRisky(l.path, func(b byte) bool { return b != '/' && isRisky(b) }); char != "" {
		add(locale.Phrase{Key: "suspects.in.path"}, char, percent.Strict.Escape)
	}
	for p := range l.params {
		if most == 0 {
			return
		}
		char := firstRisky(p.value, isRisky)
		if char == "" {
			char = firstRisky(p.name, isRisky)
		}
		if char != "" {
			add(locale.Phrase{Key: "suspects.in.param", Args: []string{locale.Excerpt(p.name)}}, char, l.escapeParam)
		}
	}
}

// firstRisky is the whole character that holds the first risky byte.
func firstRisky(text string, isRisky func(byte) bool) string {
	for start := 0; start < len(text); {
		_, size := utf8.DecodeRuneInString(text[start:])
		for i := start; i < start+size; i++ {
			if isRisky(text[i]) {
				return text[start : start+size]
			}
		}
		start += size
	}
	return ""
}
