package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/shell"
	"pratishat/app/internal/source"
	"pratishat/app/locale"
)

var shellQuoting = rule{"shell-quoting", links, always, checkShellQuoting}

func checkShellQuoting(s *subject) {
	argument := s.link.Argument()
	if argument == nil {
		return
	}
	if text := strings.Trim(s.text, "“”‘’"); text != s.text {
		s.claim(Warning, s.whole()).say("shell-quoting.curly").editInput(locale.Phrase{Key: "fix.quote"}, s.requote(argument, text))
		return
	}
	if isEnclosed(s.text) && shape.StartsAsLink(s.text[1:]) {
		s.claim(Warning, s.whole()).say("scheme-rule.enclosed").
			edit("fix.remove-enclosure", between(0, 1), "").edit("fix.remove-enclosure", between(len(s.text)-1, len(s.text)), "")
	}
	if key, culprit := shellHazard(argument); key != "" {
		s.flag(Warning, s.whole()).say(key, culprit).editInput(locale.Phrase{Key: "fix.quote"}, s.requote(argument, s.text))
	} else if hasPiece(argument, isPatternInZsh) && argument.Dialect == shell.Bash {
		s.flag(Note, s.whole()).say("shell-quoting.zsh").editInput(locale.Phrase{Key: "fix.quote"}, s.requote(argument, s.text))
	}
	if argument.Globs {
		checkCurlPattern(s)
	}
}

func hasPiece(argument *source.Argument, isWanted func(shell.Piece) bool) bool {
	for p := range argument.Pieces {
		if isWanted(p) {
			return true
		}
	}
	return false
}

func isPatternInZsh(p shell.Piece) bool {
	return p.Kind == shell.Literal && p.Quoting == shell.Bare && strings.ContainsAny(p.Text, "?*[")
}

// shellHazard finds the first thing that the shell would act on.
func shellHazard(argument *source.Argument) (key, culprit string) {
	var previous shell.Piece
	for p := range argument.Pieces {
		switch {
		case p.Kind == shell.Operator:
			return "shell-quoting", p.Text
		case p.Kind == shell.Blank:
			return "shell-quoting", "␣"
		case p.Kind == shell.Literal && argument.Dialect == shell.Bash && (p.Quoting == shell.Bare || p.Quoting == shell.Double):
			text := p.Text
			if p.Quoting == shell.Bare && previous.Kind == shell.Literal {
				text = previous.Text + text
			}
			if name := dollarName(text); name != "" {
				return "shell-quoting.variable", name
			}
		}
		previous = p
	}
	return "", ""
}

// dollarName finds a parameter whose name starts with $, as OData's do.
func dollarName(text string) string {
	for i := 1; i < len(text); i++ {
		if text[i] == '$' && ascii.In(text[i-1], "?&") && ascii.IsLower(ascii.At(text, i+1)) && startsPair(text[i:]) {
			return text[i : i+pairNameLength(text[i:])]
		}
	}
	return ""
}

// requote writes a link as one argument. Variables that the shell is meant to fill in stay live.
func (s *subject) requote(argument *source.Argument, link string) Edit {
	quoted := shell.Quoted(link, argument.Dialect)
	if argument.Dialect == shell.Bash && hasLiveVariable(argument) {
		quoted = `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "?$", `?\$`, "&$", `&\$`).Replace(link) + `"`
	}
	return Edit{Span: between(s.link.Start, s.link.End()), Text: quoted}
}

func hasLiveVariable(argument *source.Argument) bool {
	return hasPiece(argument, func(p shell.Piece) bool {
		if p.Kind != shell.Literal || p.Quoting != shell.Bare && p.Quoting != shell.Double {
			return false
		}
		for _, after := range strings.Split(p.Text, "$")[1:] {
			if next := ascii.At(after, 0); next == '{' || ascii.IsWord(next) && !startsPair(after) {
				return true
			}
		}
		return false
	})
}

// checkCurlPattern finds brackets and braces that curl would take for a range
// or a list. It refuses a bad range, and drops braces.
func checkCurlPattern(s *subject) {
	var o occurrence
	rest := s.afterHost()
	for i := range s.each(rest, "[{").all {
		inner := s.text[i+1 : ascii.Until(s.text[:min(len(s.text), i+200)], i+1, "]}")]
		isMeant := inner == "" && s.text[i] == '[' || s.text[i] == '[' && isRange(inner) ||
			s.text[i] == '{' && strings.Contains(inner, ",") && !strings.ContainsAny(inner, `":= `)
		typed := s.link.Locate(s.inLink(between(i, i+1)))
		isEscaped := typed.End-typed.Start > 1 && s.link.Raw[typed.Start-s.link.Start] == '\\'
		if !isMeant && !isEscaped && !s.holes.overlaps(between(i, i+1)) {
			o = s.flag(Warning, between(i, len(s.text))).say("shell-quoting.pattern", s.text[i:i+1])
			break
		}
	}
	for i := range s.each(rest, "[]{}").all {
		if o.group != nil {
			s.claimed.add(between(i, i+1))
			o.edit("fix.escape-brackets", between(i, i+1), percent.All.Escape(s.text[i:i+1]))
		}
	}
}

func isRange(text string) bool {
	from, to, found := strings.Cut(text, "-")
	to, _, _ = strings.Cut(to, ":")
	return found && (ascii.All(from, ascii.IsDigit) && ascii.All(to, ascii.IsDigit) || len(from) == 1 && len(to) == 1)
}
