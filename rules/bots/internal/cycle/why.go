package cycle

import (
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Why says what made a bot of this level betray a player, given its view just before it sealed that choice.
// It decides the duel again with the draws that it logged, and then with one consideration after another taken away.
// The motive is the one whose loss changes its mind. There is none if it would not have betrayed.
func (l Level) Why(v *cycle.View, other match.Seat) motive.Motive {
	if v.Own.Seed == 0 {
		return motive.None
	}
	m := l.wake(v, nil) // with its seed logged, a decision draws nothing
	betrays := func() bool { return m.decide(other).choice == cycle.Betray }
	switch {
	case !betrays():
		return motive.None
	case m.luck(other, whetherToSlip) < m.slip:
		return motive.Whim
	}
	if m.owes(deal.Betray, other) {
		m.ledger = nil
		if !betrays() {
			return motive.Hired
		}
	}
	if other == m.Own.Target {
		m.rivalry = 0
		if !betrays() {
			return motive.Target
		}
	}
	c := &m.contacts[other]
	wronged := c.wrongs > 0
	if wronged || c.grounds > m.stranger {
		c.wrongs = 0
		c.grounds = min(c.grounds, m.stranger)
		c.suspicion = min(c.suspicion, m.stranger)
		switch {
		case betrays():
		case wronged:
			return motive.Grudge
		default:
			return motive.Suspicion
		}
	}
	m.guarded = false
	if !betrays() {
		return motive.Lot
	}
	return motive.Points
}
