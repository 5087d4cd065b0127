package diagnose

import (
	"strings"

	"pratishat/app/internal/scheme"
)

func checkPayment(s *subject) {
	payee, hasPayee := s.param("pa")
	switch id := s.read(payee.Value); {
	case !hasPayee || id == "":
		if !s.claimed.overlaps(s.url.Query) && s.url.Query.Present() {
			s.flag(Warning, s.url.Query).say("scheme-rule.upi-no-payee")
		}
	case s.holes.overlaps(payee.Value):
	case !strings.Contains(id, "@"):
		s.flag(Warning, payee.Value).say("scheme-rule.upi-payee", id)
	case strings.Contains(id, " "):
		s.breach(Warning, payee.Value, "scheme-rule.upi-payee", strings.ReplaceAll(id, " ", ""), id)
	default:
		s.breach(Note, payee.Value, "scheme-rule.upi-at", strings.ReplaceAll(s.of(payee.Value), "%40", "@"))
	}
	if amount, found := s.param("am"); found && !scheme.IsAmount(s.of(amount.Value)) && s.of(amount.Value) != "" && !s.claimed.overlaps(amount.Value) {
		typed := s.read(amount.Value)
		o := s.claim(Warning, amount.Value).say("scheme-rule.upi-amount", typed)
		if right := plainAmount(typed); right != "" {
			o.edit("fix.by-the-rule", amount.Value, right)
		}
	}
}

// plainAmount drops a currency and the commas between groups. It is "" wherever
// that could change the sum, as in 12,50 or 1.005.
func plainAmount(typed string) string {
	amount := strings.ToLower(withASCIIDigits(typed).Text)
	for _, mark := range []string{"₹", "inr", "rs.", "rs", "रु.", "रु", "/-", " "} {
		amount = strings.ReplaceAll(amount, mark, "")
	}
	rupees, paise, hasPaise := strings.Cut(amount, ".")
	if comma := strings.LastIndexByte(rupees, ','); comma >= 0 && len(rupees)-comma != len(",000") {
		return ""
	}
	amount = strings.ReplaceAll(rupees, ",", "")
	if len(paise) > 2 && strings.Trim(paise[2:], "0") == "" && len(paise) != 3 {
		paise = paise[:2]
	}
	if hasPaise {
		amount += "." + paise
	}
	if !scheme.IsAmount(amount) {
		return ""
	}
	return amount
}
