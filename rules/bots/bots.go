// Package bots holds the computer players. Each gets one seat's view and a seeded generator, and nothing more.
package bots

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/rules"
	"mainmatch/rules/bots/internal/rounds"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Bot returns its plan: the moves that it makes now, in order. The same view and seed give the same plan.
//
// A plan must not be changed. It ends at its first move that draws, since the bot must see the result. A plan that is empty or ends
// in [match.Pass] says that the bot is done until it is told something new; after any other it is asked again.
type Bot = func(view match.View, rng *rand.Rand) []match.Move

// The levels that every game has. Its other bots are yardsticks to measure them by.
const (
	Easy   = "easy"
	Normal = "normal"
	Expert = "expert"
)

// bind turns one game's bot into a Bot. It has no move in another game's view, the public's, or an ended match.
func bind[V match.View](bot func(V, *rand.Rand) []match.Move) Bot {
	return func(view match.View, rng *rand.Rand) []match.Move {
		v, ok := view.(V)
		if b := view.Common(); !ok || !b.Deciding.Has(b.Seat) {
			return nil
		}
		return bot(v, rng)
	}
}

// Find returns one of a game's bots.
func Find(game *match.Game, name string) (Bot, error) {
	if err := CheckName(game, name); err != nil {
		return nil, err
	}
	return botsOf(game)[name], nil
}

// CheckName says whether a game has a bot of this name. Unlike [Find], it links no bot into a program.
func CheckName(game *match.Game, name string) error {
	if !slices.Contains(Names(game), name) {
		return fmt.Errorf("%s has no bot called %.40q: it has %s", game.Title, name, strings.Join(Names(game), ", "))
	}
	return nil
}

// Question asks one bot for its plan.
type Question struct {
	Bot  string
	View match.View
	Seed uint64
}

// Answer works the plan out. A bot that the game lacks has none.
func (q Question) Answer() []match.Move {
	bot, err := Find(rules.Find(q.View.Common().Game), q.Bot)
	if err != nil {
		return nil
	}
	return bot(q.View, rand.New(rand.NewPCG(q.Seed, 0)))
}

// Follow plays the plan that a bot made from the current view of its seat, and reports whether it ended in a pass.
func Follow(m *match.Match, view match.View, plan []match.Move, rng *rand.Rand) (passed bool, err error) {
	return rounds.Follow(m, view.Common(), plan, rng)
}

// Play plays a match to its end with the bots that its seats name. It asks the seats in shuffled rounds,
// and closes a phase once all have passed.
func Play(m *match.Match, rng *rand.Rand) error {
	seats := m.Setup().Seats
	players := make([]Bot, len(seats))
	for i, seat := range seats {
		var err error
		players[i], err = Find(m.Game(), seat.Bot)
		if err != nil {
			return fmt.Errorf("seat %d: %w", i, err)
		}
	}
	return rounds.Play(m, players, rng)
}

// PlayState is [Play] for a bare state, with one bot per seat. It keeps no log and copies little, and so is faster.
// A bot must not keep its view once it has answered.
func PlayState(state match.State, players []Bot, rng *rand.Rand) error {
	bare := &rounds.Bare{State: state}
	if dmerState, ok := state.(*dmer.State); ok {
		var lent dmer.View
		bare.Lend = func(seat match.Seat) match.View {
			dmerState.Glance(seat, &lent)
			return &lent
		}
	}
	return rounds.Play(bare, players, rng)
}

// CheckSeats says which seat, if any, names a bot that the game lacks.
func CheckSeats(game *match.Game, seats []match.Player) error {
	for i, seat := range seats {
		if err := CheckName(game, seat.Bot); seat.Bot != "" && err != nil {
			return fmt.Errorf("seat %d: %w", i, err)
		}
	}
	return nil
}
