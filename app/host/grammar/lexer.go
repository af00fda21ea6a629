// Package grammar reads the words of a move: names, numbers, a game's vocabulary, and what a dice bot is asked and answers.
package grammar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// Words that stand for something other than a phrase.
const (
	Number  = "#"
	Pause   = ","
	Colon   = ":"
	unknown = "?"
	// Self stands for the speaker.
	Self = "me"
	// Filler is the meaning of a phrase that changes nothing. "Not", "if" and "maybe" are no fillers, so they stop a line.
	Filler = "-"
)

// ErrHearsay refuses a line such as "Ada: Ben betrays".
var ErrHearsay = errors.New("it seems to say what another player does")

// ErrCrossedOut refuses a line that its sender has taken back, or partly so.
var ErrCrossedOut = errors.New("something in it is crossed out")

// Token is a word, a number, a mark or a name. A name that is also a word is both.
type Token struct {
	// Text is what was typed, and Word its meaning in the vocabulary.
	Text, Word string
	Value      int
	Seat       match.Seat
}

// Vocabulary gives each phrase its meaning: one word of a grammar, or several with spaces between.
type Vocabulary map[string]string

// NewVocabulary adds lines of the form "meaning = phrase, phrase" to the words that all games share.
func NewVocabulary(lines string) Vocabulary { return letters.Meanings(sharedWords + lines) }

// courtesies are the fillers that may make up a whole line without being taken for a name.
const courtesies = "good morning, good afternoon, good evening, good luck, thank you, thanks a lot, thanks, thx, ty, tysm, cheers, please, pls, plz, " +
	"hi there, hey there, hello there, hiya, hi, heya, hey, hello, yo, okay, ok, lol, sorry, host"

// Courteous reports whether tidy text holds courtesies and no other word.
func Courteous(text string) bool {
	text = " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !letters.Wordy(r) }), " ") + " "
	rest := text
	for phrase := range strings.SplitSeq(courtesies, ", ") {
		rest = strings.ReplaceAll(rest, " "+phrase+" ", " ")
	}
	return rest != text && strings.TrimSpace(rest) == ""
}

const sharedWords = `
- = i, i'll, ill, i will, i'd like to, i would like to, i want to, i wanna, i'm going to, im going to, i'm gonna, im gonna, gonna, i'm, im, i am
- = will, a, an, the, to, with, w/, on, for, of, as, at, my, it, and, then, also, against, now, this turn, this round, again, instead, actually
- = garnet, garnets, g
- = ` + courtesies + `
- = use, uses, using, choose, chooses, choosing, chose, choice, submit, submits, play, plays
deal = deal, accept deal, accept the deal
nodeal = no deal, refuse deal, refuse the deal
give = give, gives, giving, gift, gifts, send, sends, transfer, transfers
pass = pass, passes, passing, done, nothing, none, no action
instead = instead of
me = me, myself`

// Lexer cuts lines into tokens, taking the longest name or phrase at each point.
type Lexer struct {
	words Vocabulary
	// names holds each seat's name as given, folded as tidy makes it, and loose without accents or surrounding punctuation.
	// numbered holds what byNumber calls it, and escaped its folded form in a message, if that differs.
	names, folded, loose, numbered, escaped []string
	spelt                                   [match.MaxSeats]string // what spell has found
	// accounts holds those that the host has named, by key, and identified the senders found so far.
	accounts   map[string]match.Account
	identified map[discord.Account]discord.Sender
}

// NewLexer returns one for a game's words, a table's players, and the accounts that the host has named.
func NewLexer(words Vocabulary, seats []match.Player, accounts []match.Account) *Lexer {
	l := &Lexer{words: words, accounts: map[string]match.Account{}, identified: map[discord.Account]discord.Sender{}}
	for _, a := range accounts {
		l.accounts[discord.AccountKey(a.Name)] = a
	}
	for seat, p := range seats {
		folded := letters.Tidy(p.Name)
		escaped := letters.Tidy(discord.Escape(p.Name))
		if escaped == folded {
			escaped = ""
		}
		l.names = append(l.names, p.Name)
		l.folded = append(l.folded, folded)
		l.loose = append(l.loose, loosen(folded))
		l.numbered = append(l.numbered, byNumber(match.Seat(seat)))
		l.escaped = append(l.escaped, escaped)
	}
	return l
}

// Name returns a seat's name as it was given.
func (l *Lexer) Name(seat match.Seat) string { return l.names[seat] }

func byNumber(seat match.Seat) string { return "seat " + strconv.Itoa(int(seat)) }

// Spell returns a seat's name if that reads as this seat and as nothing else, and otherwise its number.
func (l *Lexer) Spell(seat match.Seat) string {
	if l.spelt[seat] == "" {
		l.spelt[seat] = l.spellAfresh(seat)
	}
	return l.spelt[seat]
}

func (l *Lexer) spellAfresh(seat match.Seat) string {
	bare, _ := discord.CutStamp(l.folded[seat])
	tokens, err := l.Cut(bare)
	if err == nil && len(tokens) == 1 && tokens[0].Seat == seat && l.words[bare] == "" && !strings.ContainsAny(l.names[seat], "\t\n\r|>{0123456789") {
		return l.names[seat]
	}
	return byNumber(seat)
}

// NameAt returns the seats with the longest name that text starts with, and its length.
func (l *Lexer) NameAt(text string) (seats match.Group, length int) {
	for i, name := range l.folded {
		for _, name := range [...]string{name, l.numbered[i], l.escaped[i]} {
			if name == "" || len(name) < length || !strings.HasPrefix(text, name) || letters.Wordy(letters.First(strings.TrimPrefix(text[len(name):], "_"))) {
				continue
			}
			if len(name) > length {
				seats = match.Nobody
				length = len(name)
			}
			seats = seats.With(match.Seat(i))
		}
	}
	if a, n := l.accountAt(text); n > length && a.Role == match.RolePlayer {
		return match.GroupOf(a.Seat), n
	}
	return seats, length
}

// accountAt is nameAt for the accounts that the host has named.
func (l *Lexer) accountAt(text string) (found match.Account, length int) {
	for key, a := range l.accounts {
		if rest, ok := strings.CutPrefix(text, key); ok && len(key) > length && !letters.Wordy(letters.First(rest)) {
			found = a
			length = len(key)
		}
	}
	return found, length
}

// IsThanks tells a line of "ty" from the name of a player called Ty.
func (l *Lexer) IsThanks(line string) bool {
	word := strings.TrimRight(line, "!. ")
	return l.words[word] == Filler && Courteous(word) && !slices.Contains(l.names, word) && l.Exactly(word).Role == match.RolePlayer
}

const longestPhrase = 24

// crosses are the pictures that may take a move back.
const crosses = "❌❎✖🚫⛔👎"

func (l *Lexer) phraseAt(text string) (meaning string, length int) {
	for n := min(len(text), longestPhrase); n > 0; n-- {
		if meaning, ok := l.words[text[:n]]; ok && !unicode.IsLetter(letters.First(text[n:])) && !strings.HasPrefix(text[n:], "'t") {
			return meaning, n
		}
	}
	return "", 0
}

// hasFraction reports whether what follows a number's digits goes on as in "2.5" or "2½".
func hasFraction(rest string) bool {
	return strings.HasPrefix(rest, ".") && letters.IsDigit(letters.First(rest[1:])) || unicode.Is(unicode.No, letters.First(rest))
}

// Cut returns the tokens of tidy text, and the first reason for which they can't be trusted.
func (l *Lexer) Cut(text string) (tokens []Token, err error) {
	doubt := func(reason error) { err = cmp.Or(err, reason) }
	add := func(text, word string, value int) { tokens = append(tokens, Token{text, word, value, match.NoSeat}) }
	text = strings.ReplaceAll(text, "<@!", "<@")
	for before := ' '; text != ""; {
		if a, n := l.accountAt(strings.TrimPrefix(text, "@")); (text[0] == '@' || text[0] == '<') && (a.Role == match.RoleHost || a.Role == match.RoleDice) {
			text = strings.TrimPrefix(text, "@")[n:]
			continue
		}
		seats, n := l.NameAt(text)
		meaning, phrase := l.phraseAt(text)
		if near, length := l.looseNameAt(text); length > max(n, phrase) && !letters.Wordy(before) {
			seats = near
			n = length
		}
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case n > 0 && n >= phrase:
			if seats.Len() > 1 {
				doubt(fmt.Errorf("several players are called “%s”: write “%s”, or whichever it is", text[:n], byNumber(seats.First())))
			}
			if phrase < n || meaning == Filler {
				meaning = ""
			}
			value, wordless := strconv.Atoi(text[:n])
			if wordless == nil && max(value, -value) <= match.MaxGarnets {
				meaning = Number
			}
			tokens = append(tokens, Token{text[:n], meaning, value, seats.First()})
			if strings.HasPrefix(text[n:], "'s") {
				n += len("'s")
			}
		case strings.HasPrefix(text, "<@") && strings.Contains(text, ">"):
			n = strings.Index(text, ">") + 1
			doubt(UnknownAccount{Name: text[:n]})
			add(text[:n], unknown, 0)
		case phrase > 0:
			n = phrase
			if text[:n] == "will" && len(tokens) > 1 && tokens[len(tokens)-1].Seat != match.NoSeat {
				doubt(ErrHearsay)
			}
			for word := range strings.FieldsSeq(meaning) {
				if word != Filler {
					add(text[:n], word, 0)
				}
			}
		case letters.IsDigit(r) || r == '-' && letters.IsDigit(letters.First(text[1:])):
			n = 1 + letters.Span(text[1:], letters.IsDigit)
			value, tooLong := strconv.Atoi(text[:n])
			switch {
			case tooLong != nil || max(value, -value) > match.MaxGarnets:
				doubt(fmt.Errorf("the number %.20s is too large", text[:n]))
			case hasFraction(text[n:]):
				doubt(fmt.Errorf("“%.20s” is not a whole number", strings.Fields(text)[0]))
			case r == '-' && letters.Wordy(before):
				doubt(fmt.Errorf("it is unclear whether “%s” is below zero: put a space before it", text[:n]))
			}
			add(text[:n], Number, value)
		case letters.Wordy(r):
			n = letters.Span(text, func(r rune) bool { return letters.Wordy(r) || r == '\'' })
			if err == nil {
				err = l.unknownWord(text[:n])
				if before == '@' {
					err = fmt.Errorf("%w: %w", UnknownAccount{Name: strings.TrimRight(strings.Fields(text)[0], ",.!:")}, err)
				}
			}
			add(text[:n], unknown, 0)
		default:
			n = size
			switch {
			case r == ':':
				add(Colon, Colon, 0)
			case r == ',' || r == ';' || r == '.':
				add(text[:n], Pause, 0)
			case r == '?':
				doubt(errors.New("a question is no submission"))
			case strings.HasPrefix(text, "~~") || strings.ContainsRune(crosses, r):
				doubt(ErrCrossedOut)
			}
		}
		before, _ = utf8.DecodeLastRuneInString(text[:n])
		text = text[n:]
	}
	return tokens, err
}

// Without returns a copy of tokens that lacks some words, unless they are also names.
func Without(tokens []Token, words ...string) []Token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t Token) bool { return t.Seat == match.NoSeat && slices.Contains(words, t.Word) })
}
