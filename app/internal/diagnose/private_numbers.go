package diagnose

import (
	"iter"
	"strings"
)

// personalNumbers finds card, Aadhaar, PAN and phone numbers.
func personalNumbers(text string) iter.Seq[secret] {
	return func(yield func(secret) bool) {
		for start := 0; start < len(text); start++ {
			end := skip(text, start, isAlnum)
			found := secret{span: between(start, end)}
			if isPAN(text[start:end]) {
				found.key = "private-data.pan"
			} else if all(text[start:end], isDigit) {
				found = numberAt(text, start, end)
			}
			if found.key != "" && !yield(found) {
				return
			}
			start = found.End
		}
	}
}

func isPAN(word string) bool {
	return len(word) == 10 && all(word[:5], isUpper) && all(word[5:9], isDigit) && isUpper(word[9])
}

// numberAt takes the digits from start to end with the groups that follow
// them, and keeps the longest stretch that is a personal number.
func numberAt(text string, start, end int) secret {
	found := secret{span: between(start, end)}
	if c := byteAt(text, start-1); (c == '-' || c == '.' || c == '_') && isAlnum(byteAt(text, start-2)) {
		return found // part of a longer identifier
	}
	var buffer [40]byte
	digits, shape := buffer[:0:20], buffer[20:20]
	for from := start; len(digits)+end-from <= 19; {
		digits, shape = append(digits, text[from:end]...), append(shape, byte(end-from))
		continues := (byteAt(text, end) == '.' || byteAt(text, end) == '-') && isDigit(byteAt(text, end+1))
		if len(digits) >= 8 && !continues {
			if key := numberKind(text[:start], string(digits), string(shape)); key != "" {
				found = secret{between(start, end), key}
			}
		}
		from = skip(text[:min(len(text), end+2)], end, func(c byte) bool { return strings.IndexByte(" -+()", c) >= 0 })
		next := skip(text, from, isAlnum)
		if from == end || !all(text[from:next], isDigit) {
			break
		}
		end = next
	}
	if found.key == "private-data.phone" && byteAt(text, start-1) == '+' {
		found.Start--
	}
	return found
}

// numberKind judges digits by their checksum, by the lengths of their groups,
// and by what precedes them: one number in ten passes any checksum.
func numberKind(before, digits, shape string) string {
	label := strings.TrimRight(before[max(0, len(before)-40):], `=:"+/#( `)
	label = squashed(nameBefore(label, len(label)))
	isGrouped := len(shape) > 1
	isIdentifier := !isGrouped && hasEnding(label, "id", "order", "orders", "ref", "ts", "time", "timestamp",
		"sku", "status", "invoice", "tracking", "pnr", "isbn", "nonce", "version")
	isPhoneLabel := hasEnding(label, "phone", "mobile", "tel", "mob", "msisdn", "whatsapp", "wame", "call",
		"phonenumber", "mobilenumber", "phoneno", "mobileno", "contact")
	// In a URL, a bare number is far more often a record's id than a phone number.
	inProse := before == "" || strings.IndexByte(" \n\t(", before[len(before)-1]) >= 0
	hasCountryCode := strings.HasSuffix(before, "+") && !isAlnum(byteAt(before, len(before)-2))
	mobile := strings.TrimPrefix(digits, "0")

	switch n := len(digits); {
	case hasCountryCode && digits[0] != '0' && n <= 15 && n >= 10, isPhoneLabel && n <= 15:
		return "private-data.phone"
	case n == 12 && digits[0] >= '2' && (shape == "\x04\x04\x04" || !isGrouped && !isTimestamp(digits)) &&
		(!isIdentifier || hasEnding(label, "uid", "aadhaarid")) && passesVerhoeff(digits):
		return "private-data.aadhaar"
	case isIdentifier:
	case isCardShaped(digits, shape) && passesLuhn(digits):
		return "private-data.card"
	case len(mobile) == 10 && mobile[0] >= '6' && (inProse && !isGrouped || strings.HasSuffix(shape, "\x05") && len(shape) == 2),
		shape == "\x03\x03\x04" && inProse:
		return "private-data.phone"
	}
	return ""
}

func isTimestamp(digits string) bool {
	return strings.HasPrefix(digits, "20") && digits[4:6] <= "12" && digits[6:8] <= "31" && digits[8:10] <= "23"
}

func isCardShaped(digits, shape string) bool {
	if len(shape) > 1 && shape[0] != 4 {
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
