package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// At a small table a token turns on a point or two, and Insurance saves only one. So a shrewd bot spends its garnets
// on costing its target a whole duel: it pays another player to stay away from them.

// plot makes the next bid for that, unless one is open or has been taken.
func (m *mind) plot() {
	if !m.shrewd || !m.atSmallTable() || m.friendly() == 0 || m.Settings.Rounds == 0 && !m.canSpareGarnets() {
		return
	}
	var asked match.Group
	bids := 0
	hand := match.NoSeat
	price := firstBid
	for i := range m.ledger {
		d := &m.ledger[i]
		bid := &d.Promises[0]
		if bid.By != m.Seat || d.Promises[1].Kind != deal.Shun {
			continue
		}
		if d.Answer == deal.Accepted || d.Answer == deal.Awaited {
			return
		}
		bids++
		asked = asked.With(bid.To)
		hand = match.NoSeat
		price = firstBid
		if d.Why == deal.TooLittle && bid.Amount < mostGarnets {
			hand = bid.To
			price = bid.Amount + 1
		}
	}
	if hand == match.NoSeat {
		hand = m.handAgainstTarget(asked)
	}
	purse := m.garnets
	if m.Settings.Rounds > 0 {
		purse = m.unsealed().garnets // it will think its Insurance over
	}
	if hand == match.NoSeat || bids >= mostBids || price > purse {
		return
	}
	m.garnets -= price
	m.do(deal.Propose{Target: hand, IWill: deal.Side{Kind: deal.PayNow, Amount: price}, YouWill: deal.Side{Kind: deal.Shun, About: m.Own.Target}})
}

// handAgainstTarget returns whom to hire, or NoSeat. In rounds, the sooner they meet the target and the later
// the bot, the better. With free duels it is whoever is surest not to have met the target yet.
func (m *mind) handAgainstTarget(asked match.Group) match.Seat {
	target := m.Own.Target
	free := m.those(func(s match.Seat, c *contact) bool {
		return s != target && !asked.Has(s) && !m.Own.Asking.Has(s) && c.wrongs == 0 && m.yetToMeet(s, target)
	})
	return m.best(free, func(s match.Seat) float64 {
		if m.Settings.Rounds > 0 {
			return float64(m.RoundOf(s, m.Seat) - m.RoundOf(s, target))
		}
		return float64(m.meeting(s, target))
	})
}

// yetToMeet guesses whether two others have still to settle their duel.
func (m *mind) yetToMeet(a, b match.Seat) bool {
	if m.Settings.Rounds > 0 {
		return m.RoundOf(a, b) > m.Stage
	}
	return m.meeting(a, b) > len(m.Own.Opponents)+patience
}

func (m *mind) atSmallTable() bool { return len(m.Players) <= smallTable }

// canSpareGarnets says whether the table looks honest enough to go without Insurance. With free duels, a player who
// could bring every bot to spend its garnets at once would then betray them all.
func (m *mind) canSpareGarnets() bool {
	return !m.guarded || !m.opening() && m.saying(cycle.Cooperate) != match.Nobody && m.saying(cycle.Insure) == match.Nobody
}

// saying returns those who have told the bot that they will make a choice.
func (m *mind) saying(choice cycle.Choice) match.Group {
	return m.those(func(_ match.Seat, c *contact) bool { return c.theirs.promise == choice })
}

// gamble is how often a guarded bot betrays by lot, so that nobody who plays safe can count on the lead.
func (m *mind) gamble() float64 {
	switch {
	case m.Settings.Rounds == 0 && !m.atSmallTable():
		return gambleAtLargeTable // from the start, or whoever duels everyone at once would escape it
	case m.saying(cycle.Insure).Len() < fewestBluffers:
		return 0 // it has heard too few to know that they are bluffers
	case m.Settings.Rounds > 0:
		return gambleInRounds
	}
	return gambleAtSmallTable
}
