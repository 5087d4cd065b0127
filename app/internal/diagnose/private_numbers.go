package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
)

// personalNumbers finds card, Aadhaar, PAN and phone numbers.
func personalNumbers(text string, report func(secret)) {
	for i := digitBytes.Until(text, 0); i < len(text); i = digitBytes.Until(text, i) { // each has a digit
		start, end := ascii.SkipBack(text, i, ascii.IsAlnum), ascii.Alnums.Skip(text, i)
		found := secret{span: between(start, end)}
		if isPAN(text[start:end]) {
			found.key = "private-data.pan"
		} else if digitBytes.Skip(text, start) == end {
			found = numberAt(text, start, end)
		}
		if found.key != "" {
			report(found)
		}
		i = found.End
	}
}

var digitBytes = ascii.SetOf(ascii.Digits)

// isPAN knows that the fourth letter says what kind of holder it is.
func isPAN(word string) bool {
	return len(word) == 10 && ascii.In(word[3], "ABCFGHJLPT") && ascii.All(word[:5], ascii.IsUpper) && ascii.All(word[5:9], ascii.IsDigit) && ascii.IsUpper(word[9])
}

// numberAt takes the digits from start to end with the groups that follow
// them, and keeps the longest stretch that is a personal number.
func numberAt(text string, start, end int) secret {
	found := secret{span: between(start, end)}
	if c := ascii.At(text, start-1); (c == '-' || c == '.' || c == '_') && ascii.IsAlnum(ascii.At(text, start-2)) {
		return found // part of a longer identifier
	}
	var buffer [40]byte
	digits, groups := buffer[:0:20], buffer[20:20]
	for from := start; len(digits)+end-from <= 19; {
		digits, groups = append(digits, text[from:end]...), append(groups, byte(end-from))
		continues := (ascii.At(text, end) == '.' || ascii.At(text, end) == '-') && ascii.IsDigit(ascii.At(text, end+1))
		if len(digits) >= 8 && !continues {
			if key := numberKind(text[:start], string(digits), string(groups)); key != "" {
				found = secret{between(start, end), key}
			}
		}
		from = ascii.Skip(text[:min(len(text), end+2)], end, func(c byte) bool { return strings.IndexByte(" -+()", c) >= 0 })
		next := ascii.Alnums.Skip(text, from)
		if from == end || !ascii.All(text[from:next], ascii.IsDigit) {
			break
		}
		end = next
	}
	if found.key == "private-data.phone" && ascii.At(text, start-1) == '+' {
		found.Start--
	}
	return found
}

// numberKind judges digits by their checksum, by the lengths of their groups,
// and by what precedes them: one number in ten passes any checksum.
func numberKind(before, digits, groups string) string {
	label := strings.TrimRight(before[max(0, len(before)-40):], `=:"+/#( `)
	label = squashed(nameBefore(label, len(label)))
	isGrouped := len(groups) > 1
	isIdentifier := !isGrouped && ascii.HasAnySuffix(label, "id", "order", "orders", "ref", "ts", "time", "timestamp",
		"sku", "status", "invoice", "tracking", "pnr", "isbn", "nonce", "version")
	isPhoneLabel := ascii.HasAnySuffix(label, "phone", "mobile", "tel", "mob", "msisdn", "whatsapp", "wame", "call",
		"phonenumber", "mobilenumber", "phoneno", "mobileno", "contact")
	// In a URL, a bare number is far more often a record's id than a phone number.
	inProse := before == "" || strings.IndexByte(" \n\t(", before[len(before)-1]) >= 0
	hasCountryCode := strings.HasSuffix(before, "+") && !ascii.IsAlnum(ascii.At(before, len(before)-2))
	mobile := strings.TrimPrefix(digits, "0")

	switch n := len(digits); {
	case hasCountryCode && digits[0] != '0' && n <= 15 && n >= 10, isPhoneLabel && n <= 15:
		return "private-data.phone"
	case n == 12 && digits[0] >= '2' && (groups == "\x04\x04\x04" || !isGrouped && !isTimestamp(digits)) &&
		(!isIdentifier || ascii.HasAnySuffix(label, "uid", "aadhaarid")) && passesVerhoeff(digits):
		return "private-data.aadhaar"
	case isIdentifier:
	case isCardShaped(digits, groups) && passesLuhn(digits):
		return "private-data.card"
	case len(mobile) == 10 && mobile[0] >= '6' && (inProse && !isGrouped || strings.HasSuffix(groups, "\x05") && len(groups) == 2),
		groups == "\x03\x03\x04" && inProse:
		return "private-data.phone"
	}
	return ""
}

func isTimestamp(digits string) bool {
	return strings.HasPrefix(digits, "20") && digits[4:6] <= "12" && digits[6:8] <= "31" && digits[8:10] <= "23"
}

func isCardShaped(digits, groups string) bool {
	if len(groups) > 1 && groups[0] != 4 {
		return false
	}
	switch prefix := digits[:2]; len(digits) {
	case 14:
		return prefix == "30" || prefix == "36" || prefix == "38"
	case 15:
		return prefix == "34" || prefix == "37"
	case 16:
		return "22" <= prefix && prefix <= "27" || prefix == "35" || "40" <= prefix && prefix <= "65" || prefix == "81" || prefix == "82"
	case 13, 19:
		return digits[0] == '4'
	}
	return false
}

func passesLuhn(digits string) bool {
	sum := 0
	for i := range len(digits) {
		d := int(digits[len(digits)-1-i] - '0')
		if i%2 == 1 {
			d = d*2/10 + d*2%10
		}
		sum += d
	}
	return sum%10 == 0
}

// passesVerhoeff multiplies the permuted digits in the dihedral group of order 10.
func passesVerhoeff(digits string) bool {
	permutation := [10]int{1, 5, 7, 6, 2, 8, 3, 0, 9, 4}
	product := 0
	for i := range len(digits) {
		d := int(digits[len(digits)-1-i] - '0')
		for range i % 8 {
			d = permutation[d]
		}
		rotation := product%5 + d%5
		if product >= 5 {
			rotation = product%5 - d%5 + 5
		}
		product = ((product/5)^(d/5))*5 + rotation%5
	}
	return product == 0
}
