package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/app/host/grammar"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// understand turns a line's tokens into entries, for the phase that it falls in.
func (d *Desk) understand(line *Line, phase match.Phase) ([]match.Entry, error) {
	s := &grammar.Sentence{Speaker: line.speaker, Phase: phase, Options: d.match.Desk, Tokens: grammar.Without(line.tokens, grammar.Colon)}
	for i, t := range s.Tokens {
		if t.Word == grammar.Self && t.Seat == match.NoSeat {
			s.Tokens[i] = grammar.Token{Text: t.Text, Seat: line.speaker}
		}
	}
	entries, err := d.readPolitely(s, line.Text)
	if err == nil && len(entries) == 0 {
		err = errors.New("it holds no submission")
	}
	if line.inMessage && slices.ContainsFunc(entries, func(e match.Entry) bool { return e.Seat != line.speaker }) {
		return nil, errors.New("one player's message can't choose for another: " + d.config.Game.Joint)
	}
	return entries, err
}

// readPolitely reads a sentence that may end in a player called Ty, or in "ty" for thanks. It asks if both make sense.
func (d *Desk) readPolitely(s *grammar.Sentence, text string) ([]match.Entry, error) {
	game := d.config.Game
	tokens := s.Tokens
	n := len(s.Tokens)
	for n > 0 && tokens[n-1].Word == grammar.Pause {
		n--
	}
	if n == 0 || tokens[n-1].Seat == match.NoSeat || game.Words()[tokens[n-1].Text] != grammar.Filler || strings.Contains(letters.Tidy(text), "@"+tokens[n-1].Text) {
		return game.Read(s)
	}
	s.Tokens = slices.Clone(tokens)
	entries, err := game.Read(s)
	s.Tokens = tokens[:n-1]
	shorter, wrong := game.Read(s)
	if wrong != nil {
		return entries, err
	}
	if err == nil && len(shorter) != len(entries) {
		wrong = fmt.Errorf("“%s” may be a player or just a word: write “@%[1]s” for the player, or delete it", tokens[n-1].Text)
		shorter = nil
	}
	return shorter, wrong
}
