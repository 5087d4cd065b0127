package diagnose

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

var rawCharacter = rule{"raw-character", links, blankMarks | controlMarks | refusedMarks, checkRawCharacter}

// Browsers send these as they are or escape them; strict clients refuse them.
const strictlyRefused = "|{}^`\"<>[]\\"

var (
	blankMarks   = ascii.MarksOf(" ")
	controlMarks = ascii.MarksOf("\t\r\n") | ascii.Control
	refusedMarks = ascii.MarksOf(strictlyRefused+"#") | ascii.NonASCII
)

func checkRawCharacter(s *subject) {
	if s.url.Is(scheme.JDBC) && !s.hasFormParams() || s.url.Known.HasProperties || strings.EqualFold(s.url.Of(s.url.Scheme), "javascript") {
		return
	}
	blankSeverity := Warning
	if s.url.Is(scheme.Data) { // it is read where it stands, and sent nowhere
		blankSeverity = Note
	}
	for piece := range s.pieces {
		marks := ascii.MarksOf(s.of(piece))
		if marks&blankMarks != 0 {
			s.flagSpacing(piece)
			s.escapeRaw(piece, blankSeverity, "raw-character.space", "fix.escape-spaces", func(i int) bool {
				// No folder's name ends in a space, so such a slash is part of one name.
				return s.text[i] == ' ' || s.text[i] == '/' && piece == s.url.Path && strings.HasPrefix(s.text[max(i-1, 0):], " / ")
			})
		}
		if marks&controlMarks != 0 {
			s.flagControls(piece)
		}
		if marks&refusedMarks != 0 {
			s.flagRefused(piece)
		}
	}
}

func (s *subject) flagControls(piece span) {
	isControl := func(i int) bool { return s.text[i] < ' ' || s.text[i] == 0x7F }
	s.flagRaw(piece, Warning, "raw-character.control", isControl, func(o occurrence, run span) {
		if !s.isInText(run.Start) { // browsers drop a tab too
			o.edit("fix.remove", run, "")
		}
		o.edit("fix.escape-controls", run, percent.All.Escape(s.of(run)))
	})
}

var refusedBytes = ascii.SetOf(strictlyRefused + "#")

func (s *subject) flagRefused(piece span) {
	o := s.escapeRaw(piece, Note, "raw-character", "fix.escape-raw", func(i int) bool {
		return s.text[i] >= utf8.RuneSelf || refusedBytes[s.text[i]]
	})
	p, isParam := s.paramAt(piece.Start)
	if o.group != nil && isParam && p.Span() == piece && ascii.HasAny(s.of(p.Value), strictlyRefused) {
		o.edit("fix.encode-value", p.Value, percent.Component.Encode(s.read(p.Value), s.Charset))
	}
}

// flagSpacing finds spaces beside the link's own signs, where they are no part of any name.
func (s *subject) flagSpacing(piece span) {
	if !s.hasFormParams() || !s.url.Is(scheme.Web) && s.url.Scheme.Present() {
		return
	}
	p, isParam := s.paramAt(piece.Start)
	for run := range runsOf(s.of(piece), " ").all {
		at := between(piece.Start+run.Start, piece.Start+run.End)
		before, after := ascii.At(s.text, at.Start-1), ascii.At(s.text, at.End)
		isInName := strings.Contains(s.text[max(at.Start-2, 0):min(at.End+2, len(s.text))], " / ")
		isStray := piece == s.url.Path && ((before == '/') != (after == '/') && !isInName || at.End == piece.End)
		if isParam && p.HasEquals() {
			isStray = at.Start == p.Name.Start || at.End == p.Name.End ||
				at.Start == p.Value.Start && !strings.Contains(s.text[at.End:p.Value.End], " ") || at.End == p.Value.End && startsPair(strings.TrimLeft(s.text[min(at.End+1, len(s.text)):], " "))
		}
		if isStray && !s.claimed.overlaps(at) {
			s.claim(Warning, at).say("raw-character.spacing").edit("fix.remove-spaces", at, "").edit("fix.escape-spaces-too", at, strings.Repeat("%20", at.End-at.Start))
		}
	}
}

func (s *subject) escapeRaw(piece span, severity Severity, message, fix string, isRaw func(i int) bool) occurrence {
	return s.flagRaw(piece, severity, message, isRaw, func(o occurrence, run span) {
		o.edit(fix, run, percent.All.Encode(s.of(run), s.Charset))
	})
}

// flagRaw makes one finding of all the bytes of a piece that pass a test, and has each run of them mended.
func (s *subject) flagRaw(piece span, severity Severity, message string, isRaw func(i int) bool, mend func(occurrence, span)) occurrence {
	isFree := func(i int) bool { return isRaw(i) && !s.claimed.has(i) }
	at := piece
	for at.Start < at.End && !isFree(at.Start) {
		at.Start++
	}
	for at.Start < at.End && !isFree(at.End-1) {
		at.End--
	}
	if at.Start == at.End {
		return occurrence{}
	}
	o := s.flag(severity, at)
	for i := at.Start; i < at.End; i++ {
		start := i
		for i < at.End && isFree(i) {
			i++
		}
		if start == at.Start && o.entry != nil {
			first, _ := wtf8.DecodeRune(s.text[start:i])
			o.say(message, locale.Character(first), percent.All.Encode(string(first), s.Charset))
		}
		if i > start {
			s.claimed.add(between(start, i))
			mend(o, between(start, i))
		}
	}
	return o
}
