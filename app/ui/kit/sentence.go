package kit

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence turns an error's text into a sentence, with a capital and, unless it asks, a full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
