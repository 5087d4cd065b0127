package source

import (
	"strings"
	"unicode"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// findInText looks at each line on its own, so that a broken one spoils no other.
func findInText(input string, yield func(*Link) bool) {
	goesOn := true
	wtf8.Lines(input, func(start int, text, _ string) {
		l := line{input[:start+len(text)], start}
		if header := l.header(); header != nil && goesOn {
			goesOn = yield(header)
			return
		}
		for i := start; goesOn && i < len(l.text); i++ {
			if link := l.linkAt(i); link != nil {
				goesOn, i = yield(link), link.End()
			} else {
				i = ascii.Alnums.Skip(l.text, i) // none starts after a letter or a digit
			}
		}
	})
}

// A line is the input up to the line's end, so that its offsets are the input's.
type line struct {
	text  string
	start int
}

// before is what precedes an offset in the line, as far as that can matter.
func (l line) before(i int) string { return l.text[max(l.start, i-80):i] }

// head is as much from an offset on as it takes to tell how a link starts.
func (l line) head(i int) string { return l.text[i:min(len(l.text), i+300)] }

func (l line) header() *Link {
	name, value, found := strings.Cut(l.text[l.start:], ":")
	if !found || len(name) > 40 {
		return nil
	}
	value = strings.TrimLeft(value, " ")
	var role Role
	switch name = strings.ToLower(strings.TrimLeft(name, "<> \t")); {
	case name == "content-disposition":
		role = Disposition
	case name == "authorization" && strings.HasPrefix(value, "OAuth "):
		role = OAuthHeader
	default:
		return nil
	}
	link := newLink(l.text, len(l.text)-len(value), len(l.text), asTyped{})
	link.Role = role
	return link
}

var (
	methods      = ascii.WordsOf(`get post put patch delete head options`)
	linkAttrs    = ascii.WordsOf(`href src action poster srcset`)
	linkKeyWords = []string{"url", "uri", "href", "link", "location", "endpoint", "proxy", "dsn", "referer"}
)

// linkAt returns the link that starts at an offset, if one does.
func (l line) linkAt(i int) *Link {
	previous := ascii.At(l.text[l.start:], i-l.start-1)
	if ascii.IsAlnum(previous) || ascii.IsSpace(l.text[i]) && previous != '"' || ascii.In(previous, "/.%+-_\\") {
		return nil
	}
	before := l.before(i)
	var link *Link
	switch {
	case strings.HasSuffix(before, "](") && l.text[i] != '<':
		link = l.inParentheses(i)
	case ascii.In(previous, "\"'`"):
		link = l.inQuotes(i, before[len(before)-1:])
	case previous == '<' || previous == '>':
		link = l.inBrackets(i)
	case previous == ' ' && methods.Has(lastWord(before[:len(before)-1])) && ascii.IsUpper(ascii.At(before, len(before)-2)):
		link = l.requestTarget(i)
	default:
		link = l.settingValue(i)
	}
	if link == nil && startsInProse(l.head(i)) {
		link = newLink(l.text, i, l.endInProse(i), asTyped{})
	}
	if link == nil || link.Raw == "" {
		return nil
	}
	link.HasVariables = true
	return link
}

func lastWord(text string) string { return text[ascii.SkipBack(text, len(text), ascii.IsName):] }

// keyBefore is the name in `name=`, `name: ` or `"name": ` at the end of a text.
func keyBefore(text string) (key string, found bool) {
	text = strings.TrimRight(text, " \t")
	if !ascii.HasAnySuffix(text, "=", ":") {
		return "", false
	}
	key = lastWord(strings.TrimRight(text[:len(text)-1], " \t\"'"))
	return key, key != ""
}

func namesALink(key string) bool {
	return linkAttrs.Has(key) || ascii.HasAnySuffix(strings.ToLower(key), linkKeyWords...)
}

// startsInProse is stricter than shape.StartsAsLink, since words such as "note:this" and "and/or.it" abound.
func startsInProse(head string) bool {
	if !ascii.IsLetter(head[0]) {
		return false
	}
	word := head[:ascii.Until(head, 0, ascii.Spaces)]
	if ascii.HasPrefixFold(word, "www.") {
		return len(word) > 7
	}
	_, _, isMistyped := shape.MistypedScheme(word)
	u := urlparts.Split(word)
	return u.IsAbsolute() && len(word) > u.Scheme.End+3 || isMistyped || strings.Contains(word[:min(len(word), 12)], `:\/\/`)
}

// isValue reports whether what starts at an offset is a link, given the key that it belongs to.
func (l line) isValue(i int, key string) bool {
	head := l.head(i)
	return startsInProse(head) || namesALink(key) && (shape.StartsAsLink(head[:ascii.Until(head, 0, "\"'`")]) || ascii.In(head[0], "/?")) ||
		linkAttrs.Has(key) && !ascii.In(head[0], `"'#`)
}

func (l line) inQuotes(i int, quote string) *Link {
	before := l.before(i - 1)
	key, _ := keyBefore(before)
	first := ascii.Skip(l.text[:min(len(l.text)-1, i+8)], i, ascii.IsSpace)
	if first > i && !namesALink(key) {
		return nil
	}
	if !l.isValue(first, key) && !(l.text[i] == '/' && shape.IsLink(l.head(i)[:ascii.Until(l.head(i), 0, quote)]) && strings.Contains(l.head(i), "?")) {
		return nil
	}
	for end := i; ; end++ {
		if end = ascii.Until(l.text, end, quote); end == len(l.text) {
			return nil
		}
		next := ascii.At(l.text, end+1)
		if l.text[end-1] == '\\' && ascii.At(l.text, i-2) == '\\' { // a string inside a string
			return newLink(l.text, i, end-1, inString{quote})
		}
		if l.text[end-1] == '\\' || ascii.IsAlnum(next) || next == '%' {
			continue
		}
		if strings.HasSuffix(before, "=") && strings.Contains(l.text[max(l.start, i-1000):i], "<") {
			return newLink(l.text, i, end, inMarkup{quote})
		}
		return newLink(l.text, i, end, inString{quote})
	}
}

// inParentheses reads a Markdown destination, without its title.
func (l line) inParentheses(i int) *Link {
	depth := 0
	for end := i; end < min(len(l.text), i+32<<10); end++ {
		switch c := l.text[end]; {
		case c == '\\':
			end++
		case c == '(':
			depth++
		case c == ')' && depth > 0:
			depth--
		case c == ')', c == ' ' && ascii.In(ascii.At(l.text, end+1), `"'`):
			return newLink(l.text, i, end, inMarkdown{})
		}
	}
	return nil
}

// inBrackets reads <link>, and the text of an element.
func (l line) inBrackets(i int) *Link {
	if !startsInProse(l.head(i)) {
		return nil
	}
	if end := ascii.Until(l.text, i, "<>"); l.text[i-1] == '<' && ascii.At(l.text, end) == '>' {
		return newLink(l.text, i, ascii.Until(l.text[:end], i, "|"), asTyped{}) // chat programs put a label after a bar
	} else if l.text[i-1] == '>' && strings.HasPrefix(l.text[end:], "</") {
		return newLink(l.text, i, ascii.SkipBack(l.text, end, ascii.IsSpace), inMarkup{})
	}
	return nil
}

// requestTarget reads what follows a method, as in a request or a server's log.
func (l line) requestTarget(i int) *Link {
	if l.text[i] != '/' && !startsInProse(l.head(i)) {
		return nil
	}
	if n := strings.Index(l.text[i:min(len(l.text), i+32<<10)], " HTTP/"); n >= 0 {
		return newLink(l.text, i, i+n, asTyped{})
	}
	return newLink(l.text, i, l.endOverSpaces(i, ascii.Until(l.text, i, ascii.Spaces+`"`)), asTyped{})
}

// settingValue reads the rest of a line such as KEY=link or "Location: link", without a comment.
func (l line) settingValue(i int) *Link {
	if i-l.start > 80 {
		return nil
	}
	key, found := keyBefore(l.before(i))
	if !found {
		return nil
	}
	lead := strings.TrimLeft(l.before(i), "<>- \t")
	for _, command := range []string{"export ", "set ", "ENV "} {
		lead = strings.TrimPrefix(lead, command)
	}
	if !strings.HasPrefix(lead, key) || !l.isValue(i, key) {
		return nil
	}
	isConnection := urlparts.Split(l.head(i)).Known.Kind >= scheme.Connection
	if !namesALink(key) && !isConnection && !strings.Contains(lead, "=") {
		return nil
	}
	value, _, _ := strings.Cut(l.text[i:], " # ")
	value = strings.TrimRight(value, ascii.Spaces)
	first := value[:ascii.Until(value, 0, ascii.Spaces)]
	// After KEY=link a command may follow, so there a space needs a reason to belong to the link.
	isInLogin := isConnection && !strings.Contains(first, "@") && strings.Contains(value, "@")
	isInQuery := strings.Contains(first, "?") && endsInText(first)
	switch {
	case isInLogin || isInQuery:
	case strings.Contains(lead, "="):
		return newLink(l.text, i, l.endOverSpaces(i, i+len(first)), asTyped{})
	case isFollowedByProse(value):
		return nil
	}
	return newLink(l.text, i, i+len(value), asTyped{})
}

// isSetting tells KEY=link from a bare query, by a name that no parameter would have.
func isSetting(text string) bool {
	end := ascii.Names.Skip(text, 0)
	if end == 0 || ascii.At(text, end) != '=' {
		return false
	}
	key, value := text[:end], text[end+1:min(len(text), end+300)]
	isKey := key == strings.ToUpper(key) && len(key) > 2 || strings.Count(key, ".") > 0 && namesALink(key)
	return isKey || urlparts.Split(value).Known.Kind >= scheme.Connection
}

// endInProse ends a link at a space, and leaves the sentence its punctuation.
func (l line) endInProse(i int) int {
	end := len(l.text)
	if n := strings.IndexFunc(l.text[i:], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("<>`“”«»，。、）", r) }); n >= 0 {
		end = i + n
	}
	if n := strings.IndexByte(l.text[i:end], ']'); n >= 0 && !strings.Contains(l.text[i:i+n], "[") { // in Markdown's or BBCode's brackets
		return i + n
	}
	if n := strings.Index(l.text[i:end], "[/"); n >= 0 {
		return i + n
	}
	if strings.HasSuffix(l.before(i), ": ") {
		end = l.endOverSpaces(i, end)
	}
	return i + len(shape.WithoutClosingPunctuation(l.text[i:end]))
}

// endOverSpaces takes in the next few words if they lead to what can only be
// more of the link: a file's name, a path or a parameter.
func (l line) endOverSpaces(start, end int) int {
	const mostWords = 8
	linkEnd := end
	for words := 0; words < mostWords && ascii.At(l.text, end) == ' '; words++ {
		if head := l.text[start:linkEnd]; shape.IsPageName(head) || head != shape.WithoutClosingPunctuation(head) && !strings.Contains(head, "?") {
			break
		}
		next := ascii.Until(l.text, end+1, ascii.Spaces)
		word := shape.WithoutClosingPunctuation(l.text[end+1 : next])
		if word == "" || startsInProse(word) || strings.Contains(word, "://") || word == "&" || word == "&&" || sentenceCues.Has(word) || strings.HasPrefix(word, "HTTP/") || ascii.In(word[0], "/|>") || len(word) > 1 && word[0] == '-' {
			break
		}
		if shape.IsPageName(word) || strings.Contains(word, "/") || strings.ContainsAny(word, "&?") && strings.Contains(word, "=") {
			linkEnd, words = end+1+len(word), 0
		}
		end = next
	}
	return linkEnd
}
