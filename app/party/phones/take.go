package phones

import (
	"errors"
	"math/rand/v2"

	"mainmatch/app/party/codes"
	"mainmatch/rules/match"
)

// Fault is why a code is refused. None says anything of a move that was made.
type Fault int

// The faults.
const (
	// Mistyped is no code of anyone's.
	Mistyped Fault = iota
	// Early belongs to the next step, and Late to the one before.
	Early
	Late
	// Repeated comes from a friend who has no move left in this step.
	Repeated
	// Stale comes from a phone that needs a new link.
	Stale
	// Illegal stands for a move that the rules don't allow now.
	Illegal
)

// Refusal says why a code is refused, and whose it seems to be. That is NoSeat for a mistyped one.
type Refusal struct {
	Fault Fault
	Seat  match.Seat
}

// Error implements error.
func (Refusal) Error() string { return "the code is refused" }

// Take works out whose code this is and what it stands for, and gives that to play. waiting holds those
// who are still to move. A [Refusal] changes nothing.
func (k *Keyring) Take(code codes.Number, waiting match.Group, play func(match.Seat, []match.Move) error) (match.Seat, error) {
	step := k.Step()
	for _, f := range k.kept.Friends {
		if step > 0 && f.Joined && f.moment(step).SaidBy(f.speaker(), code) {
			return f.Place.Seat, k.takeFrom(f, code, waiting, play)
		}
	}
	return match.NoSeat, k.explain(code, step)
}

func (k *Keyring) takeFrom(f *friend, code codes.Number, waiting match.Group, play func(match.Seat, []match.Move) error) error {
	seat := f.Place.Seat
	if !waiting.Has(seat) {
		return Refusal{Repeated, seat}
	}
	if k.Standing(seat) != InStep {
		return Refusal{Stale, seat}
	}
	view := k.match.View(seat)
	hand := heard(f.hand, view)
	picks, ok := picksOf(hand, f.moment(hand.Step()).Move(f.speaker(), f.Key, code))
	if !ok {
		return Refusal{Mistyped, match.NoSeat}
	}
	moves := append(hand.Moves(view, picks), match.Pass{})
	if k.rehearse(seat, moves) != nil {
		return Refusal{Illegal, seat}
	}
	// The screen that follows the moves must find the phone in step.
	before := *f
	f.hand = hand.After(picks, f.luck())
	f.Carried = false
	err := play(seat, moves)
	if err != nil {
		*f = before
	}
	k.save()
	return err
}

// rehearse tries moves on a copy of the match, so that none is made unless all can be.
func (k *Keyring) rehearse(seat match.Seat, moves []match.Move) (err error) {
	trial, unused := k.match.Prefix(len(k.match.Log())), rand.New(rand.NewPCG(0, 0))
	for _, move := range moves {
		err = errors.Join(err, trial.Play(match.Entry{Seat: seat, Move: move, Drawn: k.Draws(seat, move)}, unused))
	}
	return err
}

// explain looks for the likeliest source of a number that is nobody's code now.
func (k *Keyring) explain(code codes.Number, step int) Refusal {
	for _, f := range k.kept.Friends {
		seat := f.Place.Seat
		switch {
		case !f.Joined || step == 0:
		case f.Edition > 0 && f.moment(step).SaidBy(codes.Speaker{Seat: seat, Edition: f.Edition - 1}, code):
			return Refusal{Stale, seat}
		case step > 1 && f.moment(step-1).SaidBy(f.speaker(), code):
			return Refusal{Late, seat}
		case f.moment(step+1).SaidBy(f.speaker(), code):
			return Refusal{Early, seat}
		}
	}
	return Refusal{Mistyped, match.NoSeat}
}
