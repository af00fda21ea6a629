package cycle

import (
	"math"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// A bot values each choice by the points that it expects under the table's own payoffs, less a share of what a target
// or a suspect would get. Betrayal costs it guilt, and Insurance a garnet that a later duel might need.
// Turning the duel down is worth nothing, so it does that when even the best choice is worth too little.

// decide returns the bot's choice against a player, and whether it wants the duel at all.
func (m *mind) decide(other match.Seat) intent {
	c := &m.contacts[other]
	insurable := m.spendable(other) >= cycle.InsuranceCost
	// Having said what it will choose, it does not back out.
	committed := c.mine.promise != cycle.NoChoice || m.owes(deal.Cooperate, other) || m.owes(deal.Betray, other)
	if m.luck(other, whetherToSlip) < m.slip {
		if insurable && m.luck(other, howToSlip) < 0.5 {
			return intent{cycle.Insure, true}
		}
		return intent{cycle.Betray, true}
	}
	choice, worth := cycle.Cooperate, m.expect(other, cycle.Cooperate, c.grounds)
	top := worth
	if insurable {
		if net := m.expect(other, cycle.Insure, c.suspicion) - m.expect(other, cycle.Cooperate, c.suspicion) - m.premium(other); net > 0 {
			choice = cycle.Insure
			worth = m.expect(other, cycle.Insure, c.grounds)
			top = min(top+net, worth)
		}
	}
	word := worthOfWord * m.honour
	betraying := m.expect(other, cycle.Betray, c.grounds)
	urge := betraying - m.qualms(other, 0.5+m.luck(other, howGuilty))
	switch {
	case m.owes(deal.Betray, other):
		urge += word
	case m.owes(deal.Cooperate, other) && other != m.Own.Target:
		urge -= word * (1 - c.grounds)
	case m.owes(deal.Cooperate, other):
		urge -= word * (1 - m.rivalry)
	}
	// Among players who could feign any sign, it picks its victims by lot.
	gambles := m.guarded && other != m.Own.Target && c.grounds < 0.9 && m.harm() > 0 && betraying > top-m.harm()/4
	if gambles && m.luck(other, whetherToGamble) < m.gamble() || !gambles && urge > top {
		choice = cycle.Betray
		worth = betraying
	}
	if m.owes(deal.Shun, other) {
		worth -= word
	} else if m.Settings.Rounds > 0 || m.guarded {
		worth += m.friendly() // a round has few duels, and a guarded bot trusts few tales
	}
	// A garnet in hand sweetens a duel far more than one that is promised.
	sweetener := m.friendly() * (0.3*float64(min(c.gifts(), 3)) + 0.1*min(c.credit, 1)*float64(min(c.theirs.pledged, 3)))
	return intent{choice, committed || worth+sweetener >= m.caution*m.friendly()}
}

// friendly is what mutual cooperation brings.
func (m *mind) friendly() float64 { return float64(max(m.Settings.Payoff.BothCooperate, 0)) }

// shortfall is how far the bot's last report lies below what mutual cooperation would have brought.
func (m *mind) shortfall() float64 {
	if len(m.Own.Reports) == 0 {
		return 0
	}
	report := m.Own.Reports[len(m.Own.Reports)-1]
	return m.friendly()*float64(report.Duels) - float64(report.Score)
}

// spendable is the balance together with the garnet that a choice already sealed for this duel would give back.
func (m *mind) spendable(other match.Seat) int {
	if m.insured.Has(other) {
		return m.garnets + cycle.InsuranceCost
	}
	return m.garnets
}

// expect returns what a choice is worth against a player who betrays with a given chance.
func (m *mind) expect(other match.Seat, mine cycle.Choice, betrays float64) float64 {
	insures := m.coverOf(other) * (1 - betrays)
	return betrays*m.value(other, mine, cycle.Betray) + insures*m.value(other, mine, cycle.Insure) +
		(1-betrays-insures)*m.value(other, mine, cycle.Cooperate)
}

func (m *mind) value(other match.Seat, mine, theirs cycle.Choice) float64 {
	envy := 0.0
	switch {
	case other == m.Own.Target:
		// Being last loses too, so a point of its own is worth a little more than one taken from the target.
		envy = 0.6 * m.rivalry
	case theirs == cycle.Betray:
		envy = m.spite
	case m.contacts[other].wrongs > 0:
		envy = m.spite // revenge
	}
	payoff := m.Settings.Payoff
	return float64(payoff.Points(mine, theirs)) - envy*float64(payoff.Points(theirs, mine))
}

// premium is the price that the bot puts on Insurance. It falls as garnets become plenty for the duels left,
// and varies with its mood, so that no promise makes a betrayal safe.
func (m *mind) premium(other match.Seat) float64 {
	saved := m.value(other, cycle.Insure, cycle.Betray) - m.value(other, cycle.Cooperate, cycle.Betray)
	plenty := min(float64(m.spendable(other))/float64(m.duelsLeft()), 0.9)
	if m.spendable(other) == cycle.InsuranceCost && m.duelsLeft() > 1 && m.contacts[other].timing != signKeptMeWaiting {
		plenty *= lastGarnet
		if m.guarded {
			plenty *= lastGarnet
		}
	}
	if m.shrewd && m.Settings.Rounds > 0 {
		plenty = min(float64(m.spendable(other))/float64(m.duelsLeft()), 0.97) // nobody can wait for its last garnet
		if other == m.Own.Target {
			plenty = 0.01
		}
	}
	// At this price it insures against a stranger just often enough to spread its garnets over its duels.
	mood := m.luck(other, howAnxious)
	return max(saved, 0) * m.thrift * m.stranger * math.Sqrt(mood/(1-mood)*(1-plenty)/plenty)
}

// qualms is what betraying a player costs the bot in conscience and good name, in a mood that is 1 on average.
// A name matters less as the duels run out.
func (m *mind) qualms(other match.Seat, mood float64) float64 {
	c := &m.contacts[other]
	guilt := m.guilt*mood + m.repute*float64(m.duelsLeft())/float64(m.others.Len())
	if other == m.Own.Target {
		guilt *= 1 - 0.8*m.rivalry
	}
	if c.favours > 0 {
		guilt *= 1.5
	}
	return guilt * m.harm() * (1 - c.grounds)
}

// claim returns what the bot says of a choice. It lies about a betrayal, unless that is an open act of revenge.
func (m *mind) claim(other match.Seat, choice cycle.Choice) cycle.Choice {
	switch {
	case choice == cycle.Betray && (m.harm() == 0 || m.spite > 0 && m.contacts[other].grounds > 0.5):
		return cycle.Betray
	case choice == cycle.Insure && m.luck(other, whetherToAdmit) < max(m.candour, m.bluff), m.luck(other, whetherToBluff) < m.bluff:
		return cycle.Insure
	}
	return cycle.Cooperate
}

// volunteer may tell a player, unasked, what the bot will choose. A candid bot keeps quiet rather than lie.
func (m *mind) volunteer(other match.Seat, choice cycle.Choice) {
	c := &m.contacts[other]
	reserve := 1 - m.talk
	if c.theirs.promise != cycle.NoChoice {
		reserve *= reserve
	}
	if c.mine.promise != cycle.NoChoice || m.luck(other, whetherToSpeak) < reserve {
		return
	}
	said := m.claim(other, choice)
	if choice != cycle.Betray || said == cycle.Betray || m.luck(other, whetherToLie) >= m.candour {
		m.do(cycle.Promise{Target: other, Choice: said})
	}
}
