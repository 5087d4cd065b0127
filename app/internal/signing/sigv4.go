package signing

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"path"
	"slices"
	"strings"
	"time"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

const (
	algorithm  = "AWS4-HMAC-SHA256"
	dateLayout = "20060102T150405Z"
)

// PathRules names the ways to make the canonical path, the default first.
var PathRules = []string{"auto", "s3", "normalize"}

// signature is what a request says about how it was signed.
type signature struct {
	scope, service, date string
	headers              []string // in lower case, and sorted
	listedHeaders        string   // as the signer wrote them
	isPresigned          bool
}

func (s signature) isForS3() bool {
	return s.service == "s3" || s.service == "s3express" || strings.HasPrefix(s.service, "s3-")
}

func (s signature) hasS3Path(pathRule string) bool {
	return pathRule == "s3" || pathRule == "auto" && s.isForS3()
}

const queryStep = 2 // its index among the steps

// SigV4 builds the canonical request and the string to sign.
func SigV4(r *Request, pathRule string) (Canonical, *locale.Error) {
	query := r.queryParams()
	sig, err := readSignature(r, query)
	if err != nil {
		return Canonical{}, err
	}
	headers, err := canonicalHeaders(r, sig.headers)
	if err != nil {
		return Canonical{}, err
	}
	payload, err := payloadHash(r, query, sig.isPresigned && sig.isForS3())
	if err != nil {
		return Canonical{}, err
	}
	canonical, steps := joinSteps(r, sig, pathRule, headers, payload)
	toSign := strings.Join([]string{algorithm, sig.date, sig.scope, hash(canonical)}, "\n")
	return Canonical{canonical, toSign, append(steps, Step{Key: "step.string-to-sign", Text: toSign})}, nil
}

// joinSteps writes the canonical request. The steps share its text, which may be huge.
func joinSteps(r *Request, sig signature, pathRule, headers string, payload Step) (string, []Step) {
	method, names := strings.ToUpper(r.Method), strings.Join(sig.headers, ";")
	isS3, sorted := sig.hasS3Path(pathRule), sortQuery(r.queryParams(), "X-Amz-Signature")
	path, pathKey := plainPath(r.Path, isS3), "step.path.normalize"
	if isS3 {
		pathKey = "step.path.s3"
	}

	var out strings.Builder
	out.Grow(len(method) + percent.Path.EscapedLength(path) + sorted.room() + len(headers) + len(names) + len(payload.Text) + 5*len("\n"))
	write := func(part string) { out.WriteString(part) }
	out.WriteString(method + "\n")
	pathStart := out.Len()
	percent.Path.EscapeInParts(path, write)
	out.WriteByte('\n')
	queryStart := out.Len()
	sorted.writeTo(write)
	queryEnd := out.Len()
	for _, line := range []string{headers, names, payload.Text} {
		out.WriteByte('\n')
		out.WriteString(line)
	}
	canonical := out.String()
	return canonical, []Step{
		{Key: "step.method", Text: method},
		{Key: pathKey, Sent: cmp.Or(r.Path, "/"), Text: canonical[pathStart : queryStart-1]},
		{Key: "step.query", Sent: r.Query, Text: canonical[queryStart:queryEnd]},
		{Key: "step.headers", Text: headers},
		{Key: "step.signed-headers", Text: names},
		payload,
	}
}

func missing(key string, args ...string) *locale.Error {
	return locale.NewError("incomplete-request", key, args...)
}

func readSignature(r *Request, query *pairList) (signature, *locale.Error) {
	var sig signature
	if _, found := r.header("host"); !found {
		return sig, missing("error.request.host")
	}
	authorization, _ := r.header("authorization")
	scheme, list, _ := strings.Cut(authorization, " ")
	fields, prefix := commaPairs(list), ""
	if !strings.HasPrefix(scheme, "AWS4-") {
		if _, found := first(query.all, func(p pair) bool { return p.name == "X-Amz-Credential" || p.name == "X-Amz-Algorithm" }); !found {
			return sig, notSigV4(scheme, query)
		}
		scheme, _ = query.lookup("X-Amz-Algorithm")
		fields, prefix, sig.isPresigned = query, "X-Amz-", true
	}
	if scheme != "" && scheme != algorithm {
		return sig, badRequest("error.sigv4.algorithm", locale.Excerpt(scheme))
	}

	credential, _ := fields.lookup(prefix + "Credential")
	parts := strings.Split(credential, "/")
	if len(parts) < 5 {
		return sig, missing("error.sigv4.credential", prefix+"Credential")
	}
	sig.scope, sig.service = strings.Join(parts[len(parts)-4:], "/"), parts[len(parts)-2]

	names, _ := fields.lookup(prefix + "SignedHeaders")
	if names == "" {
		return sig, missing("error.sigv4.field", prefix+"SignedHeaders")
	}
	sig.listedHeaders = names
	sig.headers = strings.Split(strings.ToLower(names), ";")
	slices.Sort(sig.headers)
	sig.headers = slices.Compact(sig.headers)

	var err *locale.Error
	sig.date, err = readDate(r, query, sig.isPresigned)
	return sig, err
}

func notSigV4(scheme string, query *pairList) *locale.Error {
	if _, hasKey := query.lookup("AWSAccessKeyId"); hasKey || scheme == "AWS" {
		return badRequest("error.sigv4.version-2")
	}
	return missing("error.sigv4.unsigned")
}

// commaPairs reads the name=value list of an Authorization header.
func commaPairs(list string) *pairList {
	pairs := &pairList{}
	pairs.grow(strings.Count(list, "="), len(list))
	inQuotes, start := false, 0
	for i := range len(list) + 1 {
		c := ascii.At(list, i)
		inQuotes = inQuotes != (c == '"')
		if i < len(list) && (inQuotes || c != ',' && c != ' ') {
			continue
		}
		if name, value, _ := strings.Cut(list[start:i], "="); i > start {
			pairs.add(pair{name, strings.Trim(value, `"`)})
		}
		start = i + 1
	}
	return pairs
}

func readDate(r *Request, query *pairList, isPresigned bool) (string, *locale.Error) {
	inQuery, _ := query.lookup("X-Amz-Date")
	amzDate, _ := r.header("x-amz-date")
	httpDate, _ := r.header("date")
	date := cmp.Or(amzDate, httpDate, inQuery)
	if isPresigned {
		date = cmp.Or(inQuery, date)
	}
	if date == "" {
		return "", missing("error.sigv4.date")
	}
	for _, layout := range []string{dateLayout, "Mon, 2 Jan 2006 15:04:05 GMT", time.RFC1123Z} {
		if t, err := time.Parse(layout, date); err == nil {
			return t.UTC().Format(dateLayout), nil
		}
	}
	return "", badRequest("error.sigv4.bad-date", locale.Excerpt(date))
}

// plainPath is the canonical path before it is encoded.
func plainPath(sent string, isS3 bool) string {
	sent = cmp.Or(sent, "/")
	if isS3 {
		return percent.Unescape(sent, false)
	}
	clean := path.Clean(sent)
	if clean != "/" && strings.HasSuffix(sent, "/") {
		clean += "/"
	}
	return clean
}

func canonicalHeaders(r *Request, names []string) (string, *locale.Error) {
	values := map[string][]string{}
	for _, h := range r.headers {
		if _, isSigned := slices.BinarySearch(names, h.name); isSigned {
			values[h.name] = append(values[h.name], collapseSpaces(h.value))
		}
	}
	var out strings.Builder
	for _, name := range names {
		if values[name] == nil {
			return "", missing("error.sigv4.header", locale.Excerpt(name))
		}
		out.WriteString(name + ":" + strings.Join(values[name], ",") + "\n")
	}
	return out.String(), nil
}

func collapseSpaces(value string) string {
	var out strings.Builder
	out.Grow(len(value))
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ' ' || r == '\t' }) {
		if out.Len() > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(word)
	}
	return out.String()
}

func payloadHash(r *Request, query *pairList, isPresignedS3 bool) (Step, *locale.Error) {
	const name = "x-amz-content-sha256"
	sent, isSent := r.header(name)
	if !isSent {
		sent, isSent = query.lookup(name)
	}
	switch {
	case isSent:
		return Step{Key: "step.payload.sent", Text: sent}, nil
	case isPresignedS3:
		return Step{Key: "step.payload.unsigned", Text: "UNSIGNED-PAYLOAD"}, nil
	case r.bodyFile != "":
		return Step{}, missing("error.curl.file", locale.Excerpt(r.bodyFile))
	}
	return Step{Key: HashedBodyStep, Text: hash(r.Body)}, nil
}

// HashedBodyStep is the key of the step that depends on the pasted body.
const HashedBodyStep = "step.payload.body"

func hash(text string) string {
	sum, buffer := sha256.New(), make([]byte, min(len(text), 32<<10)) // a huge text is not copied whole
	for text != "" {
		n := copy(buffer, text)
		sum.Write(buffer[:n])
		text = text[n:]
	}
	return hex.EncodeToString(sum.Sum(nil))
}
