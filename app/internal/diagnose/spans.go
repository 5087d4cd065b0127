package diagnose

import (
	"strings"
	"unicode"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
)

// A spanSet is a set of offsets, which takes no memory while it is empty.
type spanSet struct{ words []uint64 }

func (set *spanSet) add(at span) {
	if missing := (at.End+63)/64 - len(set.words); missing > 0 {
		set.words = append(set.words, make([]uint64, missing)...)
	}
	for i := max(at.Start, 0); i < at.End; i = (i/64 + 1) * 64 {
		set.words[i/64] |= bitsFrom(i, at.End)
	}
}

func (set *spanSet) overlaps(at span) bool {
	for i := max(at.Start, 0); i < min(at.End, 64*len(set.words)); i = (i/64 + 1) * 64 {
		if set.words[i/64]&bitsFrom(i, at.End) != 0 {
			return true
		}
	}
	return false
}

func (set *spanSet) has(i int) bool { return i/64 < len(set.words) && set.words[i/64]&(1<<(i%64)) != 0 }

// bitsFrom has those of the offsets from start to end that lie in the word of start.
func bitsFrom(start, end int) uint64 { return (1<<min(end-start, 64) - 1) << (start % 64) }

// A paramRemoval cuts parameters out, in order, each with one & beside it.
type paramRemoval struct {
	subject *subject
	done    int
}

func (r *paramRemoval) of(p urlparts.Param) span {
	at, text := p.Span(), r.subject.text
	switch before := ascii.At(text, at.Start-1); {
	case before == '&' && r.done < at.Start:
		at.Start--
	case ascii.At(text, at.End) == '&':
		at.End++
	case before == '?' || before == '#':
		at.Start--
	}
	r.done = at.End
	return at
}

// pairNameLength is the length of the name in a text that starts name=, or 0.
func pairNameLength(text string) int {
	const longestName = 80
	end := ascii.Skip(text[:min(len(text), longestName)], 0, shape.IsParamNameByte)
	if ascii.At(text, end) != '=' || !strings.ContainsFunc(text[:end], unicode.IsLetter) {
		return 0
	}
	return end
}

func startsPair(text string) bool { return pairNameLength(text) > 0 }

// startsEscapedPair is startsPair where the = may be escaped too.
func startsEscapedPair(text string) bool {
	return startsPair(percent.Unescape(text[:min(len(text), 120)], false))
}
