package grammar

import (
	"errors"
	"fmt"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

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
	amount := s.Next()
	target := s.Next()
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
