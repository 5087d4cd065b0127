package diagnose

import (
	"iter"
	"slices"
	"strings"

	"pratishat/app/internal/browser"
	"pratishat/app/internal/source"
)

// Repair is an input after the first text-editing fix of every fault.
type Repair struct {
	Text    string
	Applied []Finding // the first of each kind that was fixed, with no place
	Changes []span    // of Text; an empty one is where something was cut

	// Of one link: how it stands afterwards, and that no fault is left in it.
	link    *source.Link
	isSound bool
}

// Only these may change the host that a browser reads.
var hostRules = []rule{shellQuoting, schemeTypo, missingScheme, passwordChars, backslash, invalidURL, schemeRule}

// Only damage from transit is undone in a signed link: any other change could void the signature.
var transitRules = []rule{
	shellQuoting, outerWhitespace, quotedPrintable, jsonEscaped, lineBreak, invisible, schemeTypo, trailingJunk, htmlEscaped, plusSign,
}

func isAmong(id string, rules []rule) bool {
	return slices.ContainsFunc(rules, func(r rule) bool { return r.id == id })
}

// Each round checks a link afresh, so a long one gets fewer.
func mostRounds(length int) int { return max(4, min(40, (64<<20)/max(length, 1))) }

// RepairAll repairs the links that find yields, until nothing is left to change.
// It returns nil if nothing applies, or if the fixes do not come to rest.
func RepairAll(use Use, input string, find func(string) iter.Seq[*source.Link]) *Repair {
	const mostPasses = 4
	repair := &Repair{Text: input}
	for range mostPasses {
		// A repaired input may be read in another way, so it is searched again.
		var edits []Edit
		var changes []span
		shift := 0
		for link := range find(repair.Text) {
			mended := repairLink(use, link)
			if mended == nil {
				continue
			}
			edits = append(edits, Edit{Span: between(link.Start, link.End()), Text: mended.Text})
			for _, c := range mended.Changes {
				changes = append(changes, between(link.Start+shift+c.Start, link.Start+shift+c.End))
			}
			shift += len(mended.Text) - len(link.Raw)
			repair.note(mended.Applied...)
		}
		if edits == nil {
			return repair.unlessHarmful(use, input, find)
		}
		repair.Text, repair.Changes = source.Apply(repair.Text, 0, edits), append(moved(repair.Changes, edits), changes...)
	}
	return nil
}

// CanRepair reports whether a fault in the report has a fix that may be applied.
// A huge link's is taken on trust: trying it costs several times the link in memory.
func (r *Report) CanRepair(use Use) bool {
	const longestTried = 1 << 20
	return slices.ContainsFunc(r.mendable, func(link *source.Link) bool {
		return len(link.Raw) > longestTried || repairLink(use, link) != nil
	})
}

// noteMendable keeps the first few links that have a fault with an edit on offer.
func (r *Report) noteMendable(link *source.Link) {
	const most = 100
	if n := len(r.mendable); n < most && (n == 0 || r.mendable[n-1] != link) {
		r.mendable = append(r.mendable, link)
	}
}

// unlessHarmful drops a repair after which the first link has another host, or has lost a sound parameter.
func (r *Repair) unlessHarmful(use Use, input string, find func(string) iter.Seq[*source.Link]) *Repair {
	firstLink := func(text string) string {
		for link := range find(text) {
			return link.Text()
		}
		return text
	}
	if !keepsSoundParams(use, input, r.Text, find) {
		return nil
	}
	mayMoveHost := slices.ContainsFunc(r.Applied, func(f Finding) bool { return isAmong(f.ID, hostRules) })
	if r.Text == input || !mayMoveHost && !keepsHost(firstLink(input), firstLink(r.Text)) {
		return nil
	}
	return r
}

// keepsSoundParams guards the first link against a later pass that has read the input in another way.
func keepsSoundParams(use Use, input, repaired string, find func(string) iter.Seq[*source.Link]) bool {
	if input == repaired {
		return true
	}
	for link := range find(input) {
		link = link.Edited(nil)
		for _, at := range examine(use, link).soundParams() {
			_, rest, isKept := strings.Cut(repaired, link.Raw[at.Start:at.End])
			if repaired = rest; !isKept {
				return false
			}
		}
		break
	}
	return true
}

func (r *Repair) note(applied ...Finding) {
	for _, f := range applied {
		if !slices.ContainsFunc(r.Applied, func(known Finding) bool { return known.ID == f.ID }) {
			r.Applied = append(r.Applied, f)
		}
	}
}

// repairLink returns nil if nothing applies, or if a fault that a fix uncovers
// lies in a parameter of which the user was told nothing.
func repairLink(use Use, link *source.Link) *Repair {
	repair := &Repair{}
	link = link.Edited(nil)
	var sound []span
	for round := range mostRounds(len(link.Raw)) {
		s := examine(use, link)
		findings, edits := s.nextFix()
		if edits == nil && round == 0 {
			return nil
		} else if edits == nil {
			repair.Text, repair.link, repair.isSound = link.Raw, link, s.report.faultGroups() == nil
			return repair
		}
		if round == 0 {
			sound = s.soundParams()
		}
		if isAnyEdited(sound, edits) {
			return nil
		}
		repair.note(findings...)
		sound, repair.Changes = moved(sound, edits), append(moved(surviving(repair.Changes, edits), edits), changed(link.Raw, edits)...)
		link = link.Edited(edits)
	}
	return nil
}

// examine checks a link that starts its input, for faults alone.
func examine(use Use, link *source.Link) *subject {
	s := newSubject(&Report{Detail: forRepair, input: link.Raw}, use, link, 0)
	s.run(faultRules, nil)
	return s
}

// soundParams lists the parameters that no fault touches. It lists none where there are too many faults to tell.
func (s *subject) soundParams() (sound []span) {
	var faulty spanSet
	for _, g := range s.report.faultGroups() {
		if g.count > len(g.entries) {
			return nil
		}
		for _, e := range g.entries {
			faulty.add(between(e.Start-1, e.End+1))
		}
	}
	sound = make([]span, 0, s.url.CountParams(s.url.Query))
	for p := range s.url.Pairs(s.url.Query).All {
		if at := s.link.Locate(s.inLink(p.Span())); !faulty.overlaps(at) {
			sound = append(sound, at)
		}
	}
	return sound
}

// nextFix is the fix for the outermost fault, and the findings that it answers.
func (s *subject) nextFix() ([]Finding, []Edit) {
	_, isSigned := s.signature()
	link, groups := s.link, s.report.faultGroups()
	badHost := slices.IndexFunc(groups, func(g *group) bool { return g.id == invalidURL.id })
	for _, g := range groups {
		finding, edits := g.firstEdits()
		if edits == nil || isSigned && !isAmong(g.id, transitRules) {
			continue
		}
		switch after := link.Edited(edits); {
		case after.Raw == link.Raw:
		case isAmong(g.id, hostRules) || keepsHost(link.Text(), after.Text()):
			return []Finding{finding}, edits
		case badHost >= 0: // the damage reached into the host
			return []Finding{finding, groups[badHost].entries[0].worded()}, edits
		}
	}
	return nil, nil
}

// firstEdits is the first text-editing fix of the first finding that has one.
func (g *group) firstEdits() (Finding, []Edit) {
	for _, e := range g.entries {
		for _, p := range e.patches {
			if len(p.Edits) > 0 {
				return e.worded(), p.finish().Edits
			}
		}
	}
	return Finding{}, nil
}

func keepsHost(before, after string) bool {
	was, refusal := browser.Host(before)
	is, _ := browser.Host(after)
	return refusal != browser.Accepted || was == is
}
