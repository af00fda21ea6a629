package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mainmatch/app/browser"
	"mainmatch/rules/match"
)

// plainLetters remembers each letter, since asking the browser is slow.
var (
	plainLetters = map[rune]rune{}
	lettersLock  sync.Mutex
)

func isAccent(r rune) bool { return r >= '\u0300' && r <= '\u036f' }

// plainLetter returns a small letter without its accent, or -1 for an accent that stands alone.
func plainLetter(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if isAccent(r) {
		return -1
	}
	lettersLock.Lock()
	defer lettersLock.Unlock()
	if plain, ok := plainLetters[r]; ok {
		return plain
	}
	plain := r
	if i := slices.Index([]rune("đħłø"), r); i >= 0 { // to Unicode a stroke is no accent
		plain = rune("dhlo"[i])
	} else if base := strings.TrimRightFunc(browser.Decompose(string(r)), isAccent); utf8.RuneCountInString(base) == 1 && unicode.IsLetter(r) {
		plain = unicode.ToLower(first(base))
	}
	plainLetters[r] = plain
	return plain
}

func onlyWordy(r rune) rune {
	if wordy(r) {
		return r
	}
	return -1
}

// loosen takes the accents and the surrounding punctuation from tidy text. It returns "" if no letter is left.
func loosen(text string) string {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return ""
	}
	return strings.Map(plainLetter, strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.Is(unicode.Mc, r) }))
}

// looseNameAt is nameAt for names without their accents and surrounding punctuation.
func (l *lexer) looseNameAt(text string) (seats match.Group, length int) {
	for seat, name := range l.loose {
		n := 0
		for n < len(text) {
			r, size := utf8.DecodeRuneInString(text[n:])
			if r = plainLetter(r); r >= 0 {
				rest, ok := strings.CutPrefix(name, string(r))
				if !ok {
					break
				}
				name = rest
			}
			n += size
		}
		if name != "" || n == 0 || n < length || wordy(first(strings.TrimPrefix(text[n:], "_"))) {
			continue
		}
		if n > length {
			seats, length = match.Nobody, n
		}
		seats = seats.With(match.Seat(seat))
	}
	return seats, length
}

const mostSuggestions = 3

// unknownWord refuses a word, naming the players or else the words that it is close to.
func (l *lexer) unknownWord(text string) error {
	err := fmt.Errorf("“%.40s” is neither a player nor a word that the desk knows", text)
	word := loosen(strings.TrimSuffix(text, "'s"))
	var near []string
	for seat, name := range l.loose {
		if slices.Contains(strings.Fields(name), word) || len(word) >= 3 && (strings.Contains(name, word) || oneSlip(word, name)) {
			near = append(near, l.names[seat])
		}
	}
	if near == nil && len(word) >= 4 {
		for phrase, meaning := range l.words {
			if meaning != Filler && !strings.ContainsAny(phrase, "_-+") && oneSlip(word, phrase) {
				near = append(near, phrase)
			}
		}
		slices.SortStableFunc(near, cmp.Compare)
	}
	if near == nil {
		return err
	}
	return followedBy(err, "Did you mean “"+strings.Join(near[:min(len(near), mostSuggestions)], "” or “")+"”?")
}

// oneSlip reports whether two words differ by one letter that is wrong, missing, added or swapped with the next.
func oneSlip(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	for b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) != len(b) {
		return a[1:] == b
	}
	return a != "" && (a[1:] == b[1:] || a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:])
}
