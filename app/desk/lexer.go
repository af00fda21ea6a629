package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mainmatch/rules/match"
)

// Words that stand for something other than a phrase.
const (
	Number  = "#"
	Pause   = ","
	Colon   = ":"
	unknown = "?"
	self    = "me"
	// Filler is the meaning of a phrase that changes nothing. "Not", "if" and "maybe" are no fillers, so they stop a line.
	Filler = "-"
)

// ErrHearsay refuses a line such as "Ada: Ben betrays".
var ErrHearsay = errors.New("it seems to say what another player does")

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
func NewVocabulary(lines string) Vocabulary { return parseVocabulary(sharedWords + lines) }

func parseVocabulary(lines string) Vocabulary {
	v := Vocabulary{}
	for line := range strings.Lines(lines) {
		if meaning, phrases, ok := strings.Cut(strings.TrimSpace(line), " = "); ok {
			for phrase := range strings.SplitSeq(phrases, ", ") {
				v[phrase] = meaning
			}
		}
	}
	return v
}

// courtesies are the fillers that may make up a whole line without being taken for a name.
const courtesies = "good morning, good afternoon, good evening, good luck, thank you, thanks a lot, thanks, thx, ty, tysm, cheers, please, pls, plz, " +
	"hi there, hey there, hello there, hiya, hi, heya, hey, hello, yo, okay, ok, lol, sorry, host"

// courteous reports whether tidy text holds courtesies and no other word.
func courteous(text string) bool {
	text = " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !wordy(r) }), " ") + " "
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

// lexer cuts lines into tokens, taking the longest name or phrase at each point.
type lexer struct {
	words Vocabulary
	// names holds each seat's name as given, folded as tidy makes it, and loose without accents or surrounding punctuation.
	// numbered holds what byNumber calls it, and escaped its folded form in a message, if that differs.
	names, folded, loose, numbered, escaped []string
	spelt                                   [match.MaxSeats]string // what spell has found
	// accounts holds those that the host has named, by key, and identified the senders found so far.
	accounts   map[string]match.Account
	identified map[account]sender
}

func (d *Desk) lexer() *lexer {
	lex := &lexer{words: d.config.Game.Words(), accounts: map[string]match.Account{}, identified: map[account]sender{}}
	for _, a := range d.match.Desk.Accounts {
		lex.accounts[accountKey(a.Name)] = a
	}
	for seat, p := range d.match.Setup().Seats {
		lex.names, lex.folded = append(lex.names, p.Name), append(lex.folded, tidy(p.Name))
		lex.loose, lex.numbered = append(lex.loose, loosen(tidy(p.Name))), append(lex.numbered, byNumber(match.Seat(seat)))
		escaped := tidy(Escape(p.Name))
		if escaped == lex.folded[seat] {
			escaped = ""
		}
		lex.escaped = append(lex.escaped, escaped)
	}
	return lex
}

// tidy folds case and spacing, and drops what can't be seen.
func tidy(text string) string {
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

func byNumber(seat match.Seat) string { return "seat " + strconv.Itoa(int(seat)) }

// spell returns a seat's name if that reads as this seat and as nothing else, and otherwise its number.
func (l *lexer) spell(seat match.Seat) string {
	if l.spelt[seat] == "" {
		l.spelt[seat] = l.spellAfresh(seat)
	}
	return l.spelt[seat]
}

func (l *lexer) spellAfresh(seat match.Seat) string {
	bare, _ := cutStamp(l.folded[seat])
	tokens, err := l.cut(bare)
	if err == nil && len(tokens) == 1 && tokens[0].Seat == seat && l.words[bare] == "" && !strings.ContainsAny(l.names[seat], "\t\n\r|>{0123456789") {
		return l.names[seat]
	}
	return byNumber(seat)
}

func wordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r) }

func first(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// nameAt returns the seats with the longest name that text starts with, and its length.
func (l *lexer) nameAt(text string) (seats match.Group, length int) {
	for i, name := range l.folded {
		for _, name := range [...]string{name, l.numbered[i], l.escaped[i]} {
			if name == "" || len(name) < length || !strings.HasPrefix(text, name) || wordy(first(strings.TrimPrefix(text[len(name):], "_"))) {
				continue
			}
			if len(name) > length {
				seats, length = match.Nobody, len(name)
			}
			seats = seats.With(match.Seat(i))
		}
	}
	if a, n := l.accountAt(text); n > length && a.Role == player {
		return match.GroupOf(a.Seat), n
	}
	return seats, length
}

// accountAt is nameAt for the accounts that the host has named.
func (l *lexer) accountAt(text string) (found match.Account, length int) {
	for key, a := range l.accounts {
		if rest, ok := strings.CutPrefix(text, key); ok && len(key) > length && !wordy(first(rest)) {
			found, length = a, len(key)
		}
	}
	return found, length
}

// isThanks tells a line of "ty" from the name of a player called Ty.
func (l *lexer) isThanks(line string) bool {
	word := strings.TrimRight(line, "!. ")
	return l.words[word] == Filler && courteous(word) && !slices.Contains(l.names, word) && l.exactly(word).role == player
}

const longestPhrase = 24

func (l *lexer) phraseAt(text string) (meaning string, length int) {
	for n := min(len(text), longestPhrase); n > 0; n-- {
		if meaning, ok := l.words[text[:n]]; ok && !unicode.IsLetter(first(text[n:])) && !strings.HasPrefix(text[n:], "'t") {
			return meaning, n
		}
	}
	return "", 0
}

func span(text string, inside func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, inside))
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// hasFraction reports whether what follows a number's digits goes on as in "2.5" or "2½".
func hasFraction(rest string) bool {
	return strings.HasPrefix(rest, ".") && isDigit(first(rest[1:])) || unicode.Is(unicode.No, first(rest))
}

// cut returns the tokens of tidy text, and the first reason for which they can't be trusted.
func (l *lexer) cut(text string) (tokens []Token, err error) {
	doubt := func(reason error) { err = cmp.Or(err, reason) }
	add := func(text, word string, value int) { tokens = append(tokens, Token{text, word, value, match.NoSeat}) }
	text = strings.ReplaceAll(text, "<@!", "<@")
	for before := ' '; text != ""; {
		if a, n := l.accountAt(strings.TrimPrefix(text, "@")); (text[0] == '@' || text[0] == '<') && (a.Role == match.RoleHost || a.Role == match.RoleDice) {
			text = strings.TrimPrefix(text, "@")[n:]
			continue
		}
		seats, n := l.nameAt(text)
		meaning, phrase := l.phraseAt(text)
		if near, length := l.looseNameAt(text); length > max(n, phrase) && !wordy(before) {
			seats, n = near, length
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
			doubt(unknownAccount{text[:n]})
			add(text[:n], unknown, 0)
		case phrase > 0:
			if n = phrase; text[:n] == "will" && len(tokens) > 1 && tokens[len(tokens)-1].Seat != match.NoSeat {
				doubt(ErrHearsay)
			}
			for word := range strings.FieldsSeq(meaning) {
				if word != Filler {
					add(text[:n], word, 0)
				}
			}
		case isDigit(r) || r == '-' && isDigit(first(text[1:])):
			n = 1 + span(text[1:], isDigit)
			value, tooLong := strconv.Atoi(text[:n])
			switch {
			case tooLong != nil || max(value, -value) > match.MaxGarnets:
				doubt(fmt.Errorf("the number %.20s is too large", text[:n]))
			case hasFraction(text[n:]):
				doubt(fmt.Errorf("“%.20s” is not a whole number", strings.Fields(text)[0]))
			case r == '-' && wordy(before):
				doubt(fmt.Errorf("it is unclear whether “%s” is below zero: put a space before it", text[:n]))
			}
			add(text[:n], Number, value)
		case wordy(r):
			n = span(text, func(r rune) bool { return wordy(r) || r == '\'' })
			if err == nil {
				if err = l.unknownWord(text[:n]); before == '@' {
					err = fmt.Errorf("%w: %w", unknownAccount{strings.TrimRight(strings.Fields(text)[0], ",.!:")}, err)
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
			case strings.HasPrefix(text, "~~") || strings.ContainsRune("❌❎✖🚫⛔👎", r):
				doubt(errors.New("something in it is crossed out"))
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
