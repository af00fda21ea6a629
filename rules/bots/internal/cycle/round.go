package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// In rounds the others may get only one move, so a bot seals and agrees to all of a round's duels at once, and asks nothing.
// Until the round closes it thinks them over whenever it hears something, with the same draws.

// intent is what the bot means to do about one duel.
type intent struct {
	choice cycle.Choice
	wanted bool
}

func (m *mind) tendRound() {
	open := m.those(func(s match.Seat, c *contact) bool {
		duel := m.Own.Duels[s]
		return m.Meets(s) && !duel.Played && (duel.Agreed || duel.TheyAgreed || c.mine.agreed+c.mine.refused == 0)
	})
	intents := m.intents(open)
	// Garnets come back before any is spent.
	for other := range m.insured.All() {
		if !open.Has(other) {
			m.decline(other) // they backed out
		} else if choice := intents[other].choice; choice != cycle.Insure {
			m.submit(other, choice)
		}
	}
	for other := range m.around {
		switch duel, intent := m.Own.Duels[other], intents[other]; {
		case !open.Has(other):
		case duel.Agreed:
			m.submit(other, intent.choice)
		case duel.TheyAgreed:
			m.answer(other, intent)
		case intent.wanted:
			m.seal(other, intent.choice)
		}
	}
}

// intents decides a round's duels as if none were sealed yet.
func (m *mind) intents(open match.Group) (intents [match.MaxSeats]intent) {
	free := m.unsealed()
	for other := range m.around {
		if !open.Has(other) {
			continue
		}
		intents[other] = free.decide(other)
		if intents[other].choice == cycle.Insure {
			free.garnets -= cycle.InsuranceCost
		}
	}
	return intents
}
