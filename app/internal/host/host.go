// Package host converts host names to and from Punycode by the WHATWG domain
// rules: UTS #46, non-transitional.
package host

import (
	"net/netip"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

// MaxCodePoints bounds a host, because Punycode takes quadratic time.
const MaxCodePoints = 4096

// The order matters: MapForLookup switches on checks that later options relax.
var profile = idna.New(idna.MapForLookup(), idna.Transitional(false), idna.BidiRule(),
	idna.CheckJoiners(true), idna.CheckHyphens(false), idna.StrictDomainName(false), idna.VerifyDNSLength(false))

// ToASCII returns the host as DNS needs it. An IPv6 address stays as typed.
func ToASCII(host string) (string, *locale.Error) {
	if err := checkLength(host); err != nil {
		return "", err
	}
	if isIPv6(host) {
		return host, nil
	}
	host = percent.Unescape(host, false)
	ascii, ok := toASCII(host)
	if !ok {
		return "", explain(host)
	}
	return ascii, nil
}

// ToUnicode returns the host as people read it. A label that is not valid
// Punycode stays as typed.
func ToUnicode(host string) (string, *locale.Error) {
	if err := checkLength(host); err != nil {
		return "", err
	}
	labels := strings.Split(host, ".")
	for i, label := range labels {
		lower := strings.ToLower(label)
		if !strings.HasPrefix(lower, "xn--") {
			continue
		}
		// Only a label that converts back is the name that it claims to be.
		decoded, err := idna.Punycode.ToUnicode(lower)
		if again, ok := toASCII(decoded); err == nil && ok && again == lower {
			labels[i] = decoded
		}
	}
	return strings.Join(labels, "."), nil
}

func checkLength(host string) *locale.Error {
	if len(host) > MaxCodePoints && utf8.RuneCountInString(host) > MaxCodePoints {
		return locale.NewError("host-too-long", "error.host-too-long", locale.Number(MaxCodePoints))
	}
	return nil
}

func isIPv6(host string) bool {
	if len(host) < 2 || host[0] != '[' || host[len(host)-1] != ']' {
		return false
	}
	address, err := netip.ParseAddr(host[1 : len(host)-1])
	return err == nil && address.Is6()
}

func toASCII(domain string) (ascii string, ok bool) {
	switch {
	case !utf8.ValidString(domain):
		return "", false
	case wtf8.IsASCII(domain):
		ascii = strings.ToLower(domain)
	default:
		// idna decides on the bidi rule before it maps, so it must see its own result.
		once, err := profile.ToASCII(strings.Map(mapAfterUnicode15, domain))
		if err != nil {
			return "", false
		}
		if ascii, err = profile.ToASCII(once); err != nil {
			return "", false
		}
	}
	return ascii, ascii != "" && !strings.ContainsFunc(ascii, isForbidden)
}

// isForbidden is https://url.spec.whatwg.org/#forbidden-domain-code-point.
func isForbidden(r rune) bool {
	return r <= ' ' || r == 0x7F || strings.ContainsRune(`#%/:<>?@[\]^|`, r)
}

var remapped = map[rune]rune{
	0x1E9E: 0xDF, 0x04C0: 0x04CF, 0x2132: 0x214E, 0x2183: 0x2184,
	0x2F868: 0x36FC, 0x2F874: 0x5F53, 0x2F91F: 0x243AB, 0x2F95F: 0x7AEE, 0x2F9BF: 0x45D7,
}

// mapAfterUnicode15 applies the mappings that are newer than Go's tables.
func mapAfterUnicode15(r rune) rune {
	switch {
	case remapped[r] != 0:
		return remapped[r]
	case 0x10A0 <= r && r <= 0x10C5:
		return r - 0x10A0 + 0x2D00
	case r == 0x115F, r == 0x1160, r == 0x17B4, r == 0x17B5, r == 0x180E, r == 0x3164, r == 0xFFA0,
		0x2061 <= r && r <= 0x2063, 0x206A <= r && r <= 0x206F, 0x1D173 <= r && r <= 0x1D17A:
		return -1
	}
	return r
}
