package desk

import (
	"errors"
	"fmt"
	"strconv"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Game is what the desk needs to know of one game beyond its rules.
type Game struct {
	// Hours is how long a phase lasted in the original.
	Hours func(phase match.Phase) int
	// Words returns the game's vocabulary.
	Words func() Vocabulary
	// Values lists the words that stand where a number may, and Results those that bring in the result of a roll.
	Values, Results []string
	// Headings adds to the words that may head a table's column, in the form that [NewVocabulary] takes.
	Headings string
	// Columns gives the word that each column of a table without a header stands for, after the name.
	Columns map[match.Phase][]string
	// Initials spells out the single letters that a table's Choice column may hold.
	Initials map[string]string
	// Join returns two lines of one sender as one if the later completes the earlier, or else nil. It may be nil.
	Join func(earlier, later []Token) []Token
	// Throws reports whether a line holds a move that is drawn for, and Awaits whether it also lacks the result.
	// Pools lists what each draw of a move can show. All three are nil in a game without a dice bot.
	Throws, Awaits func(tokens []Token) bool
	Pools          func(view match.View, move match.Move) [][]match.Draw
	// Overrides reports whether a player's later move would silently take the place of an earlier one.
	Overrides func(later, earlier match.Move) bool
	// Joint says how to send a line that acts for two players, if the grammar has one.
	Joint string
	// Advise returns a sentence that helps with a refused line, or "". It may be nil.
	Advise func(view match.View, tokens []Token) string
	// Read turns what one player said into entries. It judges the wording, and leaves legality to the rules.
	Read func(s *Sentence) ([]match.Entry, error)
	// Write words one of the game's own moves so that Read gives it back, or returns "".
	Write  func(move match.Move, name func(match.Seat) string) string
	Status func(view match.View) Status
	// Figures lists what a correction may change about a seat, always in the same order.
	Figures func(m *match.Match, seat match.Seat) []Figure
}

// Status is where one seat stands in the open phase.
type Status struct {
	// Missing says that the host is still waiting for the player.
	Missing bool
	// Default says what closing now would mean for them, if anything.
	Default string
	// Drawn says that closing now would draw something for them.
	Drawn bool
}

// A dependent move stands in for another, which Resolve picks from its maker's view at that moment. Nil means no move.
type dependent interface {
	match.Move
	Resolve(view match.View) match.Move
}

// A discreet move is a dependent one that a preview shows as it was written, since the real move would give away a draw.
type discreet interface{ Discreet() }

// Sentence is what one player said, as a game's grammar goes through it.
type Sentence struct {
	Speaker match.Seat
	Phase   match.Phase
	Options *match.Desk
	// Tokens holds what has yet to be read.
	Tokens []Token
}

// Peek returns the next token, which is an empty one at the end.
func (s *Sentence) Peek() Token {
	if len(s.Tokens) == 0 {
		return Token{Seat: match.NoSeat}
	}
	return s.Tokens[0]
}

// Next takes the next token.
func (s *Sentence) Next() Token {
	t := s.Peek()
	s.Tokens = s.Tokens[min(1, len(s.Tokens)):]
	return t
}

// Take passes over the next token if it is the given word.
func (s *Sentence) Take(word string) bool {
	found := s.Peek().Word == word
	if found {
		s.Next()
	}
	return found
}

// Name takes the player whom a verb needs.
func (s *Sentence) Name(verb string) (match.Seat, error) {
	if s.Peek().Seat == match.NoSeat {
		return match.NoSeat, fmt.Errorf("“%s” needs a player's name", verb)
	}
	return s.Next().Seat, nil
}

// Entry returns a move as the speaker's.
func (s *Sentence) Entry(move match.Move) match.Entry {
	return match.Entry{Seat: s.Speaker, Move: move}
}

// Gift reads what follows "give": a player and an amount, in either order.
func (s *Sentence) Gift() (match.Move, error) {
	amount, target := s.Next(), s.Next()
	if amount.Word != Number {
		amount, target = target, amount
	}
	if amount.Word != Number || target.Seat == match.NoSeat {
		return nil, errors.New("a gift needs a player and a number of garnets")
	}
	return match.Give{Target: target.Seat, Garnets: amount.Value}, nil
}

// Answers reports whether "deal NAME" or "no deal NAME" comes next.
func (s *Sentence) Answers() bool { return s.Peek().Word == "deal" || s.Peek().Word == "nodeal" }

// Answer reads that answer to a proposal.
func (s *Sentence) Answer() (match.Move, error) {
	word := s.Next()
	target, err := s.Name(word.Text)
	if word.Word == "deal" {
		return deal.Accept{Target: target}, err
	}
	return deal.Refuse{Target: target}, err
}

// Misplaced refuses a word that is known, but makes no sense where it stands.
func Misplaced(t Token) error { return fmt.Errorf("it is unclear what “%s” means here", t.Text) }

// Write words an entry as a player might, so that reading it gives the entry back.
// It returns "" for one that no player types.
func (d *Desk) Write(e match.Entry) string {
	spell := d.lexer().spell
	text := d.write(e, spell)
	if text == "" {
		return ""
	}
	return spell(e.Seat) + ": " + text
}

// WriteForChat is Write for the player to send: without their own name, and with any other escaped.
func (d *Desk) WriteForChat(e match.Entry) string {
	spell := d.lexer().spell
	return d.write(e, func(seat match.Seat) string { return Escape(spell(seat)) })
}

func (d *Desk) write(e match.Entry, spell func(match.Seat) string) string {
	var text string
	switch move := e.Move.(type) {
	case match.Pass:
		text = "pass"
	case deal.Accept:
		text = "deal " + spell(move.Target)
	case deal.Refuse:
		text = "no deal " + spell(move.Target)
	case match.Give:
		text = "give " + strconv.Itoa(move.Garnets) + " to " + spell(move.Target)
	default:
		text = d.config.Game.Write(move, spell)
	}
	if text == "" {
		return ""
	}
	for _, draw := range e.Drawn {
		text += " " + draw.String()
	}
	return text
}
