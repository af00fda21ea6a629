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
	// BegunHere stands for another throw than the one that its friend has made at the table.
	BegunHere
	// WrongSign comes from a phone that was given another sign than the table's.
	WrongSign
	// Uncalled comes from a friend whom [Keyring.Called] leaves for later.
	Uncalled
)

// Refusal says why a code is refused, and whose it seems to be. That is NoSeat for a mistyped one.
type Refusal struct {
	Fault Fault
	Seat  match.Seat
}

// Error implements error.
func (Refusal) Error() string { return "the code is refused" }

// Called returns those of the waiting friends whose codes the table listens to now. That is all of them, unless they have
// so many codes between them that a wrong number would pass too often. Then it is the first few who are in step.
func (k *Keyring) Called(waiting match.Group) (called match.Group) {
	waiting &= k.OnPhones()
	if k.countCodes(waiting) <= codes.MostOpen {
		return waiting
	}
	for seat := range waiting.All() {
		if k.countCodes(called.With(seat)) <= codes.MostOpen && k.Standing(seat) == InStep {
			called = called.With(seat)
		}
	}
	return called
}

func (k *Keyring) countCodes(friends match.Group) (count int) {
	for seat := range friends.All() {
		count += countMoves(k.friend(seat).hand)
	}
	return count
}

// Take works out whose code this is and what it stands for, and gives that to play. waiting holds those
// who are still to move. A [Refusal] changes nothing.
func (k *Keyring) Take(code codes.Number, waiting match.Group, play func(match.Seat, []match.Move) error) (match.Seat, error) {
	step := k.Step()
	sign := k.signOf(step)
	for _, f := range k.kept.Friends {
		if step > 0 && f.Joined && f.moment(step, sign).SaidBy(f.speaker(), code) {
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
	if !k.Called(waiting).Has(seat) {
		return Refusal{Uncalled, seat}
	}
	view := k.match.View(seat)
	hand, sign := heard(f.hand, view), k.signOf(k.Step())
	picks, ok := picksOf(hand, f.moment(hand.Step(), sign).Move(f.speaker(), f.Key, code))
	if !ok {
		return Refusal{Mistyped, match.NoSeat}
	}
	moves := append(hand.Moves(view, picks), match.Pass{})
	if k.rehearse(f, moves) != nil {
		if k.ThrewHere().Has(seat) {
			return Refusal{BegunHere, seat}
		}
		return Refusal{Illegal, seat}
	}
	// The screen that follows the moves must find the phone in step.
	before := *f
	f.hand = hand.After(picks, f.luck(sign))
	f.Carried = false
	err := play(seat, moves)
	if err != nil {
		*f = before
	} else {
		k.updateEvening(func(e *evening) { e.Played = max(e.Played, f.Match) })
	}
	k.save()
	return err
}

// rehearse tries moves on a copy of the match, so that none is made unless all can be.
func (k *Keyring) rehearse(f *friend, moves []match.Move) (err error) {
	trial, unused := k.match.Prefix(len(k.match.Log())), rand.New(rand.NewPCG(0, 0))
	for _, move := range moves {
		err = errors.Join(err, trial.Play(match.Entry{Seat: f.Place.Seat, Move: move, Drawn: k.draws(f, move)}, unused))
	}
	return err
}

// explain looks for the likeliest source of a number that is nobody's code now.
func (k *Keyring) explain(code codes.Number, step int) Refusal {
	sign, lastSign := k.signOf(step), k.signOf(step-1)
	for _, f := range k.kept.Friends {
		seat := f.Place.Seat
		switch {
		case !f.Joined || step == 0:
		case f.saidWithAnySign(step, code):
			return Refusal{WrongSign, seat}
		case f.Edition > 0 && f.moment(step, sign).SaidBy(codes.Speaker{Seat: seat, Edition: f.Edition - 1}, code):
			return Refusal{Stale, seat}
		case step > 1 && f.moment(step-1, lastSign).SaidBy(f.speaker(), code):
			return Refusal{Late, seat}
		case f.saidWithAnySign(step+1, code), !hasChance(f.hand) && f.moment(step+1, 0).SaidBy(f.speaker(), code):
			return Refusal{Early, seat}
		}
	}
	return Refusal{Mistyped, match.NoSeat}
}

// saidWithAnySign reports whether some sign would make a number one of the friend's moves in a step with chance.
func (f *friend) saidWithAnySign(step int, code codes.Number) bool {
	if !hasChance(f.hand) {
		return false
	}
	sign, ok := f.moment(step, 0).SignIn(f.speaker(), code)
	return ok && f.moment(step, sign).Move(f.speaker(), f.Key, code) < countMoves(f.hand)
}
