package diagnose

import (
	"unicode"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
)

var invisible = rule{"invisible", anyText | hostNames, ascii.NonASCII, checkInvisible}

func checkInvisible(s *subject) {
	text := s.plain.Text
	var before rune
	for i, r := range text {
		previous := before
		if before = r; r < 0xA0 || !percent.IsUnseen(r) {
			continue
		}
		end := i + utf8.RuneLen(r)
		next, _ := utf8.DecodeRuneInString(text[end:])
		if isOrdinaryUnseen(previous, r, next) || isInMojibake(text, i) {
			continue
		}
		at := s.plain.Source(between(i, end))
		isEscaped, isInside := s.text[at.Start] == '%', i > 0 && end < len(text)
		if isEscaped && s.url.Is(scheme.Data) { // such as the mark that tells Excel of UTF-8
			continue
		}
		severity := Warning
		if isEscaped && isInside && s.isAddress && unicode.Is(unicode.Z, r) { // a title may well have one
			severity = Note
		}
		o := s.claim(severity, at)
		if !unicode.Is(unicode.Z, r) {
			o.sayOf("invisible", r).edit("fix.clean-invisible", at, "")
			continue
		}
		space := s.respell(at, " ")
		if !isInside {
			space = ""
		}
		o.sayOf("invisible.space", r).edit("fix.clean-invisible", at, space)
	}
}

const (
	nonJoiner = 0x200C
	joiner    = 0x200D
)

// isOrdinaryUnseen knows the inkless characters that are part of spelling.
func isOrdinaryUnseen(before, r, after rune) bool {
	switch {
	case r == joiner || r == nonJoiner:
		return usesJoiners(before) || r == joiner && (usesJoiners(after) || isEmoji(before) && isEmoji(after))
	case unicode.Is(unicode.Variation_Selector, r):
		return !unicode.Is(unicode.Latin, before)
	case 0xE0020 <= r && r <= 0xE007F: // the tags that spell a region's flag
		return before == '🏴' || 0xE0020 <= before && before < 0xE007F
	}
	return r == '\u3000' || unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// usesJoiners covers Arabic and its neighbours, the Indic scripts, Myanmar, Khmer and Mongolian.
func usesJoiners(r rune) bool {
	return 0x600 <= r && r < 0xE00 || 0x1000 <= r && r < 0x10A0 || 0x1780 <= r && r < 0x18B0 || unicode.Is(unicode.Arabic, r)
}

func isEmoji(r rune) bool {
	return 0x1F000 <= r && r < 0x1FB00 || 0x2190 <= r && r < 0x2C00 || r == 0xFE0F
}
