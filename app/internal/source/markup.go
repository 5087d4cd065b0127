package source

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/urlparts"
)

var xmlRoots = ascii.WordsOf(`urlset sitemapindex sitemap url loc rss feed opml`)

// isMarkup leaves a snippet of a tag or two to be read as text.
func isMarkup(text string) bool {
	if !strings.HasPrefix(text, "<") {
		return false
	}
	name := text[1:ascii.Names.Skip(text, 1)]
	isTag := name != "" && ascii.In(ascii.At(text, len(name)+1), ascii.Spaces+">/")
	isDocument := ascii.HasPrefixFold(text, "<?xml") || ascii.HasPrefixFold(text, "<!doctype") ||
		isTag && (xmlRoots.Has(name) || strings.EqualFold(name, "html")) && strings.Count(text, "<") > 2
	isLong := strings.Contains(strings.TrimSpace(text), "\n") || strings.Count(text, "<") > 6
	hasTags := strings.Contains(text, "</") || strings.Contains(text, `="`)
	return isDocument || (isTag || strings.HasPrefix(text, "<!--")) && isLong && hasTags && hasLink(findInMarkup, text)
}

func findInMarkup(input string, yield func(*Link) bool) {
	scanMarkup(input, yield, func(Flaw) bool { return true })
}

// A markupScanner reads XML and HTML. After a flaw it goes on at the next tag.
// encoding/xml cannot: it gives no attribute's place, and stops at a link without quotes.
type markupScanner struct {
	input     string
	onLink    func(*Link) bool
	onFlaw    func(Flaw) bool
	isStopped bool

	isXML, hasRoot bool
	element        string          // the one that has just opened, without its prefix
	isInAnchor     bool            // its text is a label
	missing        map[string]bool // closers that the rest of the input lacks
}

func scanMarkup(input string, onLink func(*Link) bool, onFlaw func(Flaw) bool) {
	s := &markupScanner{input: input, onLink: onLink, onFlaw: onFlaw, missing: map[string]bool{}}
	for i := 0; i < len(input) && !s.isStopped; {
		i = s.token(i)
	}
}

func (s *markupScanner) link(link *Link) bool {
	s.isStopped = s.isStopped || !s.onLink(link)
	return !s.isStopped
}

func (s *markupScanner) flaw(start, end int, key string) {
	s.isStopped = s.isStopped || !s.onFlaw(Flaw{urlparts.Span{Start: start, End: end}, key})
}

// broken reports a tag that goes wrong at an offset, and returns where the next one starts.
func (s *markupScanner) broken(i int) int {
	i = min(i, len(s.input)-1)
	next := ascii.Until(s.input, i+1, "<")
	s.flaw(i, ascii.Until(s.input[:next], i+1, "\r\n"), "unreadable.tag")
	s.element = ""
	return next
}

// token reads the one at an offset, and returns where it ends.
func (s *markupScanner) token(i int) int {
	rest := s.input[i:]
	switch next := ascii.At(rest, 1); {
	case strings.HasPrefix(rest, "<!--"):
		return s.section(i, "<!--", "-->", func(int, int) {})
	case strings.HasPrefix(rest, "<![CDATA["):
		return s.section(i, "<![CDATA[", "]]>", func(start, end int) { s.content(start, end, inCDATA{}) })
	case rest[0] == '<' && ascii.In(next, "/?!"):
		return s.endTagOrDeclaration(i)
	case rest[0] == '<' && (ascii.IsLetter(next) || next == '_' || next >= 0x80):
		return s.startTag(i)
	case rest[0] == '<' && s.isXML:
		return s.broken(i)
	}
	return s.text(i)
}

func (s *markupScanner) section(i int, opener, closer string, read func(start, end int)) int {
	start := i + len(opener)
	if !s.missing[closer] {
		if n := strings.Index(s.input[start:], closer); n >= 0 {
			read(start, start+n)
			return start + n + len(closer)
		}
	}
	s.missing[closer] = true
	return s.broken(i)
}

// endTagOrDeclaration stops at the next <, so that a broken one costs little.
func (s *markupScanner) endTagOrDeclaration(i int) int {
	end := ascii.Until(s.input, i+1, "<>")
	tag := s.input[i:end]
	if ascii.HasPrefixFold(tag, "<!doctype") && strings.Contains(tag, "[") { // it holds declarations
		if n := strings.Index(sample(s.input[i:]), "]>"); n >= 0 {
			return i + n + len("]>")
		}
	}
	if ascii.At(s.input, end) != '>' {
		return s.broken(i)
	}
	s.isXML = s.isXML || ascii.HasPrefixFold(tag, "<?xml ")
	if name, isEndTag := strings.CutPrefix(tag, "</"); isEndTag {
		name = localName(strings.TrimSpace(name))
		if name == "" || strings.ContainsAny(name, ascii.Spaces) {
			return s.broken(i)
		}
		if isLocation(s.element) && name != s.element {
			s.flaw(i, end+1, "unreadable.tag")
		}
		s.element, s.isInAnchor = "", s.isInAnchor && name != "a"
	}
	return end + 1
}

func (s *markupScanner) text(start int) int {
	end := ascii.Until(s.input, start+1, "<")
	isClosed := strings.HasPrefix(s.input[end:], "</") || strings.HasPrefix(s.input[end:], "<!")
	if isLocation(s.element) && !isClosed && strings.TrimSpace(s.input[start:end]) != "" { // its closing tag may have run into it
		return s.broken(ascii.Skip(s.input, start, ascii.IsSpace))
	}
	s.checkAmpersands(start, end)
	s.content(start, end, inMarkup{})
	return end
}

// isLocation reports an element of a sitemap that can hold nothing but a link.
func isLocation(element string) bool { return element == "loc" || strings.HasSuffix(element, "_loc") }

func (s *markupScanner) content(start, end int, h holder) {
	start = ascii.Skip(s.input[:end], start, ascii.IsSpace)
	if start == end || s.isInAnchor {
		return
	}
	end = ascii.SkipBack(s.input, end, ascii.IsSpace)
	text := s.input[start:end]
	isOneWord := !strings.ContainsAny(text, ascii.Spaces)
	if isLocation(s.element) || s.isXML && namesALink(s.element) && isLinkAmongLinks(text) || isOneWord && startsInProse(text) && s.isXML {
		s.link(newLink(s.input, start, end, h))
		return
	}
	findInside(s.input, urlparts.Span{Start: start, End: end}, h, s.link)
}

// checkAmpersands reports the first & that starts no reference. HTML forgives it, and XML does not.
func (s *markupScanner) checkAmpersands(start, end int) {
	text := s.input[:end]
	for i := ascii.Until(text, start, "&"); s.isXML && i < end; i = ascii.Until(text, i+1, "&") {
		nameEnd := ascii.Skip(text, i+1, func(c byte) bool { return ascii.IsName(c) || c == '#' })
		if nameEnd == i+1 || ascii.At(text, nameEnd) != ';' {
			s.flaw(i, i+1, "unreadable.ampersand")
			return
		}
	}
}
