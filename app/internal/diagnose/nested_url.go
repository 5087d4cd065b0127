package diagnose

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
)

var nestedURL = rule{"nested-url", addresses, ascii.MarksOf("="), checkNestedURL}

func checkNestedURL(s *subject) {
	if !s.hasFormParams() || isWrappedAsIs(&s.url) {
		return
	}
	for _, part := range []span{s.url.Query, s.fragmentQuery} {
		covered := 0
		for p := range s.url.Pairs(part).All {
			if start := bareURLStart(s.of(p.Value)); p.Value.Start >= covered && start >= 0 && !s.claimed.overlaps(p.Value) {
				p.Value.Start += start
				covered = flagNestedURL(s, p, part)
			}
		}
		if part.Present() && covered > part.End {
			return // the inner URL took the fragment too
		}
	}
}

// These follow a redirect_uri and belong to the sign-in request, not to the redirect.
var oauthParams = ascii.WordsOf(`client_id response_type response_mode scope state nonce prompt
	code_challenge code_challenge_method access_type login_hint grant_type client_secret`)

// bareURLStart returns where a value's URL stops being escaped, or -1. That is
// its ? where the parameters were appended after encoding.
func bareURLStart(value string) int {
	if isBareURL(value) {
		return 0
	}
	if head, _, found := strings.Cut(value, "?"); found && isBareURL(percent.Unescape(head, false)+"?") {
		return len(head)
	}
	return -1
}

// isBareURL reports a value that is a URL and was not escaped. One with an
// escaped ? was: some encoders rightly leave : and / alone.
func isBareURL(value string) bool {
	if strings.Contains(value, "?") {
		inner := urlparts.Split(value)
		return inner.IsAbsolute() && inner.Host.Present() || value[0] == '/' || shape.HasBareHost(value)
	}
	if !strings.Contains(value, "://") || strings.Contains(strings.ToUpper(value), "%3F") {
		return false
	}
	inner := urlparts.Split(value)
	return inner.IsAbsolute() && inner.Host.Present()
}

// flagNestedURL returns where the inner URL seems to end.
func flagNestedURL(s *subject, p urlparts.Param, part span) int {
	name, value, inner := s.read(p.Name), s.of(p.Value), p.Value
	var taken []string
	// Where the inner query is escaped and only its ? is bare, the value reads back whole.
	path, innerQuery, hasQuery := strings.Cut(value, "?")
	isWhole := !hasQuery || !strings.Contains(innerQuery, "=") && strings.Contains(strings.ToUpper(innerQuery), "%3D")
	innerName, _, _ := strings.Cut(innerQuery, "=")
	isSignIn := !strings.HasPrefix(name, "redirect_ur") && (oauthParams[innerName] || innerName == "redirect_uri" || strings.Contains(path, "authorize"))
	if !isWhole {
		for next := range s.url.Pairs(between(p.Value.End, part.End)).All {
			if !isSignIn && oauthParams[s.of(next.Name)] {
				break
			}
			if inner.End = next.Value.End; len(taken) < 5 {
				taken = append(taken, s.read(next.Name))
			}
		}
	}
	hasFragment := inner.End == part.End && part.End < len(s.text)
	if hasFragment {
		inner.End = len(s.text)
	}

	severity := Warning
	if isWhole {
		severity = Note
	} else {
		s.claimed.add(inner)
	}
	o := s.flagToEscape(severity, inner)
	switch {
	case len(taken) > 0:
		o.say("nested-url.params", name, strings.Join(taken, ", "))
	case hasFragment:
		o.say("nested-url.fragment", name, s.text[part.End:])
	case s.read(p.Value) != value && !(isWhole && hasQuery):
		o.say("nested-url.decoded", name, s.read(p.Value))
	default:
		o.say("nested-url", name)
	}
	if isWhole && hasQuery {
		o.edit("fix.encode-inner", p.Value, percent.Component.Encode(s.read(p.Value), s.Charset))
		return p.Value.End
	}
	o.edit("fix.encode-inner", inner, percent.Component.Encode(s.of(inner), s.Charset))
	if inner != p.Value && !strings.Contains(s.text[p.Value.End:inner.End], "://") {
		o.edit("fix.encode-inner-short", p.Value, percent.Component.Encode(value, s.Charset))
	}
	if isWhole {
		return p.Value.End
	}
	return inner.End
}

// isWrappedAsIs reports a link that carries another in its path, whose query the ? then starts.
func isWrappedAsIs(u *urlparts.URL) bool { return strings.Contains(u.Of(u.Path), "/v3/__http") }
