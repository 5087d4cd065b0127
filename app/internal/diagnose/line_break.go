package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/urlparts"
)

var lineBreak = rule{"line-break", links, ascii.MarksOf("\r\n"), checkLineBreak}

var messageNames = ascii.WordsOf(`text body message msg description details note notes comment content`)

func checkLineBreak(s *subject) {
	done, paramStart := 0, 0
	for i := range s.each(s.whole(), "\r\n?&").all {
		if ascii.In(s.text[i], "?&") { // the link may be too broken to have parameters yet
			paramStart = i + 1
			continue
		}
		if i < done || s.claimed.overlaps(between(i, i+1)) {
			continue
		}
		breaks := between(i, ascii.Skip(s.text, i, func(c byte) bool { return c == '\r' || c == '\n' }))
		// A mail program that wraps a line may also indent it, or mark it as quoted.
		wrap := between(max(done, ascii.SkipBack(s.text, i, func(c byte) bool { return c == ' ' || c == '\\' })),
			ascii.Skip(s.text, i, func(c byte) bool { return ascii.IsSpace(c) || c == '>' }))
		done = breaks.End
		if s.isMessageAt(paramStart, i) {
			s.claim(Warning, breaks).say("line-break.message").edit("fix.escape-break", breaks, s.escapedBreaks(breaks)).edit("fix.join-lines", breaks, "")
			continue
		}
		done = wrap.End
		s.claim(Warning, wrap).say("line-break").edit("fix.join-lines", wrap, "").edit("fix.escape-break", breaks, s.escapedBreaks(breaks))
	}
	checkEscapedBreak(s)
}

// isMessageAt reports a line break that is part of what someone wrote, and no wrap.
func (s *subject) isMessageAt(paramStart, i int) bool {
	if s.url.Is(scheme.Data) {
		return !strings.Contains(s.text[:min(len(s.text), 100)], ";base64")
	}
	const reach, longestName = 4096, 64
	param := s.text[max(paramStart, i-reach):i]
	name, _, found := strings.Cut(param[:min(len(param), longestName)], "=")
	return found && messageNames.Has(name) && len(param) > len(name)+1 &&
		ascii.At(s.text, ascii.Skip(s.text, i, ascii.IsSpace)) != '&' && !percent.FollowsStray(s.text, i)
}

// escapedBreaks follows RFC 6068 in mailto:, where a line ends in CRLF.
func (s *subject) escapedBreaks(at span) string {
	count := len(urlparts.AsShown(s.of(at)))
	if s.url.Is(scheme.Mail) {
		return strings.Repeat("%0D%0A", count)
	}
	return strings.Repeat("%0A", count)
}

// checkEscapedBreak finds a wrap in a path, escaped by a later step, with its indentation.
func checkEscapedBreak(s *subject) {
	done := 0
	for at := range s.escapesOf(s.url.Path, "\r\n").all {
		if at.Start < done || !s.url.Is(scheme.Web) {
			continue
		}
		for b, isEscape := percent.At(s.text, at.End); isEscape && ascii.IsSpace(b); b, isEscape = percent.At(s.text, at.End) {
			at.End += 3
		}
		done = at.End
		if at.End < len(s.text) { // else it is for trailing-junk
			s.claim(Warning, at).say("line-break").edit("fix.join-lines", at, "")
		}
	}
}
