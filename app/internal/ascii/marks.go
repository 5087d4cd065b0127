package ascii

// Marks says in one word which bytes a text holds, other than letters and digits.
type Marks uint64

// Each sign, the space, the tab, CR and LF have a mark of their own. The rest share these.
const (
	NonASCII Marks = 1 << iota
	Control
	firstOwnMark
)

var markOf = func() (marks [256]Marks) {
	next := firstOwnMark
	for i := range marks {
		switch c := byte(i); {
		case c >= 0x80:
			marks[c] = NonASCII
		case c < ' ' && !In(c, "\t\r\n") || c == 0x7F:
			marks[c] = Control
		case !IsAlnum(c):
			marks[c], next = next, next<<1
		}
	}
	return marks
}()

// MarksOf sums up a text.
func MarksOf(text string) (marks Marks) {
	for ; len(text) >= 4; text = text[4:] { // wasm pays more for a jump than for a byte
		marks |= markOf[text[0]] | markOf[text[1]] | markOf[text[2]] | markOf[text[3]]
	}
	for i := range len(text) {
		marks |= markOf[text[i]]
	}
	return marks
}
