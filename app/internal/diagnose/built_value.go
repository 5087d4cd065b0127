package diagnose

// FlagValue reports a doubt about a value that a link was built from, which the link alone no longer shows.
func (r *Report) FlagValue(at span, key string, isWarning bool) {
	severity := Note
	if isWarning {
		severity = Warning
	}
	r.flag(schemeRule.id, severity, at).say(key)
}
