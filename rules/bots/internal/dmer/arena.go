package dmer

import (
	"math/rand/v2"

	"mainmatch/rules/bots/internal/rounds"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

type bot = func(*dmer.View, *rand.Rand) []match.Move

// arena is a state that shows a watcher each move that has been made.
type arena struct {
	rounds.Bare
	watch func(*dmer.State, match.Entry)
}

func (a *arena) Play(e match.Entry, rng *rand.Rand) error {
	err := a.Bare.Play(e, rng)
	if err == nil && a.watch != nil {
		a.watch(a.State.(*dmer.State), e)
	}
	return err
}

// playWatched plays a match, and returns the public's view of its end. watch may be nil.
func playWatched(settings match.Settings, bots []bot, rng *rand.Rand, watch func(*dmer.State, match.Entry)) (*dmer.View, error) {
	var players []match.Player
	var bound []rounds.Bot
	for seat, b := range bots {
		players = append(players, match.Player{Name: match.Seat(seat).DefaultName(), Garnets: dmer.Game.Garnets})
		bound = append(bound, func(v match.View, rng *rand.Rand) []match.Move { return b(v.(*dmer.View), rng) })
	}
	a := &arena{rounds.Bare{State: settings.NewState(players)}, watch}
	if err := rounds.Play(a, bound, rng); err != nil {
		return nil, err
	}
	return a.View(match.NoSeat).(*dmer.View), nil
}
