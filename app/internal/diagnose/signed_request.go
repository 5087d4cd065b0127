package diagnose

import (
	"strings"

	"pratishat/app/locale"
)

// CheckSignedQuery warns of each + in the query of a SigV4 request, where
// signers disagree on its meaning.
func (r *Report) CheckSignedQuery(query string) {
	if !strings.Contains(query, "+") {
		return
	}
	start := strings.Index(r.input, "?"+query) + 1
	if start == 0 { // shell quoting or curl's -G made it, so it has no span
		r.flag("plus-sign", Warning, span{}).say("plus-sign.sigv4")
		return
	}
	for i := start; i < start+len(query); i++ {
		if at := between(i, i+1); r.input[i] == '+' {
			r.flag("plus-sign", Warning, at).say("plus-sign.sigv4").
				edit("fix.plus-to-space", at, "%20").edit("fix.meant-plus", at, "%2B")
		}
	}
}

// CheckSignedBody warns where the hashed body cannot be the one that was sent.
func (r *Report) CheckSignedBody(length, declared int) {
	if declared >= 0 && length != declared {
		r.flag("body-length", Warning, between(len(r.input), len(r.input))).
			say("body-length", locale.Number(length), locale.Number(declared))
	}
}

// FlagBadHost reports a line whose host cannot be converted, which spoils no other.
func (r *Report) FlagBadHost(at span, err *locale.Error) {
	r.flag("bad-host", Error, at).say(err.Key, err.Args...)
}
