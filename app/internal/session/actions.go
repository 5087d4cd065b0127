package session

import (
	"slices"
	"strconv"

	"pratishat/app/internal/operation"
	"pratishat/app/locale"
)

// An action is what an event can ask for.
type action struct {
	do func(*Session, Event)

	changesInput bool // a read-only widget refuses it
	needsResult  bool // its button may still be drawn while the next result is outstanding
	isPassive    bool // the user did not ask for it, so the last notice stays
}

var actions = map[string]action{
	"op":        {do: setting(func(o *Options, e Event) { o.setOp(e.Arg) })},
	"mode":      {do: setting(func(o *Options, e Event) { o.setMode(e.Arg) })},
	"lines":     {do: setting(func(o *Options, e Event) { o.Lines = e.Value == "true" })},
	"charset":   {do: menu(operation.Charset)},
	"newline":   {do: menu(operation.Newline)},
	"path-rule": {do: menu(operation.PathRule)},
	"source":    {do: menu(operation.Source)},
	"lang":      {do: (*Session).setLang, isPassive: true},

	"edit":         {do: (*Session).edit},
	"clear":        {do: (*Session).clear, changesInput: true},
	"swap":         {do: (*Session).swap, changesInput: true},
	"undo":         {do: (*Session).undo, changesInput: true},
	"redo":         {do: (*Session).redo, changesInput: true},
	"fix":          {do: (*Session).fix, needsResult: true},
	"repair":       {do: (*Session).repairAll, changesInput: true},
	"open-layer":   {do: (*Session).openInner, needsResult: true, changesInput: true},
	"open-listed":  {do: (*Session).openListed, needsResult: true, changesInput: true},
	"field":        {do: (*Session).editField, changesInput: true},
	"shape":        {do: (*Session).chooseShape, changesInput: true},
	"param-name":   {do: editParam("name"), changesInput: true},
	"param-value":  {do: editParam("value"), changesInput: true},
	"param-remove": {do: editParam("remove"), needsResult: true, changesInput: true},
	"param-add":    {do: editParam("add"), needsResult: true, changesInput: true},

	"file":         {do: (*Session).openFile, changesInput: true},
	"file-charset": {do: (*Session).rereadFile, changesInput: true},
	"file-bytes":   {do: (*Session).takeFileAsBytes, changesInput: true},
	"file-dismiss": {do: func(s *Session, _ Event) { s.Unread, s.frame.Focus = nil, "#input" }},

	"start":          {do: (*Session).takeOver},
	"example":        {do: func(s *Session, e Event) { s.load(parseFields(e.Arg)) }, changesInput: true},
	"example-repair": {do: (*Session).loadAndRepair, changesInput: true},
	"link":           {do: (*Session).openLink, changesInput: true},
	"configure":      {do: (*Session).configure, isPassive: true},
	"value":          {do: (*Session).takeHostValue},
	"values":         {do: (*Session).takeHostValues},
	"embed-accent":   {do: func(s *Session, e Event) { s.Embed.Accent = string(e.Value) }},
	"embed-compact":  {do: func(s *Session, e Event) { s.Embed.IsCompact = e.Value == "true" }},

	"copy":            {do: (*Session).copyOutput},
	"download":        {do: (*Session).download},
	"copy-link":       {do: (*Session).copyInput},
	"download-link":   {do: (*Session).downloadInput},
	"download-report": {do: (*Session).downloadReport, needsResult: true},
	"copy-mode":       {do: (*Session).copyMode},
	"copy-params":     {do: (*Session).copyParams, needsResult: true},
	"copy-layer":      {do: (*Session).copyInner, needsResult: true},
	"copy-to-sign":    {do: func(s *Session, e Event) { s.copy(e, whole(s.Result.StringToSign)) }},
	"copy-share":      {do: func(s *Session, e Event) { s.copy(e, whole(s.ShareLink())) }},
	"copy-embed":      {do: func(s *Session, e Event) { s.copy(e, whole(s.Snippet())) }},
	"copy-code":       {do: func(s *Session, e Event) { s.copy(e, whole(s.Code())) }},
	"copied":          {do: (*Session).confirmCopy, isPassive: true},
	"settle":          {do: func(s *Session, _ Event) { s.Done = "" }, isPassive: true},

	"toggle":        {do: func(s *Session, e Event) { s.open[e.Arg] = !s.IsOpen(e.Arg) }, isPassive: true},
	"compare":       {do: func(s *Session, _ Event) { s.open["compare"], s.frame.Focus = true, "#"+ExpectedField }, isPassive: true},
	"point":         {do: func(s *Session, e Event) { s.Point = number(e.Arg) }, isPassive: true},
	"choose-source": {do: func(s *Session, _ Event) { s.open["more"], s.frame.Focus = true, "#source" }, isPassive: true},
	"list-filter":   {do: func(s *Session, e Event) { s.list = listView{filter: e.Arg} }, isPassive: true},
	"code-language": {do: (*Session).chooseCodeLanguage},
	"list-page":     {do: func(s *Session, e Event) { s.list.page = max(number(e.Arg), 0) }, isPassive: true},
	"select":        {do: (*Session).selectFinding, needsResult: true},
	"refuse":        {do: func(s *Session, e Event) { s.notify(e.Arg) }},

	"catch-up": {do: func(*Session, Event) {}, isPassive: true}, // as any event does
	"progress": {do: (*Session).progress, isPassive: true},
	"done":     {do: (*Session).finish, isPassive: true},
	"failed":   {do: (*Session).finish, isPassive: true},
	"cancel":   {do: (*Session).cancel},
	"retry":    {do: func(s *Session, _ Event) { s.resultFor = conversion{} }},
}

// setting changes an option. That is no step of its own, but it ends a run of typing.
func setting(change func(*Options, Event)) func(*Session, Event) {
	return func(s *Session, e Event) {
		change(&s.Options, e)
		s.history.run = run{}
	}
}

// menu takes a select's value, or the argument of a button that stands for one.
func menu(option operation.Option) func(*Session, Event) {
	return setting(func(o *Options, e Event) { o.choose(option, e.Arg+string(e.Value)) })
}

func (s *Session) setLang(e Event) {
	if slices.Contains(locale.Languages, e.Arg) {
		s.Lang = e.Arg
	}
}

func (s *Session) selectFinding(e Event) {
	f, exists := at(s.Result.Findings, e.Arg)
	text := s.Input.Text
	switch {
	case f.Field != "":
		s.frame.Focus = fieldSelector(f.Field)
	case !exists || s.Op == operation.BuildOp: // there it is about the link
	case text.IsPreview() && f.At.Start >= text.ShownUnits():
		s.notify("notice.beyond-preview")
	default:
		s.Input.Selection = Selection{text.offsetOnScreen(f.At.Start), text.offsetOnScreen(f.At.End)}
		s.frame.Fields[InputField], s.frame.Focus = s.Input, "#input"
	}
}

func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return -1
	}
	return n
}

func at[T any](list []T, index string) (item T, exists bool) {
	if i := number(index); 0 <= i && i < len(list) {
		return list[i], true
	}
	return item, false
}
