// Package cycle holds the bots for Prisoner's Cycle.
//
// A bot keeps nothing between turns. Each time it is asked, it reads its history (memory.go), forms an opinion of
// everyone (suspicion.go), bargains (deals.go, plot.go), replies (replies.go, plea.go), speaks to the table (aloud.go),
// gossips (gossip.go) and sees to its duels (duels.go, round.go, choice.go).
// How it goes about each is a matter of character (character.go).
//
// It never passes while it has something to do, so it is asked once a round until then. Everything that it does
// unprompted is done a limited number of times, which is why a table always comes to rest.
package cycle

import (
	"math/rand/v2"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Level is how well a bot plays.
type Level int8

// The levels.
const (
	Easy Level = iota
	Normal
	Expert
)

// mind is a bot for the length of one turn.
type mind struct {
	*cycle.View
	character
	rng      *rand.Rand
	seed     int
	others   match.Group
	contacts []contact
	floor    floor
	book     cycle.Notebook
	ledger   deal.Ledger
	// stranger is the suspicion of someone of whom nothing is known.
	stranger float64
	// guarded says that a shrewd bot has yet to see that this table says what it does.
	guarded bool
	// turns counts the times that the bot has moved after somebody else did.
	turns int
	// garnets is the balance once the plan so far is played.
	garnets int
	// sealed holds its choices by then, and insured the duels not yet played for which it has paid.
	sealed  [match.MaxSeats]cycle.Choice
	insured match.Group
	plan    []match.Move
}

// newMind recalls what the viewer has seen.
func newMind(v *cycle.View, rng *rand.Rand) *mind {
	m := &mind{View: v, rng: rng, others: match.AllSeats(len(v.Players)).Without(v.Seat), garnets: v.Own.Garnets}
	for other, duel := range v.Own.Duels {
		m.sealed[other] = duel.Choice
		if duel.Choice == cycle.Insure && !duel.Played {
			m.insured = m.insured.With(match.Seat(other))
		}
	}
	m.recall()
	return m
}

// wake returns a bot of this level that has formed its opinion of everyone.
func (l Level) wake(v *cycle.View, rng *rand.Rand) *mind {
	m := newMind(v, rng)
	m.character = characterOf(m.settleIn(), l)
	if m.shrewd && m.atSmallTable() {
		m.repute *= reputeAtSmallTable
	}
	m.judge()
	return m
}

// Play returns the plan of a bot of this level.
func (l Level) Play(v *cycle.View, rng *rand.Rand) []match.Move {
	m := l.wake(v, rng)
	if v.Phase == cycle.PhaseVote {
		for other := range m.others.All() {
			m.answerCharge(other)
		}
		return append(m.plan, m.vote()...)
	}
	m.answerProposals()
	m.keepWord()
	m.reply()
	m.addressTable()
	m.gossip()
	m.plot()
	m.propose()
	// Duels come last, because playing one may end the phase.
	if m.Settings.Rounds > 0 {
		m.tendRound()
	} else if busy := m.tendDuels(); !busy || m.opening() {
		m.offerDuel()
	}
	return m.plan
}

// do adds a move to the plan, and remembers it as made.
func (m *mind) do(move match.Move) {
	m.plan = append(m.plan, move)
	m.did(move, len(m.Own.Opponents))
}

// chance is true with probability p.
func (m *mind) chance(p float64) bool { return m.rng.Float64() < p }

// anyOf returns a random member of a group, or NoSeat if it is empty.
func (m *mind) anyOf(group match.Group) match.Seat {
	if group.Len() == 0 {
		return match.NoSeat
	}
	for range m.rng.IntN(group.Len()) {
		group = group.Without(group.First())
	}
	return group.First()
}

// best returns the member of a group that rates highest, by lot among equals, or NoSeat if the group is empty.
func (m *mind) best(group match.Group, rate func(match.Seat) float64) match.Seat {
	var leaders match.Group
	var highest float64
	for seat := range group.All() {
		switch rating := rate(seat); {
		case leaders == match.Nobody || rating > highest:
			leaders = match.GroupOf(seat)
			highest = rating
		case rating == highest:
			leaders = leaders.With(seat)
		}
	}
	return m.anyOf(leaders)
}

// around yields the other players from the bot's left on, so that no seat is always first in line.
func (m *mind) around(yield func(match.Seat) bool) {
	for step := 1; step < len(m.Players); step++ {
		if !yield(match.Seat((int(m.Seat) + step) % len(m.Players))) {
			return
		}
	}
}

// those returns the other players for whom a condition holds.
func (m *mind) those(holds func(match.Seat, *contact) bool) match.Group {
	return m.others.Where(func(seat match.Seat) bool { return holds(seat, &m.contacts[seat]) })
}

// opening reports whether this is the bot's first turn.
func (m *mind) opening() bool { return m.turns == 0 }

func (m *mind) played(other match.Seat) bool { return m.Own.Duels[other].Played }

func (m *mind) duelsLeft() int { return m.others.Len() - len(m.Own.Opponents) }
