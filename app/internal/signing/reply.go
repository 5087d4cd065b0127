package signing

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Expected takes the string to compare with out of what was pasted: the string
// itself, or AWS's whole SignatureDoesNotMatch reply in XML or JSON. ok is false
// for a reply that does not quote one.
func Expected(pasted string) (text string, ok bool) {
	text, isReply := strings.TrimSpace(pasted), true
	if canonical, found := inside(text, "<CanonicalRequest>", "</CanonicalRequest>"); found {
		return unixLines(xmlText(canonical)), true
	} else if message, found := inside(text, "<Message>", "</Message>"); found {
		text = xmlText(message)
	} else if message, found := jsonMessage(text); found {
		text = message
	} else {
		isReply = strings.HasPrefix(text, "<")
	}
	text = unixLines(text)
	if _, quoted, found := strings.Cut(text, "Canonical String for this request should have been"); found {
		quoted, _, _ = strings.Cut(quoted, "The String-to-Sign should have been")
		return strings.Trim(strings.TrimSpace(quoted), "'"), true
	}
	return text, !isReply
}

// IsStringToSign tells the string to sign from the canonical request.
func IsStringToSign(text string) bool { return strings.HasPrefix(text, algorithm+"\n") }

func inside(text, open, close string) (string, bool) {
	_, rest, opened := strings.Cut(text, open)
	inner, _, closed := strings.Cut(rest, close)
	return inner, opened && closed
}

func unixLines(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// jsonMessage looks past any status line and headers that were pasted too.
func jsonMessage(text string) (string, bool) {
	var reply struct {
		Message string
		Error   struct{ Message string }
	}
	start := strings.IndexByte(text, '{')
	if start < 0 || json.Unmarshal([]byte(text[start:]), &reply) != nil {
		return "", false
	}
	return reply.Message + reply.Error.Message, true
}

var xmlEntities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

// xmlText resolves references by hand: encoding/xml would weigh on the wasm,
// and would refuse a reply copied from a browser's rendering of it.
func xmlText(text string) string {
	if data, found := inside(text, "<![CDATA[", "]]>"); found {
		return data
	}
	pieces := strings.Split(text, "&")
	out := []byte(pieces[0])
	for _, piece := range pieces[1:] {
		name, rest, found := strings.Cut(piece, ";")
		r := xmlEntities[name]
		if number, isNumeric := strings.CutPrefix(name, "#"); isNumeric {
			n, _ := strconv.ParseUint(strings.Replace(strings.TrimLeft(number, "0"), "x", "0x", 1), 0, 21)
			r = rune(n)
		}
		if found && r != 0 {
			out = append(utf8.AppendRune(out, r), rest...)
		} else {
			out = append(append(out, '&'), piece...)
		}
	}
	return string(out)
}
