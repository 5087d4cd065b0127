package shell

import "strings"

// CurlOption is an option by its long name. A bare argument is the option "url".
// An option that curl does not have keeps its dashes.
type CurlOption struct {
	Name, Value string

	// Word is the index of the word that holds the value. It is the number of
	// words if the value is missing, and -1 for a switch.
	Word int
}

// IsKnown reports an option that curl has.
func (o CurlOption) IsKnown() bool { return !strings.HasPrefix(o.Name, "-") }

// CurlOptions reads the words after "curl".
func CurlOptions(words []Word) []CurlOption {
	options := make([]CurlOption, 0, (len(words)+1)/2)
	for i := 0; i < len(words); i++ {
		if words[i].Text == "--" {
			for i++; i < len(words); i++ {
				options = append(options, CurlOption{"url", words[i].Text, i})
			}
			break
		}
		switches, name, value, hasValue := readCurlWord(words[i].Text)
		for _, s := range switches {
			options = append(options, CurlOption{Name: s, Word: -1})
		}
		if name == "" {
			continue
		}
		if !hasValue {
			i++
		}
		if !hasValue && i < len(words) {
			value = words[i].Text
		}
		options = append(options, CurlOption{name, value, i})
	}
	return options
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
