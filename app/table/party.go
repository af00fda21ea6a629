package table

import (
	"errors"
	"slices"

	"mainmatch/rules/match"
)

// Requests by which a friend says something openly. The match keeps them beside its log.
type (
	// Waive gives up a friend's second looks, or with Keep has them again.
	Waive struct {
		Seat match.Seat
		Keep bool
	}
	// Predict makes or replaces a friend's prediction.
	Predict match.Prediction
)

func (t *Table) party() match.Party {
	if t.match.Party == nil {
		return match.Party{}
	}
	return *t.match.Party
}

func (w Waive) grant(t *Table) error {
	party := t.party()
	party.Waived = party.Waived.With(w.Seat)
	if w.Keep {
		party.Waived = party.Waived.Without(w.Seat)
	}
	t.declare(party)
	return nil
}

func (p Predict) grant(t *Table) error {
	if !t.humans.Has(p.Seat) || !t.routine.Losers.Without(p.Seat).Has(p.Loser) {
		return errors.New("that can't be predicted now")
	}
	party := t.party()
	party.Predictions = slices.DeleteFunc(slices.Clone(party.Predictions), func(old match.Prediction) bool { return old.Seat == p.Seat })
	party.Predictions = append(party.Predictions, match.Prediction(p))
	t.declare(party)
	return nil
}

func (t *Table) declare(party match.Party) {
	t.match.Party = &party
	t.match.Touch()
	t.match.Advance()
}
