// Package rounds plays a match out with a bot in every seat.
package rounds

import (
	"fmt"
	"math/rand/v2"

	"mainmatch/rules/match"
)

// Bot is a player that gets a view and a generator, and nothing more. See bots.Bot for its contract.
type Bot = func(view match.View, rng *rand.Rand) []match.Move

// Arena is a match or a bare state.
type Arena interface {
	Phase() match.Phase
	Stage() int
	// Known returns how many events a seat has been told.
	Known(seat match.Seat) int
	View(seat match.Seat) match.View
	Play(e match.Entry, rng *rand.Rand) error
}

// Bare lets a state be played without a log.
type Bare struct {
	match.State
	chance *match.Chance
	// Lend, if set, stands in for the state's View. What it returns need last only until the next move.
	Lend func(match.Seat) match.View
}

// View implements [Arena].
func (b *Bare) View(seat match.Seat) match.View {
	if b.Lend != nil {
		return b.Lend(seat)
	}
	return b.State.View(seat)
}

// Phase implements [Arena].
func (b *Bare) Phase() match.Phase { return b.Clerk().Phase() }

// Stage implements [Arena].
func (b *Bare) Stage() int { return b.Clerk().Stage() }

// Known implements [Arena].
func (b *Bare) Known(seat match.Seat) int { return b.Clerk().Known(seat) }

// Play implements [Arena].
func (b *Bare) Play(e match.Entry, rng *rand.Rand) error {
	if b.chance == nil {
		b.chance = match.Random(rng)
	}
	return b.Apply(e.Seat, e.Move, b.chance)
}

// maxRounds stops bots that never pass.
const maxRounds = 10_000

// Play asks the seats in shuffled rounds, and closes each phase once all have passed, until the match is over.
// A seat that has passed is asked again if it is told something new.
func Play(arena Arena, bots []Bot, rng *rand.Rand) error {
	if arena.Phase() == match.Unstarted {
		if err := arena.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng); err != nil {
			return err
		}
	}
	for arena.Phase() != match.Over {
		if err := playPhase(arena, bots, rng); err != nil {
			return err
		}
	}
	return nil
}

func playPhase(arena Arena, bots []Bot, rng *rand.Rand) error {
	stage := arena.Stage()
	var seats [match.MaxSeats]match.Seat
	order := seats[:0]
	for seat := range arena.View(0).Common().Deciding.All() { // every view has the same
		order = append(order, seat)
	}
	var resting match.Group
	var known [match.MaxSeats]int
	for range maxRounds {
		rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		asked := false
		for _, seat := range order {
			if resting.Has(seat) && known[seat] == arena.Known(seat) {
				continue
			}
			asked = true
			view := arena.View(seat)
			passed, err := Follow(arena, view.Common(), bots[seat](view, rng), rng)
			if err != nil || arena.Stage() != stage {
				return err
			}
			resting = resting.Without(seat)
			if passed {
				resting = resting.With(seat)
				known[seat] = arena.Known(seat)
			}
		}
		if !asked {
			return arena.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, rng)
		}
	}
	return fmt.Errorf("the bots were still moving after %d rounds of one phase", maxRounds)
}

// Follow plays the plan that a bot made from a view, and reports whether it ended in a pass.
// It stops early if a move ends the phase. Only a seat's first pass of a phase is logged.
func Follow(arena Arena, view *match.Basics, plan []match.Move, rng *rand.Rand) (passed bool, err error) {
	passed = len(plan) == 0
	for _, move := range plan {
		_, passed = move.(match.Pass)
		if passed {
			break
		}
		if err := arena.Play(match.Entry{Seat: view.Seat, Move: move}, rng); err != nil {
			return false, fmt.Errorf("the bot in seat %d tried %q: %w", view.Seat, move.Do(), err)
		}
		if arena.Stage() != view.Stage {
			return false, nil
		}
	}
	if passed && !view.Passed {
		err = arena.Play(match.Entry{Seat: view.Seat, Move: match.Pass{}}, rng)
	}
	return passed, err
}
