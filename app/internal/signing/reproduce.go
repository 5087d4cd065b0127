package signing

import (
	"slices"
	"strings"
)

const (
	maxFaults = 3

	// searchBytes bounds the search, which may run on the caller's own thread.
	searchBytes = 1 << 20
)

// Reproduce looks for the known faults, as few as possible, that give the
// canonical request another hash, and returns the faulty request that has it.
func Reproduce(r *Request, pathRule string, ours Canonical, wantHash string) (faulty string, found bool) {
	s := search{sound: soundSigner(r, pathRule, ours), wantHash: strings.ToLower(wantHash), budget: searchBytes}

	// Only a fault that changes this request in a way of its own is worth combining.
	var telling []fault
	seen := []string{ours.Text}
	for _, f := range faults {
		text, isOver := s.try([]fault{f})
		if isOver {
			return s.match, s.match != ""
		}
		if !slices.Contains(seen, text) {
			seen, telling = append(seen, text), append(telling, f)
		}
	}
	for size := 2; size <= maxFaults; size++ {
		if s.combine(nil, telling, size) {
			break
		}
	}
	return s.match, s.match != ""
}

type search struct {
	sound    signer
	wantHash string
	budget   int // bytes left to hash
	match    string
}

func (s *search) try(chosen []fault) (text string, isOver bool) {
	faulty := s.sound
	for _, plant := range chosen {
		plant(&faulty)
	}
	text = faulty.canonicalRequest()
	s.budget -= len(text)
	if hash(text) == s.wantHash {
		s.match = text
	}
	return text, s.match != "" || s.budget < 0
}

// combine tries each way to fill chosen up to size from the rest.
func (s *search) combine(chosen, rest []fault, size int) (isOver bool) {
	if len(chosen) == size {
		_, isOver = s.try(chosen)
		return isOver
	}
	for i, f := range rest {
		if s.combine(append(chosen, f), rest[i+1:], size) {
			return true
		}
	}
	return false
}
