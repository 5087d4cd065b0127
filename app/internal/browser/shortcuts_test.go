package browser

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestShortcutsAgreeWithTheLibrary(t *testing.T) {
	starts := []string{"https://", "http://", "https://a.example", "http://a.example/", "https://a.example/", "", "/", "HTTP://a/", "file://"}
	pieces := strings.Fields(`/ / / \ . . .. %2e %2E % a b xn-- - 0 1 0x : :80 @ [ ] é C| A`)
	for c := byte(0); c < 0x80; c++ {
		if !strings.Contains("\t\n\r?#", string(c)) { // these are gone by then
			pieces = append(pieces, string(c)+"a", "/", ".")
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 40_000 {
		head := starts[random.IntN(len(starts))]
		among := pieces[:[]int{24, len(pieces)}[i%2]]
		for range random.IntN(8) {
			head += among[random.IntN(len(among))]
		}
		head = strings.TrimLeftFunc(head, func(r rune) bool { return r <= ' ' })
		for _, base := range []string{"", "https://" + placeholderHost + "/"} {
			got, gotSet, gotRefusal := readHead(base, head)
			want, wantSet, wantRefusal := parse(base, head)
			if got != want || gotSet != wantSet || gotRefusal != wantRefusal {
				t.Fatalf("%q on %q: got %+v (refusal %d), want %+v (%d)", head, base, got, gotRefusal, want, wantRefusal)
			}
		}
		want, wantRefusal := Read(head + " ?a")
		if got, refusal := Host(head + " ?a"); got != want.Host || refusal != wantRefusal {
			t.Fatalf("%q has the host %q (refusal %d), want %q (%d)", head, got, refusal, want.Host, wantRefusal)
		}
	}
}
