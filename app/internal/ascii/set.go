package ascii

// Set is a class of bytes, for scans that are too frequent to call a test on each.
type Set [256]bool

// The common members of sets.
const (
	Digits   = "0123456789"
	Capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	Letters  = Capitals + "abcdefghijklmnopqrstuvwxyz"
)

// The bytes that IsAlnum and IsName accept.
var (
	Alnums = SetOf(Letters + Digits)
	Names  = SetOf(Letters + Digits + "_-.")
)

// SetOf makes a set of the bytes of chars.
func SetOf(chars string) *Set {
	set := &Set{}
	for i := range len(chars) {
		set[chars[i]] = true
	}
	return set
}

// Skip returns the offset of the first byte from i on that is not in the set.
func (set *Set) Skip(text string, i int) int {
	for i < len(text) && set[text[i]] {
		i++
	}
	return i
}

// Until returns the offset of the first byte from i on that is in the set, or the end of the text.
func (set *Set) Until(text string, i int) int {
	for i < len(text) && !set[text[i]] {
		i++
	}
	return i
}
