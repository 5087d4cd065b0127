package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
)

var trackingParam = rule{"tracking-param", links, always, checkTrackingParam}

var trackingNames = ascii.WordsOf(`fbclid gclid gclsrc dclid gbraid wbraid msclkid yclid twclid ttclid igshid igsh mc_cid mc_eid
	_hsenc _hsmi mkt_tok li_fat_id srsltid _gl`)

func isTrackingName(name string) bool {
	return ascii.HasPrefixFold(name, "utm_") || trackingNames.Has(name)
}

func checkTrackingParam(s *subject) {
	var all span
	var names []string
	keepsAny := false
	for p := range s.url.Pairs(s.url.Query).All {
		if !isTrackingName(s.of(p.Name)) {
			keepsAny = true
			continue
		}
		if names == nil {
			all.Start = p.Name.Start
		}
		if len(names) < 4 {
			names = append(names, s.of(p.Name))
		}
		all.End = p.Value.End
	}
	if names == nil || !s.hasFormParams() {
		return
	}
	if _, isSigned := s.signature(); isSigned {
		return
	}
	o := s.flag(Note, all).say("tracking-param", strings.Join(names, ", "))
	if !keepsAny {
		o.edit("fix.remove-tracking", between(max(s.url.Query.Start-1, 0), s.url.Query.End), "")
		return
	}
	removal := paramRemoval{subject: s}
	for p := range s.url.Pairs(all).All {
		if isTrackingName(s.of(p.Name)) {
			o.edit("fix.remove-tracking", removal.of(p), "")
		}
	}
}
