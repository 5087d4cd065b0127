package job

import (
	"strings"
	"unicode/utf8"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/charset"
	"pratishat/app/internal/host"
	"pratishat/app/internal/limit"
	"pratishat/app/internal/operation"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/urlparts"
	"pratishat/app/internal/wtf8"
)

// IsSlow reports a job that could hold up the page although its texts fit the screen.
func (j Job) IsSlow(input, expected string) bool {
	const quickSearchBytes, shortestExpression = 1000, len("a,")
	o, values := operation.Named(j.Request.Op), len(j.Request.Values)
	encodedLength := percent.Component.EscapedLength
	switch {
	case o == nil:
		return false
	case o.Takes(operation.Values) && (values > limit.ScreenUnits || values*len(input)/shortestExpression > 1<<20):
		return true // a template may write each value many times
	case j.Kind == Show && o.SeeksCauses && expected != "" && encodedLength(input)+encodedLength(expected) > quickSearchBytes:
		return true
	case j.Kind == Show && operation.SeeksSignersFaults(j.Request, expected):
		return true
	}
	return j.Kind.diagnoses() && diagnosisCost(j.Request, input) > mostCost
}

func (k Kind) diagnoses() bool { return k == Show || k == ApplyFix || k == Repair || k == ListParams }

// What each thing in a text costs at worst, in microseconds of wasm. A fault
// costs most, since its repair is tried out.
const (
	mostCost = 70_000

	codeCost      = 3 // for each byte, where the code is wanted
	lineCost      = 14
	cellCost      = 7
	linkCost      = 130
	oddLinkCost   = 750 // for one with a character that sound links seldom have
	signCost      = 4
	longLineCost  = 10 // for each sign, in a line that is longer than links are
	oddCost       = 14
	badEscapeCost = 25 // for each escape beside a bad one, and for each %25
	idnCost       = 80 // for a character of a host that is not ASCII
)

// diagnosisCost is a rough upper bound, from one pass over the text.
func diagnosisCost(r operation.Request, text string) (cost int) {
	takesAnyLine := r.Lines || r.Op != operation.EncodeOp && r.Op != "decode"
	wtf8.Lines(text, func(_ int, line, _ string) {
		cost += lineCost
		if cost <= mostCost && line != "" && (takesAnyLine || ascii.HasAny(line, "/=@]") || shape.StartsAsLink(line)) {
			cost += costAsLinks(line, r.Op == "host")
		}
	})
	cost += strings.Count(text, ",") * cellCost
	if r.Code {
		cost += len(text) * codeCost
	}
	if cs, _ := charset.Lookup(r.Charset); !cs.IsUTF8() { // no rule is skipped, and decoding is slower
		cost *= 2
	}
	return cost
}

var usualSigns = ascii.SetOf("/:?&=#.-_~%+")

func costAsLinks(line string, isHost bool) int {
	signs, odd := 0, 0
	for i := ascii.Alnums.Skip(line, 0); i < len(line); i = ascii.Alnums.Skip(line, i+1) {
		if usualSigns[line[i]] {
			signs++
		} else if utf8.RuneStart(line[i]) {
			odd++
		}
	}
	cost := signs*signCost + odd*oddCost
	if len(line) > limit.CommonURL {
		cost += signs * longLineCost
	}
	escapes := strings.Count(line, "%")
	isBadlyEscaped := escapes > 0 && (percent.Count(line) < escapes || !utf8.ValidString(percent.Unescape(line, false)))
	if isBadlyEscaped {
		cost += escapes * badEscapeCost
	} else {
		cost += strings.Count(line, "%25") * badEscapeCost
	}
	links := max(1, strings.Count(line, "://"))
	if odd == 0 && !isBadlyEscaped {
		return cost + links*linkCost
	}
	return cost + links*oddLinkCost + hostCost(line, isHost)
}

func hostCost(line string, isHost bool) int {
	u := urlparts.Split(line)
	if isHost {
		u.Host = host.Locate(line)
	}
	if count := wtf8.Len16(u.Of(u.Host)); !wtf8.IsASCII(u.Of(u.Host)) && count <= 2*host.MaxCodePoints {
		return count * idnCost
	}
	return 0
}
