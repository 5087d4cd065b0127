package operation

// Result is the answer to a Request; docs/api.md describes it. Offsets count
// UTF-16 units, as JavaScript does.
type Result struct {
	Output       Text   `json:"output,omitempty"`
	OutputBase64 string `json:"outputBase64,omitempty"`
	Error        *Error `json:"error,omitempty"`

	Stats        *Stats          `json:"stats,omitempty"`
	Compare      map[string]Text `json:"compare,omitempty"`
	Findings     []Finding       `json:"findings,omitzero"`
	FindingCount *int            `json:"findingCount,omitempty"`

	Structure
	Source      string   `json:"source,omitempty"`
	Repair      *Repair  `json:"repair,omitempty"`
	Browser     *Browser `json:"browser,omitempty"`
	Destination Text     `json:"destination,omitempty"`

	Summary *Summary     `json:"summary,omitempty"`
	Links   []ListedLink `json:"links,omitempty"`

	Comparison *Comparison `json:"comparison,omitempty"`

	Fields []BuiltField `json:"fields,omitzero"`
	Code   *Code        `json:"code,omitempty"`

	StringToSign string     `json:"stringToSign,omitempty"`
	Steps        []Step     `json:"steps,omitempty"`
	Mismatch     *Mismatch  `json:"mismatch,omitempty"`
	Mismatches   []Mismatch `json:"mismatches,omitzero"`
	Suspects     []Suspect  `json:"suspects,omitzero"`
	Encoders     []string   `json:"encoders,omitzero"`
}

// Error says why there is no output.
type Error struct {
	ID      string `json:"id"`
	Message string `json:"message"`

	// In build: the field at fault, and the place in the template.
	Field string `json:"field,omitempty"`
	Start *int   `json:"start,omitempty"`
	End   *int   `json:"end,omitempty"`
}

// BuiltField is a field of build, with the parts of the output that it wrote.
type BuiltField struct {
	Name  string `json:"name"`
	Spans []Span `json:"spans"`
}

// Span is a range of a text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Stats counts the plain side in its first three fields, and the encoded side in the rest.
type Stats struct {
	Bytes      int `json:"bytes"`
	CodePoints int `json:"codePoints"`
	Graphemes  int `json:"graphemes"`
	Escapes    int `json:"escapes"`
	Length     int `json:"length"`
}

// Finding is one fault or remark.
type Finding struct {
	ID       string `json:"id"`
	Severity string `json:"severity"`
	Start    int    `json:"start"`
	End      int    `json:"end"`
	Line     int    `json:"line,omitempty"`
	Message  string `json:"message"`
	Fixes    []Fix  `json:"fixes"`
}

// Fix is a repair: apply Edits to the input, merge Set into the request, and run again.
type Fix struct {
	Label   string            `json:"label"`
	Edits   []Edit            `json:"edits"`
	Set     map[string]string `json:"set"`
	Preview string            `json:"preview,omitempty"`
}

// Edit replaces a span of the input.
type Edit struct {
	Start int  `json:"start"`
	End   int  `json:"end"`
	Text  Text `json:"text"`
}

// Repair is the input after the first text-editing fix of every fault.
type Repair struct {
	Text    Text      `json:"text"`
	Applied []Applied `json:"applied"`
}

// Applied is a kind of fault that a Repair mended.
type Applied struct {
	ID      string `json:"id"`
	Message string `json:"message"`
}

// Browser is the URL Standard's reading of an absolute link.
type Browser struct {
	Href string `json:"href"`
	Host string `json:"host"`
}

// Step is one stage of building what a signer hashes.
type Step struct {
	Title string `json:"title"`
	Sent  string `json:"sent,omitempty"`
	Text  string `json:"text"`
}

// Mismatch is a difference from the expected string.
type Mismatch struct {
	Index   int    `json:"index"`
	Cause   string `json:"cause"`
	Message string `json:"message"`
}

// Suspect is a place in the request where a common signer goes wrong.
type Suspect struct {
	Cause   string `json:"cause"`
	Message string `json:"message"`
}
