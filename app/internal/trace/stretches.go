package trace

import (
	"encoding/binary"
	"sort"
)

// A stretch is a span of the text, and the span of the source that it came from.
type stretch struct{ start, end, sourceStart, sourceEnd int }

// ratio is how many bytes of the source each byte stands for. With a ratio of 0
// the stretch is one character, which has no offsets inside it.
func (s stretch) ratio() int {
	switch length := s.end - s.start; s.sourceEnd - s.sourceStart {
	case 0:
	case length:
		return 1
	case 3 * length:
		return 3
	}
	return 0
}

// stretches is a list in about four bytes an item, since a text such as a%20b%20
// has one for every other byte.
type stretches struct {
	packed    []byte // for each: its length, the gap before its source, and its source's length
	bookmarks []bookmark
	count     int
	sourceEnd int
}

// A bookmark is a place from which packed can be read. Its start needs none.
type bookmark struct{ packed, end, sourceEnd int32 }

const stretchesPerBookmark = 16

func (l *stretches) add(s stretch) {
	if s.start == s.end {
		return
	}
	if l.count > 0 && l.count%stretchesPerBookmark == 0 {
		l.bookmarks = append(l.bookmarks, bookmark{int32(len(l.packed)), int32(s.start), int32(l.sourceEnd)})
	}
	if l.packed == nil {
		l.packed = make([]byte, 0, 3*stretchesPerBookmark)
	}
	for _, n := range [...]int{s.end - s.start, s.sourceStart - l.sourceEnd, s.sourceEnd - s.sourceStart} {
		l.packed = binary.AppendVarint(l.packed, int64(n))
	}
	l.count, l.sourceEnd = l.count+1, s.sourceEnd
}

// at is the stretch that holds an offset of the text, or else the nearest.
func (l *stretches) at(offset int) stretch {
	var from bookmark
	if n := sort.Search(len(l.bookmarks), func(n int) bool { return int(l.bookmarks[n].end) > offset }); n > 0 {
		from = l.bookmarks[n-1]
	}
	s, rest := stretch{end: int(from.end), sourceEnd: int(from.sourceEnd)}, l.packed[from.packed:]
	next := func() int {
		n, size := binary.Varint(rest)
		rest = rest[size:]
		return int(n)
	}
	for {
		s.start = s.end
		s.end += next()
		s.sourceStart = s.sourceEnd + next()
		s.sourceEnd = s.sourceStart + next()
		if offset < s.end || len(rest) == 0 {
			return s
		}
	}
}
