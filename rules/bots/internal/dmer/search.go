package dmer

import (
	"math/rand/v2"
	"slices"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// In the last turns of a short race a square or a challenge decides the places, and odds that take each racer
// alone are too coarse. There the expert tries its best ideas out: see trial.go.

const (
	// searchedTurns counts those turns, searchedWorlds the worlds of each search, and searchedIdeas the most that are tried.
	searchedTurns, searchedWorlds, searchedIdeas = 3, 64, 6
	// An idea that looks worse than the best by hopeless is not tried. hunch is the weight that looks keep beside the trials.
	hopeless, hunch = 0.25, 0.1
)

func (s style) searchesAt(t *dmer.Race) bool {
	return s.sharp && short(t) && t.Settings.LastTurn()-t.Turn < searchedTurns
}

func (p player) searches() bool { return p.searchesAt(p.table) }

// tryOut returns the best of some ideas. The scene, which only a bluff phase has, adds what a trial can't see: the table talk.
func (p player) tryOut(ideas []idea, s *scene, rng *rand.Rand) match.Move {
	talk := func(move match.Move) float64 {
		if challenge, ok := move.(dmer.Challenge); ok {
			return -s.bias[challenge.Target]
		}
		return 0
	}
	for i := range ideas {
		ideas[i].cost += talk(ideas[i].move)
	}
	ideas = bestFirst(ideas, searchedIdeas)
	least := ideas[0].cost
	ideas = slices.DeleteFunc(ideas, func(i idea) bool { return i.cost > least+hopeless })
	if len(ideas) == 1 {
		return ideas[0].move
	}
	t := newTrial(p, s, rng)
	for i := range ideas {
		ideas[i].cost = hunch*ideas[i].cost + talk(ideas[i].move)
	}
	for range searchedWorlds {
		t.nextWorld()
		for i := range ideas {
			ideas[i].cost += t.try(ideas[i].move) / searchedWorlds
		}
	}
	return bestFirst(ideas, 1)[0].move
}

// target returns whom to challenge, or NoSeat. It searches only before its pass, so that being asked again draws nothing.
func (p player) target(s *scene, rng *rand.Rand) match.Seat {
	if !p.searches() || p.v.Passed {
		return p.challenge(s, rng)
	}
	if challenge, ok := p.tryOut(p.challenges(s), s, rng).(dmer.Challenge); ok {
		return challenge.Target
	}
	return match.NoSeat
}

// readTrails settles the doubts that the public record leaves no room for.
func (p player) readTrails(s *scene) {
	for seat := range s.claimants.Without(p.v.Seat).All() {
		claims := p.v.Trail(seat).Claims
		if len(claims) == 0 {
			continue
		}
		if known := claims[len(claims)-1].True; known != dmer.Unknown {
			s.doubts[seat] = float64(oneIf(known == dmer.No))
		}
	}
}
