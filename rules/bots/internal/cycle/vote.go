package cycle

import (
	"slices"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// vote names whichever of the lowest scorers the bot has most against: above all one who betrayed it,
// then one who accused it or turned it down. Gifts and kind words count the other way.
// Without a grudge it picks whoever fell furthest short of their target, which the other voters can see too.
func (m *mind) vote() []match.Move {
	if m.Own.Vote != match.NoSeat {
		return nil
	}
	vote := cycle.Vote{Target: m.best(m.Result.Lowest, m.grudge)}
	if m.Check(vote) != nil {
		return nil
	}
	return []match.Move{vote, match.Pass{}}
}

func (m *mind) grudge(other match.Seat) float64 {
	c := &m.contacts[other]
	ring := m.Result.Ring
	place := slices.Index(ring, other)
	plain := 0.1*float64(m.Result.Scores[ring[(place+1)%len(ring)]]-m.Result.Scores[other]) - 0.001*float64(place)
	// Two voters who disagree leave the matter to a lot, which only the vengeful prefer.
	if m.Result.Tokens.Len() == 2 && m.spite == 0 {
		return plain
	}
	grudge := 0.2*float64(min(c.wrongs, 2)+min(c.theirs.refused, 1)) - 0.25*float64(min(c.gifts(), 3))
	if m.played(other) && c.suspicion > 0.5 {
		grudge += c.suspicion
	}
	if c.theirs.accused.Has(m.Seat) {
		grudge += 0.3
	}
	return plain + grudge
}
