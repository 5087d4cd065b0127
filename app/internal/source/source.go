// Package source finds the links in what people paste, and writes edits back in
// the escaping of whatever holds each link.
package source

import (
	"iter"
	"strings"
	"unicode"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// Kind is a way to read an input.
type Kind string

// The kinds. Auto picks one of the others.
const (
	Auto  Kind = "auto"
	URL   Kind = "url"   // one link, a relative reference or a bare query, perhaps broken over lines
	Shell Kind = "shell" // a command
	Text  Kind = "text"  // a line of settings, JSON, Markdown, HTML, a log, a header or prose
	List  Kind = "list"  // a link on each line
	CSV   Kind = "csv"   // a table with commas, semicolons or tabs
	XML   Kind = "xml"   // a sitemap or HTML
)

// Kinds lists them, the default first.
var Kinds = []string{string(Auto), string(URL), string(Shell), string(Text), string(List), string(CSV), string(XML)}

const byteOrderMark = "\uFEFF"

// sampleBytes is as much of a text's start as it takes to tell its kind.
const sampleBytes = 64 << 10

func sample(text string) string { return text[:min(len(text), sampleBytes)] }

// Find says how it reads an input, and yields its links in order. They do not overlap.
func Find(input string, kind Kind) (Kind, iter.Seq[*Link]) {
	if kind == Auto || kind == "" {
		kind = detect(input)
	}
	return kind, func(yield func(*Link) bool) {
		switch kind {
		case Shell:
			findInCommand(input, yield)
		case Text:
			findInText(input, yield)
		case List:
			findInList(input, yield)
		case CSV:
			findInTable(input, yield)
		case XML:
			findInMarkup(input, yield)
		default:
			yield(newLink(input, 0, len(input), asTyped{}))
		}
	}
}

func detect(input string) Kind {
	text := strings.TrimLeftFunc(input, func(r rune) bool { return r <= ' ' || r == '\uFEFF' })
	switch {
	case hasBrokenScheme(text):
		return URL
	case isCommand(text) && hasLink(findInCommand, input):
		return Shell
	case isMarkup(sample(text)):
		return XML
	case isTable(input):
		return CSV
	case isList(text):
		return List
	case shape.StartsAsLink(text) && isFollowedByProse(strings.TrimRight(text, ascii.Spaces)):
		return Text
	case !shape.StartsAsLink(text) && !isLinkItself(text) && hasLink(findInText, input):
		return Text
	}
	return URL
}

// hasBrokenScheme reports a link that was wrapped within its very scheme.
func hasBrokenScheme(text string) bool {
	name, _, found := strings.Cut(text[:min(len(text), 16)], ":")
	joined := strings.Join(strings.FieldsFunc(name, unicode.IsControl), "")
	return found && joined != name && scheme.Named(joined).Kind == scheme.Web
}

func hasLink(find func(string, func(*Link) bool), input string) (found bool) {
	find(input, func(*Link) bool {
		found = true
		return false
	})
	return found
}

// isList reports that most lines start as links do, and at least two.
func isList(text string) bool {
	const mostTitles = 3
	lines, titles, links, schemes := 0, 0, 0, 0
	wtf8.Lines(sample(text), func(_ int, line, _ string) {
		if line = strings.TrimSpace(line); line != "" {
			lines++
		}
		if line != "" && lines == titles+1 && titles < mostTitles && isTitle(line) && !strings.ContainsAny(line, `"[{`) && !strings.Contains(line, "://") {
			titles++
		}
		if shape.StartsAsLink(line) && !isFollowedByProse(line) || strings.HasPrefix(line, "/") && strings.HasPrefix(text, "/") && shape.IsLink(line) {
			links++
		}
		if lines <= 2 && new(urlparts.Split(line)).IsAbsolute() {
			schemes++
		}
	})
	first := text[:ascii.Until(text, 0, "\r\n")]
	awaitsValue := strings.HasSuffix(first, "=") && !strings.Contains(first[strings.LastIndexAny(first, "?&")+1:len(first)-1], "=")
	isWrapped := lines == 2 && (awaitsValue || schemes == 1 && strings.Contains(first, "://"))
	return links >= 2 && 2*links > lines-titles && !isWrapped
}

// findInList passes over lines that could not be links, such as a title.
func findInList(input string, yield func(*Link) bool) {
	goesOn, isAtTop := true, true
	wtf8.Lines(input, func(start int, line, _ string) {
		end := start + len(line)
		if start == 0 {
			line = strings.TrimPrefix(line, byteOrderMark)
		}
		text := strings.TrimSpace(line)
		if goesOn && shape.MayBeLink(text) && !strings.HasPrefix(line, "# ") && !(isAtTop && isTitle(text)) {
			start = ascii.Skip(input[:end], end-len(line), ascii.IsSpace) // padding belongs to the list
			goesOn, isAtTop = yield(newLink(input, start, ascii.SkipBack(input, end, ascii.IsSpace), asTyped{})), false
		}
	})
}

// isTitle reports a line above a list that names it, even with a slash or a colon in it.
func isTitle(line string) bool {
	if shape.IsLink(line) || shape.IsPageName(line) {
		return false
	}
	first := line[:ascii.Until(line, 0, ascii.Spaces)]
	isWords := first != line && !strings.ContainsAny(first, ".?%=")
	return isWords || !shape.MayBeLink(line) || namesALink(strings.TrimRight(line, "s:")) && strings.Count(line, ".")+strings.Count(line, "/") < 2
}

// isFollowedByProse reports a link with words after it that are not a part of it.
func isFollowedByProse(text string) bool {
	end := ascii.Until(text, 0, ascii.Spaces)
	first, rest := text[:end], strings.TrimLeft(text[end:], ascii.Spaces)
	if rest == "" {
		return false
	}
	_, afterScheme, hasSlashes := strings.Cut(first, "://")
	switch {
	case !hasSlashes || strings.Contains(first, "?") && endsInText(first):
		return false
	case strings.HasPrefix(rest, "HTTP/"), shape.IsHostName(afterScheme) && ascii.At(rest, ascii.Until(rest, 0, " ./:")) == ' ':
		return true
	}
	if cue, more, _ := strings.Cut(rest, " "); sentenceCues.Has(cue) && more != "" && !shape.IsPageName(rest) {
		return true
	}
	for word := range strings.FieldsSeq(rest[:min(len(rest), 2048)]) {
		if strings.HasPrefix(word, "http") && shape.StartsAsLink(word) {
			return afterScheme != "" && !strings.HasSuffix(first, "=")
		}
	}
	return false
}

// After a link, these start a sentence about it far more often than they continue a name.
var sentenceCues = ascii.WordsOf(`is isn't was does doesn't did didn't gives returns fails failed shows but which -> => → &&
	यह ये है नहीं पर खुल`)

// endsInText reports a link whose last parameter takes words.
func endsInText(link string) bool {
	name, _, _ := strings.Cut(link[strings.LastIndexAny(link, "?&")+1:], "=")
	return shape.IsTextParam(name)
}

// isLinkItself reports a relative reference or a bare query, in which any other link is nested.
func isLinkItself(text string) bool {
	first := text[:ascii.Until(text, 0, ascii.Spaces)]
	nameEnd := ascii.Skip(first, 0, shape.IsParamNameByte)
	switch next := ascii.At(first, nameEnd); {
	case first == "" || first == "#" || first == "//" || first == "/*" || first[0] == '[' || isSetting(text):
		return false
	case ascii.In(first[0], `"'`): // a quoted start, with the rest of the link after the quote
		end := ascii.Until(first, 1, first[:1])
		return shape.StartsAsLink(first[1:end]) && (ascii.At(first, end+1) == '/' || ascii.IsLetter(ascii.At(first, end+1)))
	case next == '=':
		return !ascii.In(ascii.At(first, nameEnd+1), `"'`)
	case next == ':':
		return nameEnd+1 < len(first) && !ascii.In(first[nameEnd+1], `"'`)
	default:
		return ascii.In(next, "/?#&;")
	}
}
