package engine

import (
	"slices"
	"strings"

	"pratishat/app/internal/diagnose"
	"pratishat/app/internal/mismatch"
	"pratishat/app/internal/signing"
	"pratishat/app/internal/wtf8"
	"pratishat/app/locale"
)

func (j *job) sign(report *diagnose.Report) (Result, *locale.Error) {
	request, err := signing.Parse(j.input)
	if err != nil {
		return Result{}, err
	}
	var canonical signing.Canonical
	if j.Mode == "oauth1" {
		canonical, err = signing.OAuth1(request)
	} else {
		canonical, err = signing.SigV4(request, j.PathRule)
	}
	if err != nil {
		return Result{}, err
	}
	result := Result{Output: Text(wtf8.Repair(canonical.Text))}
	if report == nil {
		return result, nil
	}

	result.StringToSign = canonical.StringToSign
	for _, step := range canonical.Steps {
		if step.Sent == step.Text {
			step.Sent = ""
		}
		result.Steps = append(result.Steps, Step{locale.Text(j.Lang, step.Key), step.Sent, step.Text})
	}
	if j.Mode == "sigv4" {
		report.CheckSignedQuery(request.Query)
	}
	if slices.ContainsFunc(canonical.Steps, func(s signing.Step) bool { return s.Key == signing.HashedBodyStep }) {
		report.CheckSignedBody(len(request.Body), request.DeclaredLength())
	}
	if j.Expected != nil {
		result.Mismatch = j.signMismatch(request, canonical)
	}
	return result, nil
}

func (j *job) signMismatch(request *signing.Request, ours signing.Canonical) *Mismatch {
	theirs, ok := signing.Expected(string(*j.Expected))
	switch {
	case !ok:
		return j.unplacedMismatch("no-string")
	case j.Mode != "sigv4" || !signing.IsStringToSign(theirs):
		return j.mismatch(ours.Text, theirs)
	case theirs == ours.StringToSign:
		return nil
	}
	// A hash shows no difference, but the other path rule may reproduce it.
	for _, rule := range signing.PathRules[1:] {
		if other, _ := signing.SigV4(request, rule); other.StringToSign == theirs {
			return j.mismatch(ours.Text, other.Text)
		}
	}
	if strings.HasPrefix(theirs, ours.StringToSign[:strings.LastIndexByte(ours.StringToSign, '\n')+1]) {
		return j.unplacedMismatch("hash")
	}
	return j.unplacedMismatch("scope")
}

func (j *job) unplacedMismatch(cause string) *Mismatch {
	return &Mismatch{Cause: cause, Message: locale.Text(j.Lang, "mismatch."+cause)}
}

func (j *job) mismatch(ours, theirs string) *Mismatch {
	d, differs := mismatch.Find(ours, theirs)
	if !differs {
		return nil
	}
	return &Mismatch{wtf8.Len16(ours[:d.Index]), d.Cause, d.Message(j.Lang)}
}

func (j *job) checkExpected(result *Result) {
	if j.Expected != nil {
		result.Mismatch = j.mismatch(string(result.Output), string(*j.Expected))
		result.Encoders = mismatch.Writers(j.withNewlines(j.input), string(*j.Expected))
	}
}
