package diagnose

import (
	"slices"
	"sort"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/trace"
)

var privateData = rule{"private-data", anyText, always, checkPrivateData}

// A secret is a span of decoded text and the message that names its kind.
type secret struct {
	span
	key string
}

func checkPrivateData(s *subject) {
	// Encoding hides nothing, however many times it is applied.
	const mostLayers = 4
	readings := append(make([]trace.Text, 0, mostLayers+1), s.plain)
	text := s.plain.Text
	for len(readings) < mostLayers {
		if _, found := firstEscapes(text); !found {
			break
		}
		decoded, _ := decodeOnce(text, charset.UTF8)
		readings[len(readings)-1].Text = "" // only its offsets are needed now
		readings, text = append(readings, decoded), decoded.Text
	}

	readings = append(readings, withASCIIDigits(text))
	text = readings[len(readings)-1].Text

	var found secretList
	var taken spanSet
	add := func(at span, key string) {
		if !taken.overlaps(at) && !s.holes.overlaps(at) {
			found.add(secret{at, key})
		}
		taken.add(at)
	}
	if password := s.login.password; password.End > password.Start && s.of(password) != mask {
		add(password, "private-data.password")
	}
	report := func(f secret) {
		for i := len(readings) - 1; i >= 0; i-- {
			f.span = readings[i].Source(f.span)
		}
		if !s.isRecipient(f.span) {
			add(f.span, f.key)
		}
	}
	// Where two overlap, the earlier names the kind.
	keys(text, report)
	namedSecrets(text, report)
	emailSecrets(text, report)
	personalNumbers(text, report)
	removal := paramRemoval{subject: s}
	for f := range found.inOrder {
		o := s.flag(Warning, f.span).say(f.key)
		if p, isInParam := s.paramAt(f.Start); isInParam && s.isAddress {
			o.edit("fix.remove-private", removal.of(p), "")
		}
		if s.isAddress {
			o.edit("fix.mask", f.span, mask)
		}
	}
}

// A secretList is compact, since a paste may hold millions.
type secretList struct {
	items []listedSecret
	keys  []string
}

type listedSecret struct{ start, end, key int32 }

func (l *secretList) add(f secret) {
	if !slices.Contains(l.keys, f.key) {
		l.keys = append(l.keys, f.key)
	}
	l.items = append(l.items, listedSecret{int32(f.Start), int32(f.End), int32(slices.Index(l.keys, f.key))})
}

func (l *secretList) inOrder(yield func(secret) bool) {
	if len(l.items) > 1 {
		sort.SliceStable(l.items, func(i, j int) bool { return l.items[i].start < l.items[j].start })
	}
	for _, item := range l.items {
		if !yield(secret{between(int(item.start), int(item.end)), l.keys[item.key]}) {
			return
		}
	}
}

// mask stands for a value that was taken out.
const mask = "***"

var recipientNames = ascii.WordsOf(`pa phone to cc bcc number`)

// isRecipient spares the address or number that a link exists to reach.
func (s *subject) isRecipient(at span) bool {
	if !s.url.Known.HasRecipient && !s.url.Is(scheme.Payment) && !isChatLink(&s.url) {
		return false
	}
	p, isInParam := s.paramAt(at.Start)
	return s.url.Path.Contains(at.Start) || isInParam && recipientNames.Has(s.of(p.Name))
}
