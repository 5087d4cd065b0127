package operation

import (
	"math"
	"slices"
	"strings"

	"pratishat/app/internal/explain"
	"pratishat/app/internal/signing"
	"pratishat/app/internal/view"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

var sign = &Operation{
	Name:    "sign",
	Modes:   []string{"sigv4", "oauth1"},
	Options: []Option{PathRule, Expected},
	run:     runSign,
	show:    showSign,

	IsForComparing: true,
	isPrivate:      true,
}

func runSign(c *call) (Result, *locale.Error) {
	request, err := signing.Parse(c.input)
	if err != nil {
		return Result{}, err
	}
	var canonical signing.Canonical
	if c.Mode == "oauth1" {
		canonical, err = signing.OAuth1(request, c.stepBytes())
	} else {
		canonical, err = signing.SigV4(request, c.PathRule)
	}
	if err != nil {
		return Result{}, err
	}
	result := Result{Output: Text(wtf8.Repair(canonical.Text))}
	if c.report == nil {
		return result, nil
	}

	result.StringToSign = canonical.StringToSign
	for _, step := range canonical.Steps {
		if step.Sent == step.Text {
			step.Sent = ""
		}
		result.Steps = append(result.Steps, Step{locale.Text(c.Lang, step.Key), step.Sent, step.Text})
	}
	if c.Mode == "sigv4" {
		c.report.CheckSignedQuery(request.Query)
	}
	if slices.ContainsFunc(canonical.Steps, func(s signing.Step) bool { return s.Key == signing.HashedBodyStep }) {
		c.report.CheckSignedBody(len(request.Body), request.DeclaredLength())
	}
	result.Suspects = c.suspects(request)
	if c.Expected != nil {
		result.Mismatches = c.signMismatches(request, canonical)
	}
	if len(result.Mismatches) > 0 {
		result.Mismatch = &result.Mismatches[0]
	}
	return result, nil
}

const stepUnits = 2000

// stepBytes is how much of an encoded step is needed: on the page, enough to show that it was cut.
func (c *call) stepBytes() int {
	if c.isForPage {
		return 2 * stepUnits
	}
	return math.MaxInt
}

func showSign(c *call, result Result, shown *view.Result) {
	for _, step := range result.Steps {
		shown.Steps = append(shown.Steps, view.Step{
			Title: step.Title, Sent: view.Short(step.Sent, stepUnits),
			Text: explain.Risky(view.Short(strings.TrimSuffix(step.Text, "\n"), stepUnits)),
		})
	}
	shown.StringToSign, shown.Comparison = result.StringToSign, c.showComparison(result)
	shown.Signature = c.showSignature(result)
}

func (c *call) showSignature(result Result) *view.Signature {
	shown := &view.Signature{IsCompared: c.Expected != nil}
	shown.IsReply = shown.IsCompared && signing.IsReply(string(*c.Expected))
	for _, suspect := range result.Suspects {
		shown.Suspects = append(shown.Suspects, view.Suspect(suspect))
	}
	for _, m := range result.Mismatches {
		difference := view.Mismatch{Cause: m.Cause, Message: m.Message}
		if !slices.Contains(unplacedCauses, m.Cause) {
			difference.Place = explain.Place(string(result.Output), m.Index)
		}
		shown.Mismatches = append(shown.Mismatches, difference)
	}
	return shown
}

func (c *call) suspects(request *signing.Request) []Suspect {
	var found []signing.Suspect
	if c.Mode == "oauth1" {
		found = signing.OAuth1Suspects(request, c.input)
	} else {
		found = signing.SigV4Suspects(request, c.input, c.PathRule)
	}
	suspects := make([]Suspect, len(found))
	for i, suspect := range found {
		suspects[i] = Suspect{suspect.Cause, suspect.Message(c.Lang)}
	}
	return suspects
}
