package explain

import (
	"slices"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"pratishat/app/engine"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// Cluster is what a reader sees as one character.
type Cluster struct {
	Plain, Encoded string
	Bytes          []byte
	In, Out        urlparts.Span // where it stands in the input and in the output
}

// Characters maps the first clusters of an encode or a decode. isCut says that more follow.
func Characters(r engine.Request, output string, limit int) (clusters []Cluster, isCut bool) {
	const piecesPerCluster = 8
	input, joints := string(r.Input), align(r, output, limit*piecesPerCluster)
	plain, plainOffset := output, func(j joint) int { return j.out }
	if r.Op == "encode" {
		plain, plainOffset = input, func(j joint) int { return j.in }
	}
	from := joints[0]
	for it := graphemes.FromString(wtf8.Clean(plain[:plainOffset(joints[len(joints)-1])])); it.Next() && len(clusters) < limit; {
		i := slices.IndexFunc(joints, func(j joint) bool { return plainOffset(j) == it.End() })
		if i < 0 { // inside a fault, which stays whole
			continue
		}
		to := joints[i]
		c := Cluster{
			Plain: output[from.out:to.out], Encoded: input[from.in:to.in],
			In: urlparts.Span{Start: from.in, End: to.in}, Out: urlparts.Span{Start: from.out, End: to.out},
		}
		if r.Op == "encode" {
			c.Plain, c.Encoded = c.Encoded, c.Plain
		}
		c.Bytes = []byte(percent.Unescape(c.Encoded, r.Mode == "form"))
		clusters, from = append(clusters, c), to
	}
	return clusters, from.in < len(input)
}

// Piece is a stretch of text, which may be marked.
type Piece struct {
	Text     string
	IsMarked bool
}

// Differences splits each mode's output so that the characters on which the
// modes disagree are marked, among the first limit.
func Differences(r engine.Request, outputs map[string]engine.Text, limit int) map[string][]Piece {
	joints := map[string][]joint{}
	count := limit
	for mode, output := range outputs {
		r.Mode = mode
		joints[mode] = align(r, string(output), limit)
		count = min(count, len(joints[mode])-1)
	}
	differs := make([]bool, count)
	spelling := func(mode string, i int) engine.Text { return outputs[mode][joints[mode][i].out:joints[mode][i+1].out] }
	for i := range differs {
		for mode := range outputs {
			differs[i] = differs[i] || spelling(mode, i) != spelling(r.Mode, i)
		}
	}
	pieces := map[string][]Piece{}
	for mode, output := range outputs {
		var spans []urlparts.Span
		for i, isMarked := range differs {
			if isMarked {
				spans = append(spans, urlparts.Span{Start: joints[mode][i].out, End: joints[mode][i+1].out})
			}
		}
		pieces[mode] = Mark(string(output), spans)
	}
	return pieces
}

// Mark splits text at spans, which may touch, overlap or pass its end. Marked
// and unmarked pieces alternate, starting with an unmarked one.
func Mark(text string, spans []urlparts.Span) []Piece {
	slices.SortFunc(spans, func(a, b urlparts.Span) int { return a.Start - b.Start })
	var pieces []Piece
	done := 0
	for i := 0; i < len(spans) && spans[i].Start < len(text); {
		start, end := spans[i].Start, spans[i].End
		for i++; i < len(spans) && spans[i].Start <= end; i++ {
			end = max(end, spans[i].End)
		}
		end = min(end, len(text))
		pieces, done = append(pieces, Piece{text[done:start], false}, Piece{text[start:end], true}), end
	}
	return append(pieces, Piece{text[done:], false})
}

// Risky marks the characters of a canonical form that common encoders get
// wrong: the space, the tilde, the plus and ! ' ( ) *, at any depth of encoding.
func Risky(canonical string) []Piece {
	var spans []urlparts.Span
	for i := 0; i < len(canonical); i++ {
		end, char := i+1, canonical[i]
		if b, isEscape := percent.At(canonical, i); isEscape {
			end, char = i+3, b
			if inner, isTwice := percent.At("%"+canonical[end:min(end+2, len(canonical))], 0); b == '%' && isTwice {
				end, char = end+2, inner
			}
		}
		if char == '~' || end > i+1 && strings.IndexByte(" +"+percent.SignatureChars, char) >= 0 {
			spans = append(spans, urlparts.Span{Start: i, End: end})
		}
	}
	return Mark(canonical, spans)
}
