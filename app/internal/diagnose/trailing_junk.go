package diagnose

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

var trailingJunk = rule{"trailing-junk", links, always, checkTrailingJunk}

func checkTrailingJunk(s *subject) {
	u := &s.url
	if u.Known.HasOwnSyntax || u.Is(scheme.JDBC) && strings.HasSuffix(s.text, ";") {
		return
	}
	if path := u.Of(u.Path); strings.HasSuffix(path, "/") && shape.IsFileName(path[:len(path)-1]) && u.Is(scheme.Web) {
		at := between(u.Path.End-1, u.Path.End)
		s.flag(Note, at).say("trailing-junk.maybe", "/").edit("fix.cut-slash", at, "")
	}
	link := s.text
	if s.marks&markupMarks != 0 {
		link = withoutMarkup(link)
	}
	end := junkStart(link)
	at := between(end, len(s.text))
	if end == len(s.text) || end <= max(u.Host.Start, u.Scheme.End+1, 0) || s.claimed.overlaps(at) || s.of(at) == "?" {
		return
	}
	junk := s.of(at)
	lastSegment := s.text[strings.LastIndexByte(s.text[:end], '/')+1 : end]
	isPlain := strings.Trim(percent.Unescape(junk, false), ".!?'’…:") == ""
	isTitle := u.Path.Contains(end) && (strings.Contains(u.Of(u.Path), "/wiki/") || strings.Contains(lastSegment, "_") && lastSegment != strings.ToLower(lastSegment)) && !shape.IsPageName(lastSegment)
	isSurelyJunk := strings.ContainsAny(junk, `"&<\`) || strings.EqualFold(junk, "%0D")
	if isTitle && !isPlain && (junk[0] == '\'' || junk[0] == '.' && strings.Contains(lastSegment, ".")) { // the title's own
		at.Start++
		junk = junk[1:]
	}
	switch {
	case strings.Trim(junk, ".") == "" && lastSegment == "" && u.Path.Contains(end) && len(junk) == 2: // a dot segment
	case isPlain && (isTitle || junk == "!" || junk == "." && (u.Host.Contains(end) || strings.Contains(lastSegment, "eyJ"))),
		!isSurelyJunk && (s.isInText(end) || s.isInPassword(end)):
		s.flag(Note, at).say("trailing-junk.maybe", junk).edit("fix.cut", at, "")
	case wordAnchor(junk) != "":
		s.claim(Warning, at).say("trailing-junk", junk).write(at, wordAnchor(junk))
	default:
		s.claim(Warning, at).say("trailing-junk", junk).edit("fix.cut", at, "")
	}
}

// wordAnchor reads the \l switch of Word's HYPERLINK field, which holds the link's # part.
func wordAnchor(junk string) string {
	rest, found := strings.CutPrefix(percent.Unescape(junk, false), `" \l "`)
	if !found {
		return ""
	}
	return "#" + percent.WHATWGFragment.Escape(rest[:ascii.Until(rest, 0, `"`)])
}

func (s *subject) isInPassword(i int) bool {
	p, found := s.paramAt(i)
	return found && isPasswordName(s.of(p.Name))
}

// Where one of these stands, the markup around the link has begun.
var markupStarts = []string{`" \`, `"\`, "%22%20%5C", "](http", "%5D(http", "%5D%28http", `">`, "%22%3E", `" target=`, "%22%20target=", "<br", "%3Cbr", "</", "%3C/", "%3C%2F", "\x1B[", "%1B[", "[/url]", "%5B/url"}

var junkEndings = strings.Fields(`&nbsp; &nbsp &quot; &gt; &#39; &#34; &#10; &#13; &#xa; &#xd; &#8203; %0d %0a %09 %20 %00 %c2%a0 \n \r %5cn %5cr ** %e3%80%82 %ef%bc%8c %e0%a5%a4`)

var escapedPairs = [][2]string{{"%29", "("}, {"%5d", "["}, {"%3e", "<"}, {"%22", `"`}, {"%27", "'"}, {"%60", "`"}, {"%e2%80%9d", "“"}}

// Each of markupStarts has one of these, as typed or decoded.
var markupMarks = ascii.MarksOf("\"<[]")

func withoutMarkup(link string) string {
	for _, start := range markupStarts {
		if i := strings.Index(link, start); i > 0 && !strings.ContainsAny(percent.Unescape(link[:i], false), `<"`) && !strings.Contains(link[:i], "[") {
			link = link[:i]
		}
	}
	return link
}

// junkStart is where what was around a link begins, or the end of the link.
func junkStart(link string) int {
	const mostPieces = 8
	for range mostPieces {
		shorter := withoutJunkEnding(strings.TrimRight(link, ascii.Spaces))
		if shorter == link {
			shorter = withoutGluedText(shape.WithoutClosingPunctuation(link))
		}
		if shorter == link {
			break
		}
		link = shorter
	}
	return len(link)
}

func withoutJunkEnding(link string) string {
	tail := wtf8.Suffix(link, 12)
	if !ascii.HasAny(tail, `&%\*`) { // each ending starts with one
		return link
	}
	tail = strings.ToLower(tail)
	last := tail[len(tail)-1]
	for _, ending := range junkEndings {
		if ending[len(ending)-1] == last && strings.HasSuffix(tail, ending) && (ending != "**" || strings.Count(link, "*") == 2 && !strings.HasSuffix(link, "/**")) {
			return link[:len(link)-len(ending)]
		}
	}
	for _, pair := range escapedPairs {
		ending, opener := pair[0], pair[1]
		if !strings.HasSuffix(tail, ending) {
			continue
		}
		plain, closer := percent.Unescape(link, false), percent.Unescape(ending, false)
		if opener == closer && strings.Count(plain, closer)%2 == 1 || strings.Count(plain, closer) > strings.Count(plain, opener) {
			return link[:len(link)-len(ending)]
		}
	}
	return link
}

var sureExtensions = []string{".pdf", ".html", ".jpeg", ".jpg", ".png", ".m3u8", ".mp3", ".mp4", ".zip", ".aspx"}

// withoutGluedText cuts what follows a link with no space between: a sentence in
// a script that has none, a chat's colour code, or letters after a file's extension.
func withoutGluedText(link string) string {
	if ascii.MarksOf(link)&ascii.NonASCII != 0 {
		end := ascii.Skip(link, 0, func(c byte) bool { return c < utf8.RuneSelf })
		r, _ := utf8.DecodeRuneInString(link[end:])
		if strings.ContainsRune("，。；！）】」§", r) && strings.Contains(link[:end], "://") && !strings.ContainsAny(link[end:], "/=") && !strings.HasSuffix(link[:end], "=") {
			return link[:end]
		}
	}
	endsInPath := func(from int) bool {
		u := urlparts.Split(link)
		return u.Path.Contains(from) && u.Path.End == len(link)
	}
	slash := max(strings.LastIndexByte(link, '/'), 0)
	if strings.HasPrefix(link[slash:], "/%20") && strings.Count(link[slash:], "%20") > 2 && !shape.IsPageName(link) && endsInPath(slash) {
		return link[:slash+1]
	}
	dot := max(strings.LastIndexByte(link, '.'), 0)
	for _, extension := range sureExtensions {
		if end := dot + len(extension); end+2 <= len(link) && link[dot:end] == extension && ascii.All(link[end:], ascii.IsLetter) && endsInPath(dot) {
			return link[:end]
		}
	}
	return link
}
