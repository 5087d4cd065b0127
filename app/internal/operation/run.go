package operation

import (
	"slices"

	"pratishat/app/internal/diagnose"
	"pratishat/app/locale"
)

// Run answers a request. Bad input gives a Result with an Error.
func Run(r Request) Result {
	_, result := run(r, forAPI)
	return result
}

// A purpose says what a run may leave out.
type purpose uint8

const (
	forAPI     purpose = iota
	forFixing          // on the page
	forDrawing         // there a fix is only a button
)

// run returns no call for a request that is refused unread.
func run(r Request, purpose purpose) (*call, Result) {
	var result Result
	c, err := newCall(r)
	if err == nil {
		c.isForPage = purpose != forAPI
		if purpose == forDrawing && c.report != nil {
			c.report.Detail = diagnose.NoEdits
		}
		result, err = c.operation.run(c)
		if err == nil {
			err = c.addCode(&result)
		}
		c.addFindings(&result)
	}
	if err != nil {
		if !slices.Contains(locale.Languages, r.Lang) {
			r.Lang = locale.Languages[0]
		}
		result.Error = &Error{ID: err.ID, Message: err.In(r.Lang)}
	}
	if err != nil && c != nil {
		c.place(result.Error)
	}
	return c, result
}

// Failure is a result that holds only an error.
func Failure(lang, id, key string, args ...string) Result {
	return Result{Error: &Error{ID: id, Message: locale.Text(lang, key, args...)}}
}
