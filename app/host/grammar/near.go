package grammar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"mainmatch/app/host/letters"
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
	} else if base := strings.TrimRightFunc(norm.NFKD.String(string(r)), isAccent); utf8.RuneCountInString(base) == 1 && unicode.IsLetter(r) {
		plain = unicode.ToLower(letters.First(base))
	}
	plainLetters[r] = plain
	return plain
}

// loosen takes the accents and the surrounding punctuation from tidy text. It returns "" if no letter is left.
func loosen(text string) string {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return ""
	}
	return strings.Map(plainLetter, strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.Is(unicode.Mc, r) }))
}

// looseNameAt is nameAt for names without their accents and surrounding punctuation.
func (l *Lexer) looseNameAt(text string) (seats match.Group, length int) {
	for seat, name := range l.loose {
		n := 0
		for n < len(text) {
			r, size := utf8.DecodeRuneInString(text[n:])
			r = plainLetter(r)
			if r >= 0 {
				rest, ok := strings.CutPrefix(name, string(r))
				if !ok {
					break
				}
				name = rest
			}
			n += size
		}
		if name != "" || n == 0 || n < length || letters.Wordy(letters.First(strings.TrimPrefix(text[n:], "_"))) {
			continue
		}
		if n > length {
			seats = match.Nobody
			length = n
		}
		seats = seats.With(match.Seat(seat))
	}
	return seats, length
}

const mostSuggestions = 3

// unknownWord refuses a word, naming the players or else the words that it is close to.
func (l *Lexer) unknownWord(text string) error {
	return suggest(fmt.Errorf("“%.40s” is neither a player nor a word that the desk knows", text), l.near(text))
}

// UnknownSender refuses a typed line that starts with a name which is nobody's.
func (l *Lexer) UnknownSender(name string) error {
	return suggest(fmt.Errorf("its sender, “%.40s”, is no player", name), l.nearNames(loosen(letters.Tidy(name))))
}

// UnknownHeading refuses a message from an account that the host has yet to name.
func (l *Lexer) UnknownHeading(name string) error {
	return suggest(UnknownAccount{Name: name}, l.nearNames(loosen(letters.Tidy(name))))
}

func (l *Lexer) nearNames(word string) (near []string) {
	for seat, name := range l.loose {
		if slices.Contains(strings.Fields(name), word) || len(word) >= 3 && (strings.Contains(name, word) || oneSlip(word, name)) {
			near = append(near, l.names[seat])
		}
	}
	return near
}

func (l *Lexer) near(text string) []string {
	word := loosen(strings.TrimSuffix(text, "'s"))
	near := l.nearNames(word)
	if near == nil && len(word) >= 4 {
		for phrase, meaning := range l.words {
			if meaning != Filler && !strings.ContainsAny(phrase, "_-+") && oneSlip(word, phrase) {
				near = append(near, phrase)
			}
		}
		slices.SortStableFunc(near, cmp.Compare)
	}
	return near
}

func suggest(err error, near []string) error {
	if near == nil {
		return err
	}
	return FollowedBy(err, "Did you mean “"+strings.Join(near[:min(len(near), mostSuggestions)], "” or “")+"”?")
}

// oneSlip reports whether two words differ by one letter that is wrong, missing, added or swapped with the next.
func oneSlip(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	for b != "" && a[0] == b[0] {
		a = a[1:]
		b = b[1:]
	}
	if len(a) != len(b) {
		return a[1:] == b
	}
	return a != "" && (a[1:] == b[1:] || a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:])
}

// FollowedBy adds a sentence to an error.
func FollowedBy(err error, sentence string) error {
	if strings.HasSuffix(err.Error(), "?") {
		return fmt.Errorf("%w %s", err, sentence)
	}
	return fmt.Errorf("%w. %s", err, sentence)
}
