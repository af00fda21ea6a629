package setup

import (
	"strings"
	"unicode"

	"mainmatch/app/ui/device"
)

// namesKey holds the humans of the last match that was set up, one name a line.
const namesKey = "mainmatch/names"

// rememberedNames returns the humans of the last match set up in this browser, or else two blanks.
// One who typed no name is "".
func rememberedNames() []string {
	text, found := device.Notes.Get(namesKey)
	if !found {
		return []string{"", ""}
	}
	return strings.Split(text, "\n")
}

func rememberNames(names []string) {
	_ = device.Notes.Set(namesKey, strings.Join(names, "\n")) // it is tried again
}

// readNames reads a list as people paste it: by lines, commas, semicolons or tabs, with or without
// bullets, numbers or a chat's @.
func readNames(text string) (names []string) {
	for _, item := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\n\r\t,;、，", r) }) {
		words := strings.FieldsFunc(item, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
		if len(words) > 1 && isListMarker(words[0]) {
			words = words[1:]
		}
		// A row of mentions, "@ada @ben", has no other separator.
		for name := range strings.SplitSeq(" "+strings.Join(words, " "), " @") {
			if name = strings.TrimSpace(name); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

func isListMarker(word string) bool {
	if rest := strings.TrimLeft(word, "0123456789"); rest != word {
		return rest == "." || rest == ")"
	}
	return word == "-" || word == "*" || word == "•"
}
