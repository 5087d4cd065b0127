// Package diagnose says what is wrong with a text, where, and how to repair it.
// Each rule is a value, in a file that is named after its id.
package diagnose

import (
	"cmp"
	"iter"
	"slices"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/source"
	"pratishat/app/internal/wtf8"
)

// Purpose is what a text is being checked for.
type Purpose uint8

// The purposes.
const (
	Encoding Purpose = iota
	Decoding
	Inspecting
	ConvertingHost
)

// Use is what the user asked for, which decides what counts as a fault.
type Use struct {
	Purpose    Purpose
	Mode       *percent.Mode // of encode
	DecodeMode string        // of decode
	Charset    charset.Charset
	Source     source.Kind

	// IsForLinksAlone says that what is around the links is left as it is.
	IsForLinksAlone bool
}

func (u Use) takesAddresses() bool { return u.Mode == percent.URL || u.Mode == percent.URI }

// SeeksLinks reports that each link in a text is checked on its own.
func (u Use) SeeksLinks() bool {
	return u.Purpose == Inspecting || u.Purpose == Decoding || u.takesAddresses() || u.IsForLinksAlone
}

// A rule finds one kind of fault.
type rule struct {
	id    string
	scope scope
	needs ascii.Marks // it finds nothing in a text that has none of these, as typed or decoded
	check func(*subject)
}

// always is the need of a rule that no mark gives away.
const always = ^ascii.Marks(0)

// A scope is the kinds of text that a rule applies to.
type scope uint8

const (
	plainText   scope = 1 << iota // a % in it is about to be escaped
	escapedText                   // %XX in it stands for a byte
	addresses                     // / ? & and # in it are delimiters
	hostNames                     // only its host is converted
	links                         // it is being inspected as a link
	headers                       // it is the value of a header

	anyText = plainText | escapedText
)

// In the order of repair: the outermost damage first. A rule may claim a span,
// so that later and more general ones say nothing of it.
var rules = []rule{
	placeholder, shellQuoting, outerWhitespace, quotedPrintable, jsonEscaped, lineBreak, loneSurrogate, invisible,
	schemeTypo, missingScheme, passwordChars, lostBytes, trailingJunk, backslash, htmlEscaped, typography, escapedDelimiter, invalidURL,
	headerValue, schemeRule, repeatedPart, misplacedDelimiter, doubleEncoded, nestedURL, fragment, bareAmpersand, plusSign,
	percentU, splitSurrogate, strayPercent, truncated, notUTF8, looksLikeUTF8, mojibake, rawCharacter, controlCharacter,
	alreadyEncoded, overEncoded, signatureChars, idnHost, mixedScriptHost, longLabel, looksLikeURL, signedURL, encodedSlash,
	duplicateParam, markdownParens, trackingParam, longURL, unmappable, notNFC, privateData,
}

// These report no fault and claim no span, so a verdict and a repair can do without them.
var remarkRules = []rule{signatureChars, idnHost, signedURL, encodedSlash, duplicateParam, trackingParam, notNFC, privateData}

var (
	faultRules   = rulesWhere(func(r rule) bool { return !isAmong(r.id, remarkRules) })
	addressRules = rulesWhere(func(r rule) bool { return r.scope&addresses != 0 })
	proseRules   = rulesWhere(func(r rule) bool { return r.scope&addresses == 0 })
)

func rulesWhere(isWanted func(rule) bool) []rule {
	return slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return !isWanted(r) })
}

// Check runs the rules on the input, or on the line of it that starts at the
// given offset. encodedLength is that of its encoded form, in UTF-16 units.
// progress, if not nil, hears the share of the work that is done.
func (r *Report) Check(use Use, text string, offset, encodedLength int, progress func(float64)) {
	defer func() { r.subject = subject{} }() // it holds a decoded copy of the text
	if progress == nil {
		progress = func(float64) {}
	}
	kind, found := source.URL, iter.Seq[*source.Link](nil)
	if use.SeeksLinks() {
		kind, found = source.Find(text, use.Source)
	}
	if kind == source.URL {
		r.inspect(newSubject(r, use, source.Whole(text, offset), encodedLength), max(r.Line, 1), rules, progress)
		return
	}

	// What is around the links is text: its / ? & and # delimit nothing.
	forLinks := rules
	if use.Purpose != Inspecting && !use.IsForLinksAlone && kind != source.CSV && kind != source.XML {
		forLinks = addressRules
		around := newSubject(r, use, source.Whole(text, offset), encodedLength)
		around.isAddress, around.isProse = false, true
		around.run(proseRules, func(done float64) { progress(done / 2) })
	}
	lines, ownLine := source.NewLineCounter(text), r.Line
	if ownLine == 0 {
		r.flagUnreadable(text, kind, offset)
	}
	for link := range found {
		line := cmp.Or(ownLine, lines.At(link.Start))
		if kind.IsFile() {
			r.Line = line
		}
		progress(0.5 + 0.5*float64(link.Start)/float64(len(text)))
		link.Start += offset
		r.inspect(newSubject(r, use, link, wtf8.Len16(link.Text())), line, forLinks, nil)
	}
	r.Line = ownLine
}

// CheckLink looks for faults alone in one link that has been found in the input.
func (r *Report) CheckLink(use Use, link *source.Link) {
	newSubject(r, use, link, wtf8.Len16(link.Text())).run(faultRules, nil)
}

func (s *subject) run(rules []rule, progress func(float64)) {
	is := s.scope()
	for i := range rules {
		rule := &rules[i]
		if rule.scope&is == 0 || rule.needs&s.marks == 0 && rule.needs != always {
			continue
		}
		s.ruleID = rule.id
		rule.check(s)
		if progress != nil {
			progress(float64(i+1) / float64(len(rules)))
		}
	}
}

// IsAboutWholeText reports a finding that has no one place to mark.
func IsAboutWholeText(id string) bool {
	return id == longURL.id || id == looksLikeURL.id || id == manyLinksID
}

// IsAboutSecrets reports a finding that makes a text unsafe to share.
func IsAboutSecrets(id string) bool { return id == privateData.id || id == signedURL.id }

// HoldsSecrets reports whether a text would get such a finding.
func HoldsSecrets(text string) bool {
	report := NewReport(text)
	report.Detail = CountsOnly
	s := newSubject(report, Use{Purpose: Inspecting}, source.Whole(text, 0), 0)
	privateData.check(s)
	signedURL.check(s)
	return report.total > 0
}
