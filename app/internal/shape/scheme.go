package shape

import (
	"cmp"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
)

var misspellings = func() map[string]string {
	meant := map[string]string{}
	for word := range strings.FieldsSeq("htp ttp hhtp hhttp htttp htpp httpp htt hxxp") {
		meant[word], meant[word+"s"] = "http", "https"
	}
	for word := range strings.FieldsSeq("httsp httpss htpts htttps tps httos httpa") {
		meant[word] = "https"
	}
	for word := range strings.FieldsSeq("postgress postgressql postgesql postresql postgrsql") {
		meant[word] = "postgresql"
	}
	meant["mongdb"], meant["mogodb"], meant["maito"], meant["mailt"] = "mongodb", "mongodb", "mailto", "mailto"
	return meant
}()

var (
	schemeBytes    = ascii.SetOf(ascii.Letters + ascii.Digits + "+")
	separatorBytes = ascii.SetOf(`:;/\ `)
)

// MistypedScheme reads a scheme that is misspelled, lacks its colon or a slash,
// or is there twice. It returns where that ends, and what was meant.
func MistypedScheme(text string) (end int, meant string, found bool) {
	for {
		start := skipSpacing(text, end)
		wordEnd := schemeBytes.Skip(text, start)
		name, next, isScheme := readScheme(text, start, wordEnd, end > 0)
		if !isScheme {
			break
		}
		end, meant = next, name
	}
	return end, meant, end > 0 && !strings.EqualFold(text[:end], meant)
}

func skipSpacing(text string, i int) int {
	for {
		switch {
		case ascii.At(text, i) == ' ':
			i++
		case strings.HasPrefix(text[i:], "%20"):
			i += 3
		default:
			return i
		}
	}
}

// readScheme returns a scheme with its proper separator, and where its typed one ends.
func readScheme(text string, start, wordEnd int, isRepeat bool) (meant string, end int, isScheme bool) {
	switch {
	case !separatorBytes[ascii.At(text, wordEnd)]:
		return "", 0, false
	case strings.HasPrefix(text[start:], "https://") && ascii.IsAlnum(ascii.At(text, wordEnd+3)): // as most links start
		return "https://", wordEnd + 3, true
	}
	name := strings.ToLower(text[start:min(wordEnd, start+32)])
	name = cmp.Or(misspellings[name], scheme.Misspelled(name), name)
	known := scheme.Named(name)
	if known.HasRecipient && ascii.At(text, wordEnd) == ':' {
		isPort := isRepeat && ascii.Skip(text, wordEnd+1, ascii.IsDigit)-wordEnd <= 6 && ascii.IsDigit(ascii.At(text, wordEnd+1))
		return name + ":", wordEnd + 1, !isPort
	}
	if !known.NeedsHost {
		return "", 0, false
	}
	end = separatorBytes.Skip(text, wordEnd)
	separator := strings.TrimRight(text[wordEnd:end], " ")
	slashes := strings.Count(separator, "/") + strings.Count(separator, `\`)
	hasColon := strings.ContainsAny(separator, ":;")
	switch {
	case strings.Contains(separator, `\/`), end == len(text) && known.Kind != scheme.Web: // as JSON writes it, or a driver's defaults
		return "", 0, false
	case known.Kind != scheme.Web && strings.HasPrefix(separator, "://"): // more may follow: an empty host, or an empty user
		return name + "://", wordEnd + 3, true
	case slashes >= 2 && (hasColon || known.Kind == scheme.Web || known.Kind == scheme.Connection), slashes == 1 && hasColon && !isRepeat, slashes == 1 && strings.HasPrefix(separator, ":/") && known.Kind == scheme.Web:
		if after, isWhole := strings.CutPrefix(separator, "://"); isWhole && strings.Trim(after, "/") != "" {
			end = wordEnd + 3 // as in an IPv6 address without its brackets
		}
		return name + "://", end, true
	case separator == ":" && end == wordEnd+1 && !isRepeat, separator == "/" && strings.HasPrefix(name, "http"):
		hostEnd := ascii.Skip(text, end, IsHostByte)
		isHost := IsHostName(text[end:hostEnd]) && (known.Kind == scheme.Web || !ascii.IsDigit(text[end]) || IsIPv4(text[end:hostEnd]))
		return name + "://", end, isHost && ascii.At(text, hostEnd) != '@'
	}
	return "", 0, false
}

// EscapedSchemeLength is the length of a start such as https%3A%2F%2F or https%253A//, or 0.
func EscapedSchemeLength(text string) int {
	end := schemeBytes.Skip(text, 0)
	if end == 0 || !ascii.IsLetter(text[0]) {
		return 0
	}
	start := end
	for _, want := range [...][2]string{{":", "3A"}, {"/", "2F"}, {"/", "2F"}} {
		if strings.HasPrefix(text[end:], want[0]) {
			end++
			continue
		}
		if ascii.At(text, end) != '%' {
			return 0
		}
		for end++; strings.HasPrefix(text[end:], "25"); {
			end += 2
		}
		if !ascii.HasPrefixFold(text[end:], want[1]) {
			return 0
		}
		end += 2
	}
	if end-start == len("://") {
		return 0
	}
	return end
}
