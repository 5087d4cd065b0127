package source

import (
	"iter"
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/shape"
	"pratishat/app/internal/shell"
)

// Programs that are given links.
var programs = ascii.WordsOf(`curl wget http https httpie xh aria2c yt-dlp youtube-dl ffmpeg ffprobe ffplay mpv vlc git pip pip3 npm
	psql pg_dump mysql mongo mongosh mongodump redis-cli xdg-open adb azcopy ab wrk rclone svn docker migrate`)

// The programs that usually follow a | with no space.
var filters = ascii.WordsOf(`jq sh bash zsh grep tar python python3 sudo head tail less more tee sed awk gunzip wc xargs`)

// promptLength is that of "$ ", "user@host:~$ " or "C:\Users>" at the start of a text.
func promptLength(text string) int {
	head := text[:ascii.Until(text[:min(len(text), 120)], 0, "\n")]
	if shape.IsWindowsPath(head) {
		return strings.IndexByte(head, '>') + 1
	}
	first, _, hasSpace := strings.Cut(head, " ")
	if hasSpace && ascii.HasAnySuffix(first, "$", "#", "%", ">", "❯") && !strings.Contains(first, "://") {
		return len(first)
	}
	return 0
}

func programName(word string) string {
	return strings.TrimSuffix(word[strings.LastIndexAny(word, `/\`)+1:], ".exe")
}

func isCommand(text string) bool {
	text = strings.TrimPrefix(strings.TrimLeft(text[promptLength(text):], " "), "sudo ")
	first, rest, _ := strings.Cut(text[:min(len(text), 200)], " ")
	return programs[programName(first)] && !strings.Contains(first, "://") && !strings.HasPrefix(rest, ":")
}

func findInCommand(input string, yield func(*Link) bool) {
	at := len(input) - len(strings.TrimLeft(input, ascii.Spaces+"\uFEFF"))
	script := shell.Script{Text: input, Dialect: shell.DialectOf(input[at:])}
	at += promptLength(input[at:])
	for {
		program := wordOrLinkFrom(script, at)
		if program.Text == "sudo" {
			program = wordOrLinkFrom(script, program.End)
		}
		if !program.Exists() {
			return
		}
		at = program.End
		arguments := func(yield func(shell.Word) bool) {
			for word := wordOrLinkFrom(script, program.End); word.Exists() && !word.IsOperator && yield(word); word = wordOrLinkFrom(script, at) {
				at = word.End
			}
		}
		if !program.IsOperator && !findInArguments(script, program.Text, arguments, yield) {
			return
		}
	}
}

// unwrapped drops curly quotes from an editor, and the brackets of an example's placeholder.
func unwrapped(word string) string { return strings.TrimLeft(word, "“”‘’{[<") }

// wordOrLinkFrom makes one word of a link that the shell would cut at a & or a space.
func wordOrLinkFrom(script shell.Script, offset int) shell.Word {
	word := script.WordFrom(offset)
	if word.Exists() && !word.IsOperator && shape.StartsAsLink(unwrapped(word.Text[optionPrefixLength(word.Text):])) {
		word.End = endOfLink(script, word.Start, word.End)
	}
	return word
}

func endOfLink(script shell.Script, start, end int) int {
	input, depth := script.Text, 0
	reach := 0 // of the words after a space that belong to it
	for next := script.WordFrom(end); next.Exists(); end, next = next.End, script.WordFrom(next.End) {
		after := ascii.At(input, next.End)
		isTight := after != 0 && !ascii.IsSpace(after)
		if next.Start > end && next.End > reach {
			if ascii.In(input[end-1], `'"`) {
				return end
			}
			reach = line{input, start}.endOverSpaces(start, end)
		}
		switch {
		case next.End <= reach:
		case next.Start > end:
			return end
		case !next.IsOperator:
		case next.Text == "(":
			depth++
		case next.Text == ")" && depth > 0:
			depth--
		case next.Text == "&" && isTight && !ascii.In(after, "&>"):
		case next.Text == ";" && isTight && strings.Contains(input[next.End:ascii.Until(input, next.End, ascii.Spaces)], "="):
		case next.Text == "|" && isTight && after != '|' && script.WordFrom(next.End).Exists() && !filters[script.WordFrom(next.End).Text] && strings.Contains(input[start:next.Start], "?"):
		default:
			return end
		}
	}
	return end
}

// optionPrefixLength is that of "--name=" at the start of a word, or 0.
func optionPrefixLength(word string) int {
	if end := ascii.Names.Skip(word, 0); strings.HasPrefix(word, "--") && ascii.At(word, end) == '=' {
		return end + 1
	}
	return 0
}

func findInArguments(script shell.Script, program string, arguments iter.Seq[shell.Word], yield func(*Link) bool) bool {
	input, h := script.Text, inCommand{dialect: script.Dialect}
	isLink := func(text string) bool { return shape.StartsAsLink(unwrapped(text)) }
	yieldWord := func(word shell.Word) bool {
		start := word.Start + optionPrefixLength(input[word.Start:word.End])
		if strings.HasPrefix(input[start:], "-x") {
			start += len("-x")
		}
		link := newLink(input, start, word.End, h)
		link.HasVariables = true
		return link.Text() == "" || yield(link)
	}
	if programName(program) != "curl" {
		for word := range arguments {
			if text := word.Text[optionPrefixLength(word.Text):]; isLink(text) && strings.Contains(text, "/") && !yieldWord(word) {
				return false
			}
		}
		return true
	}
	h.globs = true
	for option := range shell.CurlOptions(arguments) {
		h.globs = h.globs && option.Name != "globoff"
	}
	for option := range shell.CurlOptions(arguments) {
		isTarget := (option.Name == "url" || option.Name == "proxy") && (isLink(option.Value) || shape.IsLink(option.Value) || shape.IsHostName(option.Value) ||
			strings.HasPrefix(option.Value, "$") && strings.Contains(option.Value, "/"))
		if isTarget && !yieldWord(option.Word) {
			return false
		}
	}
	return true
}
