package diagnose

import (
	"strings"
	"unicode"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/urlparts"
)

// checkMail follows RFC 6068.
func checkMail(s *subject) {
	to := s.url.Of(s.url.Path)
	if checkMailAddress(s) {
		return
	}
	tidy := strings.NewReplacer(";", ",", "%3B", ",", "%3b", ",").Replace(to)
	var list strings.Builder
	list.Grow(len(tidy) + 1)
	for address := range strings.SplitSeq(tidy, ",") {
		address = strings.TrimSpace(strings.ReplaceAll(address, "%20", " "))
		if strings.Contains(address, " ") || strings.Contains(address, "&") {
			return // a display name or a misplaced parameter, which other rules know
		}
		list.WriteString(address)
		list.WriteByte(',')
	}
	severity := Warning
	if tidy != to { // Outlook wants semicolons
		severity = Note
	}
	s.breach(severity, s.url.Path, "scheme-rule.mail-list", strings.TrimSuffix(list.String(), ","))

	if body, found := s.param("body"); found && !s.claimed.overlaps(body.Value) {
		typed := s.of(body.Value)
		if breaks := strings.NewReplacer(`\r\n`, "%0D%0A", `\n`, "%0D%0A", "<br>", "%0D%0A", "<br/>", "%0D%0A", "%3Cbr%3E", "%0D%0A").Replace(typed); breaks != typed {
			s.breach(Warning, body.Value, "scheme-rule.mail-breaks", breaks)
		} else if !strings.Contains(strings.ToUpper(typed), "%0D") && strings.Contains(typed, "%0A") {
			s.flag(Note, body.Value).say("scheme-rule.mail-breaks").edit("fix.by-the-rule", body.Value, strings.ReplaceAll(typed, "%0A", "%0D%0A"))
		}
	}
}

var (
	spelledAt  = strings.NewReplacer("[at]", "@", "(at)", "@", "[dot]", ".", "(dot)", ".", "@@", "@")
	dummyUsers = ascii.WordsOf(`someone somebody user username name you your yourname email mail example test`)
)

// checkMailAddress reports a sole recipient that has no @, or more than one.
func checkMailAddress(s *subject) (isFlagged bool) {
	at := s.url.Path
	to := percent.Unescape(s.of(at), false)
	first, rest, _ := strings.Cut(to, "@")
	switch count := strings.Count(to, "@"); {
	case to == "" && !s.url.Query.Present():
		s.flag(Warning, s.whole()).say("scheme-rule.no-recipient")
	case to == "" || count == 1 || strings.ContainsAny(to, `,;"&`) || s.claimed.overlaps(at):
		return false
	case strings.Count(spelledAt.Replace(to), "@") == 1:
		s.breach(Warning, at, "scheme-rule.mail-address", strings.ReplaceAll(spelledAt.Replace(to), " ", ""), to)
	case count == 2 && dummyUsers.Has(first):
		s.breach(Warning, at, "scheme-rule.mail-address", rest, to)
	default:
		s.flag(Warning, at).say("scheme-rule.mail-address", to)
	}
	return true
}

// checkPhone follows RFC 3966 and RFC 5724, which allow - . ( ) in a number and no space.
func checkPhone(s *subject) {
	at := between(s.url.Path.Start, ascii.Until(s.text[:s.url.Path.End], s.url.Path.Start, ";&"))
	number := percent.Unescape(s.of(at), false)
	if s.url.Is(scheme.Phone) && number == "" && !s.url.Fragment.Present() {
		s.flag(Warning, s.whole()).say("scheme-rule.no-recipient")
	}
	if strings.ContainsFunc(number, func(r rune) bool { return unicode.IsSpace(r) || ascii.IsIndianDigit(r) }) && !strings.ContainsFunc(number, unicode.IsLetter) {
		s.breach(Warning, at, "scheme-rule.phone", strings.ReplaceAll(keepOnly(number, decimalDigits+"+-.(),*#"), "#", "%23"))
	}
}

// isChatLink knows WhatsApp's links by their shape, and other apps' by their schemes.
func isChatLink(u *urlparts.URL) bool {
	name := strings.ToLower(u.Of(u.Host))
	return u.Is(scheme.Chat) || u.Is(scheme.Web) && (strings.HasPrefix(name, "wa.") && strings.Count(name, ".") == 1 && !ascii.IsLetter(ascii.At(u.Of(u.Path), 1)) ||
		name == "wa.me" || name == "t.me" || strings.Contains(name, "whatsapp.") && strings.HasPrefix(u.Of(u.Path), "/send"))
}

func checkChat(s *subject) {
	u := &s.url
	number := between(min(u.Path.Start+1, u.Path.End), u.Path.End)
	if p, found := s.param("phone"); found {
		number = p.Value
	} else if !ascii.HasPrefixFold(u.Of(u.Host), "wa.") {
		return
	}
	typed := strings.TrimSuffix(percent.Unescape(s.of(number), false), "/")
	right := strings.TrimPrefix(keepOnly(typed, decimalDigits), "00")
	if right != typed && len(right) >= 7 && !strings.ContainsFunc(typed, unicode.IsLetter) {
		s.breach(Warning, number, "scheme-rule.chat-number", right)
	}
}
