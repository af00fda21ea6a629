package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// A bot answers every offer at once: with a yes, a no, or one question, after which it decides whether or not a reply
// came. After the opening it makes an offer only in a turn with no such business, which spreads its duels over
// the match. It seals its choice only when the other has agreed, so that everything said until then counts.

// tendDuels sees to every duel that waits for the bot, and reports whether there was one.
func (m *mind) tendDuels() (busy bool) {
	for other := range m.around {
		switch duel := m.Own.Duels[other]; {
		case duel.Played:
		case duel.TheyAgreed && (!duel.Agreed || duel.Choice == cycle.NoChoice):
			m.answer(other, m.decide(other))
			busy = true
		case duel.TheyAgreed:
		case duel.Agreed && m.ignoredBy(other),
			!duel.Agreed && duel.Choice == cycle.Insure: // they backed out, and the garnet is of use elsewhere
			m.decline(other)
		}
	}
	return busy
}

// ignoredBy says whether a player has had several chances to answer the bot's offer.
func (m *mind) ignoredBy(other match.Seat) bool {
	c := &m.contacts[other]
	return min(len(m.Own.Opponents)-c.offeredAt, m.turns-c.offeredIn) >= patience
}

func (m *mind) answer(other match.Seat, meant intent) {
	c, duel := &m.contacts[other], m.Own.Duels[other]
	// Asking again and again must not wear a refusal down, so only garnets or a good word reopen the matter.
	if c.mine.refused > 0 && c.gifts()+c.theirs.pledged == 0 && c.grounds > 0.3 && c.mine.promise == cycle.NoChoice && !m.owes(deal.Cooperate, other) {
		meant.wanted = false
	}
	if !meant.wanted {
		if c.accusers != match.Nobody && !c.mine.accused.Has(other) {
			m.do(cycle.Accuse{Target: other, About: other})
		}
		m.decline(other)
		return
	}
	if m.Settings.Rounds == 0 && !duel.Agreed && c.theirs.promise == cycle.NoChoice && !c.mine.asked.choice && m.luck(other, whetherToAsk) < m.curiosity {
		m.do(cycle.AskChoice{Target: other})
		return
	}
	m.seal(other, meant.choice)
}

// seal makes the bot's choice, and agrees to the duel.
func (m *mind) seal(other match.Seat, choice cycle.Choice) {
	m.volunteer(other, choice)
	m.smallTalk(other)
	m.payUp(other, choice)
	m.submit(other, choice)
	if !m.Own.Duels[other].Agreed {
		m.do(cycle.Agree{Target: other})
	}
}

// submit makes a choice, unless it is the one already sealed.
func (m *mind) submit(other match.Seat, choice cycle.Choice) {
	if choice == m.sealed[other] {
		return
	}
	m.unseal(other)
	m.sealed[other] = choice
	if choice == cycle.Insure {
		m.garnets -= cycle.InsuranceCost
		m.insured = m.insured.With(other)
	}
	m.do(cycle.Submit{Target: other, Choice: choice})
}

func (m *mind) unseal(other match.Seat) {
	m.garnets = m.spendable(other)
	m.insured = m.insured.Without(other)
	m.sealed[other] = cycle.NoChoice
}

// tooSoon says whether a bot that puts off its target has too many others still to meet before this player.
func (m *mind) tooSoon(other match.Seat) bool {
	if !m.shrewd || other != m.Own.Target {
		return false
	}
	unmet := m.those(func(s match.Seat, c *contact) bool {
		return s != other && c.mine.agreed+c.mine.refused == 0 && c.suspicion < 0.5
	})
	return unmet.Len() > m.others.Len()/5
}

func (m *mind) decline(other match.Seat) {
	m.unseal(other)
	m.do(cycle.Decline{Target: other})
}

// payUp hands over garnets promised for a duel, unless the bot is the kind that cheats.
func (m *mind) payUp(other match.Seat, choice cycle.Choice) {
	mine := &m.contacts[other].mine
	spare := m.garnets
	if choice == cycle.Insure && !m.insured.Has(other) {
		spare -= cycle.InsuranceCost
	}
	due := min(mine.pledged-mine.given, spare)
	if due > 0 && m.candour > 0 {
		m.give(other, due)
	}
}

// offerDuel approaches one of the next two players on the bot's list, or at the opening the first, so that everyone
// starts with an offer. With the list done, it tries once more with someone who refused, and offers a garnet.
func (m *mind) offerDuel() {
	var next match.Group
	for _, other := range m.callingOrder() {
		c := &m.contacts[other]
		if m.played(other) || c.theirs.standing || c.mine.agreed+c.mine.refused > 0 || m.tooSoon(other) {
			continue
		}
		if m.decide(other).wanted {
			next = next.With(other)
			if next.Len() == 2 || m.opening() {
				break
			}
		}
	}
	if other := m.best(next, func(s match.Seat) float64 { return m.rng.Float64()/4 - m.contacts[s].suspicion }); other != match.NoSeat {
		m.volunteer(other, m.pretending().decide(other).choice)
		m.do(cycle.Agree{Target: other})
		return
	}
	other := m.anyOf(m.those(func(s match.Seat, c *contact) bool {
		return m.Own.Duels[s] == cycle.Duel{} && c.theirs.refused == 1 && c.mine.agreed == 1 && c.mine.refused == 0
	}))
	if other != match.NoSeat && m.garnets > 0 {
		if m.decide(other).wanted {
			m.do(cycle.OfferGarnets{Target: other, Garnets: 1})
			m.do(cycle.Agree{Target: other})
		}
	}
}

// callingOrder lists the other players in the order in which the bot approaches them. Every bot counts round the table
// in the same steps from its own seat, so offers reach each player a few at a time. Those who should have come to
// the bot by that count are called on a little later.
func (m *mind) callingOrder() []match.Seat {
	const grace = 2
	n := len(m.Players)
	order := make([]match.Seat, 0, n)
	for step := 1; step <= n/2+grace; step++ {
		if step <= n/2 {
			order = append(order, m.stepsOn(step))
		}
		if back := step - grace; back > 0 && 2*back < n {
			order = append(order, m.stepsOn(n-back))
		}
	}
	return order
}

// stepsOn returns the seat that lies so many of those steps from the bot's own.
func (m *mind) stepsOn(steps int) match.Seat {
	n := len(m.Players)
	stride := n*2/5 + 1
	for gcd(stride, n) != 1 {
		stride++
	}
	return match.Seat((int(m.Seat) + steps*stride) % n)
}

// meeting guesses after how many duels two players meet, if they go round the table as the bot does.
func (m *mind) meeting(a, b match.Seat) int {
	n, steps := len(m.Players), 0
	for int(m.stepsOn(steps)) != (int(m.Seat+a-b)+n)%n {
		steps++
	}
	return 2 * min(steps, n-steps)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
