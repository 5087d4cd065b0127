package mismatch

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/wtf8"
)

// Encoder is a library function that writes escapes.
type Encoder struct {
	ID, Language, Call string
	Encode             func(string) string
}

// Encoders lists the known ones.
var Encoders = []Encoder{
	{"js-encodeURIComponent", "JavaScript", "encodeURIComponent(s)", inUTF8(percent.Component)},
	{"js-encodeURI", "JavaScript", "encodeURI(s)", inUTF8(percent.URI)},
	{"js-URLSearchParams", "JavaScript", "new URLSearchParams({k: s})", inUTF8(percent.Form)},
	{"js-escape", "JavaScript", "escape(s)", jsEscape},
	{"go-QueryEscape", "Go", "url.QueryEscape(s)", keeping("-._~", true)},
	{"go-PathEscape", "Go", "url.PathEscape(s)", keeping("$&+-.:=@_~", false)},
	{"python-quote", "Python", "urllib.parse.quote(s)", inUTF8(percent.Path)},
	{"python-quote_plus", "Python", "urllib.parse.quote_plus(s)", keeping("-._~", true)},
	{"java-URLEncoder", "Java", "URLEncoder.encode(s, UTF_8)", inUTF8(percent.Form)},
	{"php-urlencode", "PHP", "urlencode($s)", keeping("-._", true)},
	{"php-rawurlencode", "PHP", "rawurlencode($s)", inUTF8(percent.Strict)},
	{"dotnet-UrlEncode", ".NET", "HttpUtility.UrlEncode(s)", inLowerHex(keeping("!()*-._", true))},
}

// calls holds, for each language, the expression that equals a mode.
var calls = map[string]map[string]string{
	"JavaScript": {
		"component": `encodeURIComponent(s)`,
		"strict":    `encodeURIComponent(s).replace(/[!'()*]/g, c => "%" + c.charCodeAt(0).toString(16).toUpperCase())`,
		"form":      `new URLSearchParams({k: s}).toString().slice(2)`,
		"uri":       `encodeURI(s)`,
	},
	"Go": {
		"component": `strings.NewReplacer("+", "%20", "%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*").Replace(url.QueryEscape(s))`,
		"strict":    `strings.ReplaceAll(url.QueryEscape(s), "+", "%20")`,
		"form":      `strings.NewReplacer("~", "%7E", "%2A", "*").Replace(url.QueryEscape(s))`,
		"path":      `strings.NewReplacer("+", "%20", "%2F", "/").Replace(url.QueryEscape(s))`,
	},
	"Python": {
		"component": `urllib.parse.quote(s, safe="!'()*")`,
		"strict":    `urllib.parse.quote(s, safe="")`,
		"form":      `urllib.parse.quote_plus(s, safe="*").replace("~", "%7E")`,
		"uri":       `urllib.parse.quote(s, safe="!'()*#$&+,/:;=?@")`,
		"path":      `urllib.parse.quote(s)`,
	},
	"Java": {
		"component": `URLEncoder.encode(s, UTF_8).replace("+", "%20").replace("%7E", "~").replace("%21", "!").replace("%27", "'").replace("%28", "(").replace("%29", ")")`,
		"strict":    `URLEncoder.encode(s, UTF_8).replace("+", "%20").replace("*", "%2A").replace("%7E", "~")`,
		"form":      `URLEncoder.encode(s, UTF_8)`,
	},
	"PHP": {
		"component": `strtr(rawurlencode($s), ["%21" => "!", "%27" => "'", "%28" => "(", "%29" => ")", "%2A" => "*"])`,
		"strict":    `rawurlencode($s)`,
		"form":      `str_replace("%2A", "*", urlencode($s))`,
		"path":      `str_replace("%2F", "/", rawurlencode($s))`,
	},
	".NET": {"strict": `Uri.EscapeDataString(s)`},
}

// Instead returns the call that equals a mode in the encoder's language. Where
// there is none it returns the strict one, which is safe for any value.
func (e Encoder) Instead(mode string) (call, itsMode string) {
	if calls[e.Language][mode] == "" {
		mode = percent.Strict.Name
	}
	return calls[e.Language][mode], mode
}

// EncoderByID returns one of Encoders.
func EncoderByID(id string) Encoder {
	return Encoders[slices.IndexFunc(Encoders, func(e Encoder) bool { return e.ID == id })]
}

// Writers lists the ids of the encoders that turn input into exactly output.
func Writers(input, output string) []string {
	ids := []string{}
	for _, e := range Encoders {
		if len(input) <= 3*len(output) && e.Encode(input) == output {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

func inUTF8(mode *percent.Mode) func(string) string {
	return func(s string) string { return mode.Encode(s, charset.UTF8) }
}

func keeping(punctuation string, spaceAsPlus bool) func(string) string {
	return inUTF8(percent.Custom("", punctuation, spaceAsPlus))
}

func inLowerHex(encode func(string) string) func(string) string {
	return func(s string) string {
		out := []byte(encode(s))
		for i, b := range out {
			if b == '%' {
				out[i+1], out[i+2] = out[i+1]|0x20, out[i+2]|0x20
			}
		}
		return string(out)
	}
}

var jsEscapeLatin1 = percent.Custom("", "*+-./@_", false)

func jsEscape(s string) string {
	var out strings.Builder
	for s != "" {
		r, size := wtf8.DecodeRune(s)
		switch high, low := utf16.EncodeRune(r); {
		case r < 0x100:
			out.WriteString(jsEscapeLatin1.Escape(string([]byte{byte(r)})))
		case high == utf8.RuneError:
			fmt.Fprintf(&out, "%%u%04X", r)
		default:
			fmt.Fprintf(&out, "%%u%04X%%u%04X", high, low)
		}
		s = s[size:]
	}
	return out.String()
}
