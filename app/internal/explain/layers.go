package explain

import (
	"strings"

	"pratishat/app/internal/charset"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/urlparts"
)

// Layer is a URL or a query that was wrapped inside another.
type Layer struct {
	Source    string // the parameter that held it, or "/" for the path
	Text      string
	Depth     int  // from 1
	IsStopped bool // it wraps more, beyond the limit
}

const maxLayers = 60

// Layers unwraps redirects and mail-scanner links, depth first.
func Layers(text string, cs charset.Charset) []Layer {
	var layers []Layer
	var unwrap func(u *urlparts.URL, depth int)
	unwrap = func(u *urlparts.URL, depth int) {
		for _, layer := range wrapped(u, cs) {
			inner, isURL := urlparts.Nested(layer.Text)
			if !isURL {
				continue
			}
			if depth > urlparts.MaxDepth || len(layers) == maxLayers {
				layers[len(layers)-1].IsStopped = true
				return
			}
			layer.Depth = depth
			layers = append(layers, layer)
			unwrap(&inner, depth+1)
		}
	}
	u := urlparts.SplitAny(text)
	unwrap(&u, 1)
	return layers
}

// Proofpoint's second format writes - for % and _ for /.
var proofpointEscapes = strings.NewReplacer("-", "%", "_", "/")

// wrapped lists the decoded values that might be URLs.
func wrapped(u *urlparts.URL, cs charset.Charset) []Layer {
	var values []Layer
	isProofpoint := strings.HasPrefix(u.Of(u.Host), "urldefense.")
	if _, rest, found := strings.Cut(u.Text, "/v3/__"); found && isProofpoint {
		// A * stands for a character that is listed apart, so only a link without one is whole.
		if link, _, found := strings.Cut(rest, "__;"); found && !strings.Contains(link, "*") {
			return []Layer{{Source: "/", Text: link}}
		}
	}
	for _, segment := range u.Segments() {
		if value := percent.Read(segment, false, cs); strings.Contains(value, "://") {
			values = append(values, Layer{Source: "/", Text: value})
		}
	}
	for _, part := range []urlparts.Span{u.Query, u.FragmentQuery()} {
		for p := range u.Params(part) {
			name, value := u.Read(p.Name, cs), u.Read(p.Value, cs)
			if isProofpoint && name == "u" && !strings.Contains(value, "://") {
				value = percent.Read(proofpointEscapes.Replace(value), false, cs)
			}
			values = append(values, Layer{Source: name, Text: value})
		}
	}
	return values
}
