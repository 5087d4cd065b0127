package shell

import (
	"cmp"
	"iter"
	"strings"
)

// CurlOption is an option by its long name. A bare argument is the option "url".
// An option that curl does not have keeps its dashes.
type CurlOption struct {
	Name, Value string
	IsSwitch    bool
	Word        Word // that holds the value; it does not exist if the value is missing
}

// IsKnown reports an option that curl has.
func (o CurlOption) IsKnown() bool { return !strings.HasPrefix(o.Name, "-") }

// CurlOptions reads the words after "curl".
func CurlOptions(words iter.Seq[Word]) iter.Seq[CurlOption] {
	return func(yield func(CurlOption) bool) {
		waiting, areOptionsOver := "", false // waiting is an option whose value is the next word
		for word := range words {
			switches, name, value, hasValue := []string(nil), cmp.Or(waiting, "url"), word.Text, true
			if waiting == "" && !areOptionsOver {
				if word.Text == "--" {
					areOptionsOver = true
					continue
				}
				switches, name, value, hasValue = readCurlWord(word.Text)
			}
			for _, s := range switches {
				if !yield(CurlOption{Name: s, IsSwitch: true}) {
					return
				}
			}
			waiting = ""
			if !hasValue {
				waiting = name
			} else if !yield(CurlOption{Name: name, Value: value, Word: word}) {
				return
			}
		}
		if waiting != "" {
			yield(CurlOption{Name: waiting, Word: noWord})
		}
	}
}

// readCurlWord returns the switches in a word, and the option in it that takes a value, if any.
func readCurlWord(word string) (switches []string, name, value string, hasValue bool) {
	if long, isLong := strings.CutPrefix(word, "--"); isLong {
		name, value, hasValue = strings.Cut(long, "=")
		if curlOptionsWithValue[name] {
			return nil, name, value, hasValue
		}
		if !curlSwitches[strings.TrimPrefix(long, "no-")] {
			long = word
		}
		return []string{long}, "", "", false
	}
	if !strings.HasPrefix(word, "-") {
		return nil, "url", word, true
	}
	for i := 1; i < len(word); i++ {
		name = curlShortOptions[word[i]]
		if name == "" {
			return append(switches, word), "", "", false
		}
		if curlOptionsWithValue[name] {
			return switches, name, word[i+1:], i+1 < len(word)
		}
		switches = append(switches, name)
	}
	return switches, "", "", false
}
