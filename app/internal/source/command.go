package source

import (
	"iter"
	"slices"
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
	start := len(input) - len(strings.TrimLeft(input, ascii.Spaces+"\uFEFF"))
	dialect := shell.DialectOf(input[start:])
	start += promptLength(input[start:])
	pieces := shell.Scan(input[start:], dialect)
	line := make([]shell.Word, 0, mostWordsInALine(pieces)) // a script may have millions of words
	for word := range shell.Words(pieces) {
		word.Start, word.End = word.Start+start, word.End+start
		line = append(line, word)
		if word.IsOperator && word.Text == "\n" {
			if !findInCommandLine(input, line, dialect, yield) {
				return
			}
			line = line[:0]
		}
	}
	findInCommandLine(input, line, dialect, yield)
}

func mostWordsInALine(pieces iter.Seq[shell.Piece]) (most int) {
	count := 0
	for word := range shell.Words(pieces) {
		count++
		most = max(most, count)
		if word.IsOperator && word.Text == "\n" {
			count = 0
		}
	}
	return most
}

func findInCommandLine(input string, words []shell.Word, dialect shell.Dialect, yield func(*Link) bool) (goesOn bool) {
	words = rejoinLinks(input, words)
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(w shell.Word) bool { return w.IsOperator })
		if end < 0 {
			end = len(words)
		}
		if !findInArguments(input, words[:end], dialect, yield) {
			return false
		}
		words = words[min(end+1, len(words)):]
	}
	return true
}

// unwrapped drops curly quotes from an editor, and the brackets of an example's placeholder.
func unwrapped(word string) string { return strings.TrimLeft(word, "“”‘’{[<") }

// rejoinLinks makes one word of a link that the shell would cut at a & or a space.
func rejoinLinks(input string, words []shell.Word) []shell.Word {
	joined := words[:0]
	for i := 0; i < len(words); i++ {
		word := words[i]
		if !word.IsOperator && shape.StartsAsLink(unwrapped(word.Text[optionPrefixLength(word.Text):])) {
			last := lastWordOfLink(input, words, i)
			word.End, i = words[last].End, last
		}
		joined = append(joined, word)
	}
	return joined
}

func lastWordOfLink(input string, words []shell.Word, i int) int {
	start, depth := words[i].Start, 0
	reach := 0 // of the words after a space that belong to it
	for ; i+1 < len(words); i++ {
		next, after := words[i+1], ascii.At(input, words[i+1].End)
		isTight := after != 0 && !ascii.IsSpace(after)
		if next.Start > words[i].End && next.End > reach {
			if ascii.In(input[words[i].End-1], `'"`) {
				return i
			}
			reach = line{input[:ascii.Until(input, words[i].End, "\r\n")], start}.endOverSpaces(start, words[i].End)
		}
		switch {
		case next.End <= reach:
		case next.Start > words[i].End:
			return i
		case !next.IsOperator:
		case next.Text == "(":
			depth++
		case next.Text == ")" && depth > 0:
			depth--
		case next.Text == "&" && isTight && !ascii.In(after, "&>"):
		case next.Text == ";" && isTight && strings.Contains(input[next.End:ascii.Until(input, next.End, ascii.Spaces)], "="):
		case next.Text == "|" && isTight && after != '|' && i+2 < len(words) && !filters[words[i+2].Text] && strings.Contains(input[start:next.Start], "?"):
		default:
			return i
		}
	}
	return i
}

// optionPrefixLength is that of "--name=" at the start of a word, or 0.
func optionPrefixLength(word string) int {
	if end := ascii.Names.Skip(word, 0); strings.HasPrefix(word, "--") && ascii.At(word, end) == '=' {
		return end + 1
	}
	return 0
}

func findInArguments(input string, words []shell.Word, d shell.Dialect, yield func(*Link) bool) bool {
	if len(words) > 0 && words[0].Text == "sudo" {
		words = words[1:]
	}
	if len(words) == 0 {
		return true
	}
	h, arguments := inCommand{dialect: d}, words[1:]
	isLink := func(text string) bool { return shape.StartsAsLink(unwrapped(text)) }
	var found []shell.Word
	if programName(words[0].Text) == "curl" {
		h.globs = true
		for _, option := range shell.CurlOptions(arguments) {
			h.globs = h.globs && option.Name != "globoff"
			if (option.Name == "url" || option.Name == "proxy") && (isLink(option.Value) || shape.IsLink(option.Value) || shape.IsHostName(option.Value) ||
				strings.HasPrefix(option.Value, "$") && strings.Contains(option.Value, "/")) {
				found = append(found, arguments[option.Word])
			}
		}
	} else {
		found = slices.DeleteFunc(slices.Clone(arguments), func(w shell.Word) bool {
			text := w.Text[optionPrefixLength(w.Text):]
			return !isLink(text) || !strings.Contains(text, "/")
		})
	}
	for _, word := range found {
		start := word.Start + optionPrefixLength(input[word.Start:word.End])
		if strings.HasPrefix(input[start:], "-x") {
			start += len("-x")
		}
		link := newLink(input, start, word.End, h)
		link.HasVariables = true
		if link.Text() != "" && !yield(link) {
			return false
		}
	}
	return true
}
