package operation

import (
	"strings"

	"pratishat/app/internal/mismatch"
	"pratishat/app/internal/signing"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// unplacedCauses name a difference that has no place in the output.
var unplacedCauses = []string{"no-string", "hash", "scope"}

// A wording puts a difference into a language, for the signer's string or for a server's.
type wording func(d mismatch.Difference, lang string) string

// mismatch is the first difference between an encoded text and the expected one.
func (c *call) mismatch(ours, theirs string) *Mismatch {
	find := mismatch.Find
	if c.Op == "encode" && c.Mode == "form" {
		find = mismatch.FindInForm
	}
	d, differs := find(ours, theirs)
	if !differs {
		return nil
	}
	return &Mismatch{wtf8.Len16(ours[:d.Index]), d.Cause, d.Message(c.Lang)}
}

// signMismatches is empty, but not nil, where the two agree.
func (c *call) signMismatches(request *signing.Request, ours signing.Canonical) []Mismatch {
	pasted := string(*c.Expected)
	theirs, ok := signing.Expected(pasted)
	message := mismatch.Difference.Message
	if signing.IsReply(pasted) {
		message = mismatch.Difference.ServerMessage
		if c.Mode == "oauth1" && !strings.HasSuffix(ours.Text, ".") {
			theirs = strings.TrimSuffix(theirs, ".") // it ends the server's sentence
		}
	}
	switch {
	case !ok && c.Mode == "oauth1":
		return []Mismatch{{Cause: "no-string", Message: locale.Text(c.Lang, "mismatch.no-string.oauth1")}}
	case !ok:
		return []Mismatch{c.unplacedMismatch("no-string")}
	case c.Mode == "oauth1":
		return c.placed(ours.Text, mismatch.InBaseString(ours.Text, theirs), message)
	case signing.IsStringToSign(theirs):
		return c.stringToSignMismatches(request, ours, theirs, message)
	}
	return c.placed(ours.Text, mismatch.InCanonicalRequest(ours.Text, theirs), message)
}

// SeeksSignersFaults reports a compared text that gives only a hash, so that faults are tried until one explains it.
func SeeksSignersFaults(r Request, expected string) bool {
	if r.Op != sign.Name || r.Mode == "oauth1" || expected == "" {
		return false
	}
	theirs, ok := signing.Expected(expected)
	return ok && signing.IsStringToSign(theirs)
}

func (c *call) stringToSignMismatches(request *signing.Request, ours signing.Canonical, theirs string, message wording) []Mismatch {
	ourScope, ourHash := cutLastLine(ours.StringToSign)
	theirScope, theirHash := cutLastLine(theirs)
	mismatches := []Mismatch{}
	if theirScope != ourScope {
		mismatches = append(mismatches, c.unplacedMismatch("scope"))
	}
	if theirHash == ourHash {
		return mismatches
	}
	faulty, found := signing.Reproduce(request, c.PathRule, ours, theirHash)
	if !found {
		return append(mismatches, c.unplacedMismatch("hash"))
	}
	reproduced := func(d mismatch.Difference, lang string) string {
		return locale.Text(lang, "mismatch.reproduced", message(d, lang))
	}
	return append(mismatches, c.placed(ours.Text, mismatch.InCanonicalRequest(ours.Text, faulty), reproduced)...)
}

func cutLastLine(text string) (before, last string) {
	start := strings.LastIndexByte(text, '\n') + 1
	return text[:start], text[start:]
}

func (c *call) placed(ours string, differences []mismatch.Difference, message wording) []Mismatch {
	mismatches := make([]Mismatch, len(differences))
	for i, d := range differences {
		mismatches[i] = Mismatch{wtf8.Len16(ours[:d.Index]), d.Cause, message(d, c.Lang)}
	}
	return mismatches
}

func (c *call) unplacedMismatch(cause string) Mismatch {
	return Mismatch{Cause: cause, Message: locale.Text(c.Lang, "mismatch."+cause)}
}
