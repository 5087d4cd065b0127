package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/shape"
)

func isLocalByte(c byte) bool { return ascii.IsName(c) || c == '+' || c == '\'' || c >= 0x80 }

func isDomainByte(c byte) bool { return ascii.IsAlnum(c) || c == '-' || c == '.' || c >= 0x80 }

// An emailSearch finds what has the shape of an email address in a text.
type emailSearch string

func (e emailSearch) all(yield func(span) bool) {
	text := string(e)
	for at := 0; ; at++ {
		n := strings.IndexByte(text[at:], '@')
		if at += n; n < 0 {
			return
		}
		start := at
		for start > 0 && isLocalByte(text[start-1]) {
			start--
		}
		domain := strings.TrimRight(text[at+1:ascii.Skip(text, at+1, isDomainByte)], ".-")
		ending := shape.Extension(domain)
		// Not logo@2x.png, and not a package@1.2.3.
		isTLD := len(ending) >= 2 && !ascii.IsDigit(ending[0]) && !shape.IsFileName(domain) && ending != "js" && ending != "css"
		isVersion := ascii.IsDigit(ascii.At(domain, 0)) && strings.Contains(domain, "-")
		if start < at && isTLD && !isVersion && !yield(between(start, at+1+len(domain))) {
			return
		}
	}
}

func emailSecrets(text string, report func(secret)) {
	for at := range emailSearch(text).all {
		found := secret{at, "private-data.email"}
		before := text[max(0, at.Start-64):at.Start]
		// What stands between :// and the host is a user name and a password.
		if i := strings.LastIndex(before, "://"); i >= 0 && !strings.ContainsAny(before[i+3:], "/?# ") {
			if !strings.HasSuffix(before[i+3:], ":") {
				continue
			}
			found = secret{between(at.Start, at.Start+strings.IndexByte(text[at.Start:], '@')), "private-data.password"}
		}
		if found.span != at || !isOtherAddress(before, text[at.Start:at.End]) {
			report(found)
		}
	}
}

var messageIDNames = ascii.WordsOf(`messageid msgid mid inreplyto references rfc822msgid`)

// isOtherAddress knows what has an email address's shape and is none: git's
// login, a fediverse handle and a Message-ID.
func isOtherAddress(before, address string) bool {
	local, domain, _ := strings.Cut(address, "@")
	isHandle := ascii.HasAnySuffix(before, "@", "acct:", "/c/", "/u/", "/m/", "!")
	label := strings.TrimRight(before, "=:</ ")
	digits := len(local) - len(strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, local))
	isGenerated := len(local) >= 16 && digits >= 12 || len(local) >= 24 && looksRandom(local) || domain == "mail.gmail.com"
	return local == "git" || isHandle || isGenerated || messageIDNames[squashed(nameBefore(label, len(label)))]
}
