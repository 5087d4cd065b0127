// Package shape recognises links, hosts and names by how they look.
package shape

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/scheme"
	"pratishat/app/internal/urlparts"
)

// Without js and the like, which end anchors such as #Node.js.
var fileExtensions = ascii.WordsOf(`pdf doc docx xls xlsx ppt pptx odt csv txt rtf zip rar gz tar 7z
	jpg jpeg png gif webp svg heic mp3 mp4 m4a wav mov mkv avi epub apk exe htm html xml json md
	flac ogg webm m3u8 iso dmg msi deb rpm jar whl tgz yaml yml ipynb tif tiff bmp ico woff woff2 ttf parquet`)

// These end a script or a page far more often than a host.
var pageExtensions = ascii.WordsOf(`php asp aspx jsp cgi js css do action py rb go java d`)

// Extension is what follows the last dot, in lower case.
func Extension(name string) string {
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 && len(name)-dot < 64 {
		return strings.ToLower(name[dot+1:])
	}
	return ""
}

// IsFileName reports a name that ends as a document's or a picture's does.
func IsFileName(name string) bool { return fileExtensions[Extension(name)] }

// IsPageName reports a name that ends as a file's or a script's does.
func IsPageName(name string) bool {
	extension := Extension(name)
	return fileExtensions[extension] || pageExtensions[extension]
}

// IsHostByte reports a byte of a host name in any script.
func IsHostByte(c byte) bool { return ascii.IsAlnum(c) || c == '-' || c == '.' || c >= 0x80 }

// IsHostName reports name.tld, an IPv4 address or localhost.
func IsHostName(host string) bool {
	ending := Extension(host)
	isTLD := len(ending) >= 2 && !ascii.IsDigit(ending[0]) && !ascii.IsDigit(ending[1]) && !IsPageName(host)
	return ascii.All(host, IsHostByte) && (isTLD && host[0] != '.' || IsIPv4(host) || host == "localhost")
}

// IsIPv4 reports four numbers with dots between them.
func IsIPv4(host string) bool {
	return strings.Count(host, ".") == 3 && strings.Trim(host, ".0123456789") == ""
}

// BareHost finds the host of a link that lacks its scheme: name.tld/…,
// localhost:3000 or user:password@host:3128.
func BareHost(text string) (at urlparts.Span, found bool) {
	authority := text[:ascii.Until(text, 0, "/? \t\r\n")]
	login, _, hasLogin := strings.Cut(authority, "@")
	if hasLogin {
		user, _, hasPassword := strings.Cut(login, ":")
		if !hasPassword || !ascii.All(user, ascii.IsName) || scheme.Named(user).NeedsNoSlashes {
			return at, false
		}
		at.Start = strings.LastIndexByte(authority, '@') + 1
	}
	at.End = ascii.Skip(text, at.Start, IsHostByte)
	host, end := text[at.Start:at.End], at.End
	if ascii.At(text, end) == ':' && ascii.IsDigit(ascii.At(text, end+1)) {
		end = ascii.Skip(text, end+1, ascii.IsDigit)
	}
	hasPort, goesOn := end > at.End && end-at.End <= 6, ascii.In(ascii.At(text, end), "/?")
	if !goesOn && end < len(text) {
		return at, false
	}
	if IsHostName(host) {
		return at, goesOn || hasPort || hasLogin || strings.HasPrefix(host, "www.")
	}
	// A one-word host, as containers have, shows by its port and what is around it.
	return at, hasPort && end-at.End > 2 && (hasLogin || goesOn) && ascii.IsLetter(ascii.At(host, 0)) && !scheme.Named(host).NeedsNoSlashes
}

// HasBareHost reports whether BareHost finds one.
func HasBareHost(text string) bool {
	_, found := BareHost(text)
	return found
}

// StartsAsLink reports a text that begins with a scheme or a host, however it is spelled.
func StartsAsLink(text string) bool {
	if strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://") {
		return true
	}
	head := text[:min(len(text), 2048)]
	u := urlparts.Split(head)
	_, _, isMistyped := MistypedScheme(head)
	return u.IsAbsolute() || isMistyped || HasBareHost(head[:ascii.Until(head, 0, ascii.Spaces)]) ||
		strings.HasPrefix(head, "://") || EscapedSchemeLength(head) > 0 || strings.Contains(head[:min(len(head), 12)], `:\/\/`)
}

// IsWindowsPath reports C:\… and \\server\….
func IsWindowsPath(text string) bool {
	return ascii.IsLetter(ascii.At(text, 0)) && ascii.At(text, 1) == ':' && ascii.In(ascii.At(text, 2), `\/`) && ascii.At(text, 3) != '/' ||
		strings.HasPrefix(text, `\\`) && ascii.IsAlnum(ascii.At(text, 2))
}

// IsLink reports a text that is a link and could hardly be anything else.
func IsLink(text string) bool {
	if StartsAsLink(text) {
		return true
	}
	u := urlparts.SplitAny(text[:min(len(text), 2048)])
	path, query := u.Of(u.Path), u.Of(u.Query)
	name, _, hasEquals := strings.Cut(query, "=")
	if !u.Path.Present() {
		return hasEquals && ascii.All(name, IsParamNameByte) && strings.Contains(query, "&")
	}
	isRooted := strings.HasPrefix(path, "/") && len(path) > 1 && !ascii.In(path[1], " *")
	return hasEquals && ascii.All(name, IsParamNameByte) && (isRooted || !strings.Contains(path, " ")) ||
		isRooted && (strings.Count(path, "/") > 1 || IsPageName(path))
}

// MayBeLink also takes what is a link only where one is asked for, such as a file's name.
func MayBeLink(text string) bool {
	if IsLink(text) {
		return true
	}
	first := text[:ascii.Until(text, 0, ascii.Spaces)]
	return strings.ContainsAny(first, `/\?#=%`) || strings.Contains(first, ":") && (len(first) == len(text) || !strings.HasSuffix(first, ":")) || IsPageName(text) || IsHostName(text) ||
		first == text && ascii.In(ascii.At(text, 0), "{$") && !strings.Contains(text, `"`) // a placeholder for a link
}

// IsParamNameByte reports a byte that parameter names have, as in filter[tags][] and $top.
func IsParamNameByte(c byte) bool { return ascii.IsName(c) || ascii.In(c, "[]$%") }

var textParams = ascii.WordsOf(`q query search s term terms keyword keywords text message msg body subject title name
	description desc details note notes comment caption summary quote tn pn dn label address location company category
	filter artist album track song brand filename file tag tags wd`)

// IsTextParam reports a name whose value is usually words that a person wrote.
func IsTextParam(name string) bool {
	name = name[strings.LastIndexAny(name, "_-.$")+1:]
	return textParams.Has(name) || strings.HasSuffix(name, "Name") || strings.HasSuffix(name, "Title")
}
