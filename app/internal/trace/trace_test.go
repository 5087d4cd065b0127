package trace

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pratishat/app/internal/urlparts"
)

func TestEachPieceLeadsBackToItsSource(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var b Builder
	var inText, inSource []urlparts.Span
	length, end := 0, 0
	for range 1000 {
		size := 1 + random.IntN(3)*random.IntN(100)
		start := end + random.IntN(2)*random.IntN(300)
		end = start + []int{size, 3 * size, size + 5}[random.IntN(3)]
		b.Add(start, end, strings.Repeat("a", size))
		inText = append(inText, urlparts.Span{Start: length, End: length + size})
		inSource = append(inSource, urlparts.Span{Start: start, End: end})
		length += size
	}
	text := b.Text()
	for i, at := range inText {
		if got := text.Source(at); got != inSource[i] {
			t.Fatalf("piece %d leads to %v, want %v", i, got, inSource[i])
		}
	}
}
