package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
)

// How well-known services begin their secret keys.
var keyPrefixes = strings.Fields(`ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- sk_live_ sk_test_ rk_live_
	sk- xoxb- xoxp- xoxa- AIza ya29. rzp_live_ npm_ SG.`)

// keys finds credentials by their own shape.
func keys(text string, report func(secret)) {
	if i := strings.Index(text, "PRIVATE KEY-----"); i >= 0 {
		report(secret{between(i, len(text)), "private-data.key"})
	}
	for start := 0; start < len(text); start++ {
		end := ascii.Names.Skip(text, start)
		if end-start >= 12 {
			if key := keyKind(text[:start], text[start:end]); key != "" {
				report(secret{between(start, end), key})
			}
		}
		start = end
	}
}

func keyKind(before, word string) string {
	switch {
	case strings.HasPrefix(word, "eyJ") && strings.Count(word, ".") >= 2:
		return "private-data.jwt"
	case strings.HasSuffix(before, "Bearer ") || strings.HasSuffix(before, "Bearer+"):
		return "private-data.token"
	case len(word) < 20:
		return ""
	case len(word) == 20 && (word[:4] == "AKIA" || word[:4] == "ASIA") && word == strings.ToUpper(word):
		if strings.HasSuffix(before, "Credential=") || strings.HasSuffix(before, "AWSAccessKeyId=") {
			return "" // every presigned link names its key, and signed-url covers those
		}
		return "private-data.key"
	}
	for _, prefix := range keyPrefixes {
		// A slug such as sk-telecom-annual-report has hyphens and no capitals.
		if rest, ok := strings.CutPrefix(word, prefix); ok && (rest != strings.ToLower(rest) || !strings.ContainsAny(rest, "-_") || prefix[0] == 'x') {
			return "private-data.key"
		}
	}
	return ""
}

// namedSecrets finds credentials by what they are called, in name=value and in JSON.
func namedSecrets(text string, report func(secret)) {
	for i := ascii.Until(text, 0, "=:"); i < len(text); i = ascii.Until(text, i+1, "=:") {
		name := nameBefore(text, i)
		if len(name) < 3 || name == "https" || name == "http" || !maySignalSecret(name) {
			continue
		}
		start := ascii.Skip(text, i+1, func(c byte) bool { return c == '"' || c == ' ' && text[i] == ':' })
		end := ascii.Skip(text, start, func(c byte) bool { return c > ' ' && strings.IndexByte(`&#";,`, c) < 0 })
		isProse := text[i] == ':' && ascii.At(text, i-1) != '"' && !strings.ContainsAny(text[start:end], "0123456789")
		if key := secretKind(name, text[start:end]); key != "" && !isProse {
			report(secret{between(start, end), key})
		}
		i = max(i, end-1)
	}
}

// nameBefore returns the name that the = or : at i gives a value to.
func nameBefore(text string, i int) string {
	end := i
	if c := ascii.At(text, i-1); c == '"' || c == ']' {
		end--
	}
	start := end
	for start > 0 && end-start < 40 && ascii.IsName(text[start-1]) {
		start--
	}
	return text[start:end]
}

// squashed makes api_key, apiKey and API-KEY one name.
func squashed(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == '.' {
			return -1
		}
		return r | 0x20
	}, name)
}

var (
	passwordNames = ascii.WordsOf(`pass pw pwd otp cvv cvc mpin passcode`)
	tokenNames    = ascii.WordsOf(`auth authorization jwt sessionid jsessionid phpsessid sessid`)
	switches      = ascii.WordsOf(`true false null 0 1`)
	vagueNames    = ascii.WordsOf(`key code session sid`)
	keyEndings    = strings.Fields(`secret apikey accesskey secretkey privatekey accountkey authkey subscriptionkey`)
	pagingWords   = strings.Fields(`page next continuation sync cursor prev`)
)

func isPasswordName(name string) bool { return isSquashedPasswordName(squashed(name)) }

func isSquashedPasswordName(name string) bool {
	return passwordNames[name] || ascii.HasAnySuffix(name, "password", "passwd", "passphrase")
}

func maySignalSecret(name string) bool { return secretKind(name, "a1b2c3d4e5f6g7h8") != "" }

func secretKind(name, value string) string {
	if value == "" || len(value) <= len("false") && switches.Has(value) || strings.IndexByte("{<$*", value[0]) >= 0 {
		return "" // a switch or a placeholder
	}
	switch name = squashed(name); {
	case isSquashedPasswordName(name):
		return "private-data.password"
	case ascii.HasAnySuffix(name, keyEndings...):
		return "private-data.key"
	case ascii.HasAnySuffix(name, "token") || tokenNames[name]:
		for _, word := range pagingWords {
			if strings.Contains(name, word) {
				return ""
			}
		}
		if len(value) >= 6 {
			return "private-data.token"
		}
	case vagueNames[name] && len(value) >= 16 && strings.ContainsAny(value, "0123456789") &&
		(looksRandom(value) || ascii.All(value, ascii.IsAlnum)):
		return "private-data.token"
	}
	return ""
}
