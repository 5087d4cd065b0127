package signing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pratishat/app/internal/percent"
	"pratishat/app/locale"
)

// The long names of curl's one-letter options that matter or take a value.
var shortOptions = map[byte]string{
	'X': "request", 'H': "header", 'd': "data", 'G': "get", 'I': "head", 'b': "cookie", 'A': "user-agent",
	'e': "referer", 'T': "upload-file", 'F': "form", 'r': "range", 'u': "user", 'o': "output", 'x': "proxy",
	'm': "max-time", 'w': "write-out", 'c': "cookie-jar", 'D': "dump-header", 'E': "cert", 'K': "config",
}

var optionsWithValue = strings.Fields(`request header url data data-raw data-binary data-ascii data-urlencode
	json cookie user-agent referer upload-file form form-string range user output proxy max-time write-out
	cookie-jar dump-header cert config key cacert capath connect-timeout connect-to resolve retry retry-delay
	max-redirs limit-rate aws-sigv4 interface proxy-user trace trace-ascii noproxy`)

var curlURLEncode = percent.Custom("", "-._~", true)

type curlCommand struct {
	Request
	url, impliedMethod string
	data               []string
	dataInQuery        bool
	isJSON             bool
}

func parseCurl(command string) (*Request, *locale.Error) {
	if strings.Contains(command, `^"`) && strings.HasPrefix(strings.TrimLeft(strings.TrimPrefix(command[4:], ".exe"), " "), "^") {
		return nil, badRequest("error.curl.cmd")
	}
	words, err := shellWords(command)
	if err != nil {
		return nil, err
	}
	var c curlCommand
	for words = words[1:]; len(words) > 0; words = words[1:] {
		option, value, hasValue := c.readFlags(words[0])
		if option == "" {
			continue
		}
		if !hasValue {
			if words = words[1:]; len(words) == 0 {
				return nil, badRequest("error.curl.value", option)
			}
			value = words[0]
		}
		c.apply(option, value)
	}
	return c.finish()
}

// readFlags applies the switches in a word, and returns the option in it that
// takes a value, if any.
func (c *curlCommand) readFlags(word string) (option, value string, hasValue bool) {
	if long, isLong := strings.CutPrefix(word, "--"); isLong {
		if option, value, hasValue = strings.Cut(long, "="); slices.Contains(optionsWithValue, option) {
			return option, value, hasValue
		}
		c.apply(option, "")
		return "", "", false
	}
	if !strings.HasPrefix(word, "-") {
		return "url", word, true
	}
	for i := 1; i < len(word); i++ {
		if option = shortOptions[word[i]]; slices.Contains(optionsWithValue, option) {
			return option, word[i+1:], i+1 < len(word)
		}
		c.apply(option, "")
	}
	return "", "", false
}

func (c *curlCommand) apply(option, value string) {
	switch option {
	case "url":
		if !strings.Contains(c.url, "://") && (c.url == "" || strings.Contains(value, "://")) {
			c.url = value
		}
	case "request":
		c.Method = value
	case "get":
		c.dataInQuery = true
	case "head":
		c.impliedMethod = "HEAD"
	case "header":
		if name, text, found := strings.Cut(value, ":"); found && strings.TrimSpace(text) != "" {
			c.addHeader(name, text)
		} else if name, isEmpty := strings.CutSuffix(value, ";"); isEmpty {
			c.addHeader(name, "")
		}
	case "cookie", "user-agent", "referer":
		c.addHeader(option, value)
	case "range":
		c.addHeader(option, "bytes="+value)
	case "upload-file":
		c.impliedMethod, c.bodyFile = "PUT", value
	case "form", "form-string": // curl picks the boundary, so the body cannot be known
		c.impliedMethod, c.bodyFile = "POST", value
	case "data-urlencode":
		if name, text, found := strings.Cut(value, "="); found {
			c.data = append(c.data, strings.TrimPrefix(name+"="+curlURLEncode.Escape(text), "="))
		} else if strings.Contains(value, "@") {
			c.impliedMethod, c.bodyFile = "POST", value
		} else {
			c.data = append(c.data, curlURLEncode.Escape(value))
		}
	case "data", "data-ascii", "data-binary", "data-raw", "json":
		if c.isJSON = c.isJSON || option == "json"; option != "data-raw" && strings.HasPrefix(value, "@") {
			c.bodyFile = value
		}
		c.data = append(c.data, value)
	}
}

// finish adds what curl itself would send.
func (c *curlCommand) finish() (*Request, *locale.Error) {
	if c.url == "" {
		return nil, badRequest("error.curl.url")
	}
	if !strings.Contains(c.url, "://") {
		c.url = "http://" + c.url
	}
	c.setURL(c.url)
	switch data := strings.Join(c.data, "&"); {
	case c.data == nil:
	case c.dataInQuery:
		c.Query = strings.TrimPrefix(c.Query+"&"+data, "&")
	default:
		if c.isJSON {
			c.setDefault("content-type", "application/json")
			c.setDefault("accept", "application/json")
		}
		c.setDefault("content-type", formType)
		if c.impliedMethod = "POST"; c.bodyFile == "" {
			c.Body = data
			c.setDefault("content-length", strconv.Itoa(len(data)))
		}
	}
	c.Method = cmp.Or(c.Method, c.impliedMethod, "GET")
	return &c.Request, nil
}
