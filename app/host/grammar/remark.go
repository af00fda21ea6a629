package grammar

import (
	"slices"
	"strings"
	"unicode"

	"mainmatch/app/host/letters"
)

// Words outside any game: those that may change what another line says, and those that are only an exclamation.
var asides = letters.Meanings(`
matters = no, not, nope, don't, dont, won't, wont, never, nevermind, nvm, jk, kidding, wait, scratch, ignore, disregard, undo, change, if, unless, x, thumbsdown
matters = zero, one, two, three, four, five, six, seven, eight, nine, ten
exclaims = phew, whew, hmm, hm, ugh, oof, oops, wow, nice, yay, yes, yeah, yep, haha, lmao, gg, gl, damn, argh, well, right, sure, cool, great, morning, night`)

func wordsOf(text string) []string {
	return strings.FieldsFunc(letters.Tidy(text), func(r rune) bool { return !letters.Wordy(r) && r != '\'' })
}

// IsRemark reports whether a line can be no move, no slip for one, and no second thought about one.
func (l *Lexer) IsRemark(text string) bool {
	tokens, _ := l.Cut(letters.Tidy(text))
	tokens = Without(tokens, Pause, Colon, Self)
	short := len(wordsOf(text)) <= 2 // in a longer sentence, some word is always near a known one
	for _, t := range tokens {
		if t.Word != unknown || short && asides[t.Text] != "exclaims" && l.near(t.Text) != nil {
			return false
		}
	}
	matters := slices.ContainsFunc(wordsOf(text), func(word string) bool { return asides[word] == "matters" })
	return !matters && !strings.ContainsAny(text, crosses+"@~")
}

// LooksLikeName reports whether a line that is no known name is written as names are: "Random Guy", "frog_99".
func (l *Lexer) LooksLikeName(text string) bool {
	plainWord := func(word string) bool {
		return unicode.IsLower(letters.First(word)) && !strings.ContainsAny(word, "_0123456789")
	}
	return l.MayBeName(text) && asides[letters.Tidy(text)] == "" && !strings.ContainsAny(text, "!?,") && !slices.ContainsFunc(strings.Fields(text), plainWord)
}
