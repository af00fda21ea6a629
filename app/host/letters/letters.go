// Package letters folds and measures text as people type it in a chat.
package letters

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Tidy folds case and spacing, and drops what can't be seen.
func Tidy(text string) string {
	if isPlain(text) {
		return strings.ToLower(text)
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
			return unicode.ToLower(r)
		case unicode.Is(unicode.Cf, r):
			return -1
		case r == '’':
			return '\''
		case r == '−':
			return '-'
		case r >= '！' && r <= '～':
			r -= '！' - '!'
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, text)
	return strings.Join(strings.Fields(text), " ")
}

// isPlain reports whether text is ASCII words with one space between them, as nearly every line is.
func isPlain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return false
		}
	}
	return true
}

// Wordy reports whether a character can be part of a word.
func Wordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r) }

// First returns a text's first character.
func First(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// Span counts the bytes at the start of a text whose characters are all inside a set.
func Span(text string, inside func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, inside))
}

// IsDigit knows only 0 to 9.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' }

// OnlyWordy makes [strings.Map] drop all that is no part of a word.
func OnlyWordy(r rune) rune {
	if Wordy(r) {
		return r
	}
	return -1
}

// Meanings reads lines of the form "meaning = phrase, phrase", and gives each phrase its meaning.
func Meanings(lines string) map[string]string {
	v := map[string]string{}
	for line := range strings.Lines(lines) {
		if meaning, phrases, ok := strings.Cut(strings.TrimSpace(line), " = "); ok {
			for phrase := range strings.SplitSeq(phrases, ", ") {
				v[phrase] = meaning
			}
		}
	}
	return v
}
