package signing

import (
	"cmp"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/shell"
	"pratishat/app/locale"
)

var curlURLEncode = percent.Custom("", "-._~", true)

// curlCommand is what the options of a command ask for. An option that is not
// read here leaves the request alone, or only adds a header: if that header is
// signed, it is reported as missing.
type curlCommand struct {
	switches ascii.Words
	values   map[string]string // the last of each option

	headers []pair
	removed ascii.Words // with -H 'Name:'
	cookies []string
	query   []string

	data        strings.Builder
	hasData     bool
	isJSON      bool
	isForm      bool
	unknownData string // the file or variable that some of the data comes from

	variableHeaders []pair // a header's name, and the variable in its value
	uploadVariable  string
}

// The options whose value is a header's.
var curlHeaderOptions = map[string]string{
	"cookie": "cookie", "user-agent": "user-agent", "referer": "referer", "range": "range",
}

// curlArgumentsStart finds the end of the word curl, past any prompt, sudo or folder.
func curlArgumentsStart(text string) (start int, found bool) {
	line := text[:ascii.Until(text[:min(len(text), 200)], 0, "\r\n")]
	for i := range len(line) {
		if !strings.HasPrefix(line[i:], "curl") {
			continue
		}
		end := len(text) - len(strings.TrimPrefix(text[i+len("curl"):], ".exe"))
		before := line[:i]
		if ascii.HasAnySuffix(before, "/", `\`) {
			before = before[:strings.LastIndexAny(before, " >")+1]
		}
		before = strings.TrimSpace(strings.TrimSuffix(before, "sudo "))
		isPrompt := before == "" || ascii.HasAnySuffix(before, "$", "#", "%", ">", "❯")
		if isPrompt && !strings.Contains(line[:i], "://") && (end == len(text) || ascii.IsSpace(text[end])) {
			return end, true
		}
	}
	return 0, false
}

func parseCurl(paste string, start int) (*Request, *locale.Error) {
	arguments := shell.ReadArguments(paste, start)
	if arguments.HasOpenQuote {
		return nil, badRequest("error.curl.quote")
	}
	if arguments.Stray == "(" && strings.HasSuffix(arguments.Last.Text, "$") {
		return nil, variableError("$(…)")
	}
	if arguments.Stray != "" {
		return nil, badRequest("error.curl.operator", arguments.Stray)
	}

	c := curlCommand{switches: ascii.Words{}, values: map[string]string{}, removed: ascii.Words{}}
	const addedByCurl = 10
	c.headers = make([]pair, 0, strings.Count(paste, "-H ")+addedByCurl) // growing a long list leaves copies
	for option := range shell.CurlOptions(arguments.Words) {
		var err *locale.Error
		switch {
		case option.Name == "next":
			err = badRequest("error.curl.next")
		case !option.IsKnown():
			err = badRequest("error.curl.unknown", locale.Excerpt(option.Name))
		case !option.Word.Exists():
			err = badRequest("error.curl.value", option.Name)
		case option.IsSwitch:
			name, isOff := strings.CutPrefix(option.Name, "no-")
			c.switches[name] = !isOff
		default:
			err = c.apply(option.Name, option.Value, arguments.Expansion(option.Word))
		}
		if err != nil {
			return nil, err
		}
	}
	return c.request()
}

func variableError(variable string) *locale.Error {
	return missing("error.curl.variable", locale.Excerpt(variable))
}

func unreadOption(option string) *locale.Error {
	return badRequest("error.curl.unread", locale.Excerpt("--"+option))
}

// apply takes an option with a value. variable is what the shell would replace in that value, if anything.
func (c *curlCommand) apply(option, value, variable string) *locale.Error {
	switch option {
	case "aws-sigv4":
		return badRequest("error.curl.aws-sigv4")
	case "config":
		return unreadOption(option + " " + value)
	case "url", "upload-file", "request", "request-target", "proto-default", "url-query":
		if err := c.applyToTarget(option, value, variable); err != nil {
			return err
		}
	case "header":
		return c.addHeader(value, variable)
	case "form", "form-string": // curl picks the boundary, so the body cannot be known
		c.isForm, c.unknownData = true, value
	case "data", "data-ascii", "data-binary", "data-raw", "data-urlencode", "json":
		c.addData(option, value, variable)
	case "cookie":
		if strings.Contains(value, "=") { // otherwise it names a file
			c.cookies = append(c.cookies, value)
		}
	}
	if header := curlHeaderOptions[option]; header != "" && variable != "" {
		c.variableHeaders = append(c.variableHeaders, pair{header, variable})
	}
	c.values[option] = value
	return nil
}

func (c *curlCommand) applyToTarget(option, value, variable string) *locale.Error {
	_, isRepeated := c.values[option]
	switch {
	case option == "upload-file" && variable != "": // it matters only if the name goes into the path
		c.uploadVariable = variable
	case variable != "":
		return variableError(variable)
	case isRepeated && (option == "url" || option == "upload-file"):
		return badRequest("error.curl.several", locale.Excerpt(c.values[option]), locale.Excerpt(value))
	case option == "url-query" && strings.HasPrefix(value, "+"):
		c.query = append(c.query, value[1:])
	case option == "url-query":
		encoded, isFile := urlEncoded(value)
		if isFile {
			return unreadOption(option + " " + value)
		}
		c.query = append(c.query, encoded)
	}
	return nil
}

func (c *curlCommand) addHeader(line, variable string) *locale.Error {
	name, value, hasColon := strings.Cut(line, ":")
	if variable != "" && (!hasColon || strings.Contains(name, variable)) {
		return variableError(variable)
	}
	name, value = strings.ToLower(strings.TrimSpace(name)), strings.Trim(value, " \t")
	switch {
	case strings.HasPrefix(line, "@"):
		return unreadOption("header " + line)
	case !hasColon && strings.HasSuffix(line, ";"):
		c.headers = append(c.headers, pair{strings.TrimSuffix(name, ";"), ""})
	case hasColon && value == "":
		c.removed[name] = true
	case hasColon:
		c.headers = append(c.headers, pair{name, value})
	}
	if variable != "" {
		c.variableHeaders = append(c.variableHeaders, pair{name, variable})
	}
	return nil
}

func (c *curlCommand) addData(option, value, variable string) {
	text, isFile := value, option != "data-raw" && strings.HasPrefix(value, "@")
	if option == "data-urlencode" {
		text, isFile = urlEncoded(value)
	}
	if isFile {
		c.unknownData = value
	}
	c.unknownData = cmp.Or(c.unknownData, variable)
	if c.hasData && option != "json" {
		c.data.WriteByte('&')
	}
	c.data.WriteString(text)
	c.hasData, c.isJSON = true, c.isJSON || option == "json"
}

// urlEncoded reads the value of --data-urlencode or --url-query.
func urlEncoded(value string) (text string, isFile bool) {
	if name, content, found := strings.Cut(value, "="); found {
		return strings.TrimPrefix(name+"="+curlURLEncode.Escape(content), "="), false
	}
	return curlURLEncode.Escape(value), strings.Contains(value, "@")
}
