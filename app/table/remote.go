package table

import (
	"errors"

	"mainmatch/rules/match"
)

// Requests for friends who move on their own phones.
type (
	// Remote names those friends. The phase waits for them as for any other, but no cover names them unless they are called.
	Remote struct{ Seats match.Group }
	// Relay makes a friend's moves without showing their private screen.
	Relay struct {
		Seat  match.Seat
		Moves []match.Move
	}
)

func (r Remote) grant(t *Table) error {
	t.config.Remote = r.Seats
	t.match.Advance()
	return nil
}

func (r Relay) grant(t *Table) error {
	if t.holder != match.NoSeat || !t.waiting().Has(r.Seat) {
		return errors.New("that player has no move to make now")
	}
	if t.called == r.Seat {
		t.called = match.NoSeat
	}
	return t.playAs(r.Seat, r.Moves)
}
