package desk

import (
	"errors"
	"fmt"
	"strconv"

	"mainmatch/rules/match"
)

// Game is what the desk needs to know of one game beyond its rules.
type Game struct {
	// Hours is how long a phase lasted in the original.
	Hours func(phase match.Phase) int
	// words returns the game's vocabulary.
	words func() vocabulary
	// columns gives the word that each column of a table without a header stands for, after the name.
	columns map[match.Phase][]string
	// initials spells out the single letters that a table's Choice column may hold.
	initials map[string]string
	// join returns two lines of one sender as one if the later completes the earlier, or else nil. It may be nil.
	join func(earlier, later []token) []token
	// advise returns a sentence that helps with a refused line, or "". It may be nil.
	advise func(view match.View, tokens []token) string
	// read turns what one player said into entries. It judges the wording, and leaves legality to the rules.
	read func(s *sentence) ([]match.Entry, error)
	// write words one of the game's own moves so that read gives it back, or returns "".
	write  func(move match.Move, name func(match.Seat) string) string
	status func(view match.View) Status
}

// Status is where one seat stands in the open phase.
type Status struct {
	// Missing says that the host is still waiting for the player.
	Missing bool
	// Default says what closing now would mean for them, if anything.
	Default string
	// drawn says that closing now would draw something for them.
	drawn bool
}

// A dependent move becomes a real one, or nil for none, once its maker's view at that moment is known.
type dependent interface {
	match.Move
	resolve(view match.View) match.Move
}

// sentence is what one player said, as a game's grammar goes through it.
type sentence struct {
	speaker match.Seat
	phase   match.Phase
	options *match.Desk
	tokens  []token
}

// peek returns the next token, which is an empty one at the end.
func (s *sentence) peek() token {
	if len(s.tokens) == 0 {
		return token{seat: match.NoSeat}
	}
	return s.tokens[0]
}

func (s *sentence) next() token {
	t := s.peek()
	s.tokens = s.tokens[min(1, len(s.tokens)):]
	return t
}

// take passes over the next token if it is the given word.
func (s *sentence) take(word string) bool {
	found := s.peek().word == word
	if found {
		s.next()
	}
	return found
}

// name takes the player whom a verb needs.
func (s *sentence) name(verb string) (match.Seat, error) {
	if s.peek().seat == match.NoSeat {
		return match.NoSeat, fmt.Errorf("“%s” needs a player's name", verb)
	}
	return s.next().seat, nil
}

func (s *sentence) entry(move match.Move) match.Entry {
	return match.Entry{Seat: s.speaker, Move: move}
}

// gift reads what follows "give": a player and an amount, in either order.
func (s *sentence) gift() (match.Move, error) {
	amount, target := s.next(), s.next()
	if amount.word != number {
		amount, target = target, amount
	}
	if amount.word != number || target.seat == match.NoSeat {
		return nil, errors.New("a gift needs a player and a number of garnets")
	}
	return match.Give{Target: target.seat, Garnets: amount.value}, nil
}

func misplaced(t token) error { return fmt.Errorf("it is unclear what “%s” means here", t.text) }

// Write words an entry as a player might, so that reading it gives the entry back.
// It returns "" for one that no player types.
func (d *Desk) Write(e match.Entry) string {
	lex := d.lexer()
	var text string
	switch move := e.Move.(type) {
	case match.Pass:
		text = "pass"
	case match.Give:
		text = "give " + strconv.Itoa(move.Garnets) + " to " + lex.spell(move.Target)
	default:
		text = d.config.Game.write(move, lex.spell)
	}
	if text == "" {
		return ""
	}
	for _, draw := range e.Drawn {
		text += " " + draw.String()
	}
	return lex.spell(e.Seat) + ": " + text
}
