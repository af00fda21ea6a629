package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// The habits here ask, wait for the answer, and act on it.

const (
	// bait is the gift that comes before begging, and mostTries how often one rival is asked in a turn.
	bait      = 4
	mostTries = 6
)

// asked returns the creature's proposals to a rival in this turn, the oldest first.
func (c creature) asked(memory *circle, rival match.Seat) (deals []deal.Deal) {
	for _, d := range memory.deals {
		if p := d.Promises[0]; d.Turn == c.Turn && p.By == c.Seat && p.To == rival {
			deals = append(deals, d)
		}
	}
	return deals
}

// ask returns the next gift or question, or nil. waits says that an answer is still to come.
func (c creature) ask(memory *circle) (move match.Move, waits bool) {
	if c.has["asks"] == "nothing" {
		return nil, false
	}
	for _, rival := range c.rivals() {
		before := c.asked(memory, rival)
		last := deal.Accepted
		if len(before) > 0 {
			last = before[len(before)-1].Answer
		}
		if last == deal.Awaited {
			waits = true
			continue
		}
		if move := c.question(memory, rival, len(before), last); move != nil && len(before) < mostTries && c.Check(move) == nil {
			return move, false
		}
	}
	return nil, waits
}

// question returns what to put to a rival who has been asked so often in this turn, or nil.
func (c creature) question(memory *circle, rival match.Seat, tries int, last deal.Answer) match.Move {
	garnet, truce := deal.Side{Kind: deal.PayNow, Amount: 1}, deal.Side{Kind: deal.Truce, Amount: 1}
	switch asks := c.has["asks"]; {
	case asks == "probe" && c.Phase == dmer.PhaseBluff && tries == 0:
		return deal.Propose{Target: rival, IWill: truce, YouWill: truce}
	case asks == "retry" && (tries == 0 || last == deal.Refused) && memory.covered(c.Turn, rival, c.Seat, deal.Truce) == 0:
		return deal.Propose{Target: rival, YouWill: truce}
	case asks != "beg" && asks != "borrow", last != deal.Accepted:
		return nil
	case !c.gaveTo(rival) && c.Own.Garnets >= bait:
		return match.Give{Target: rival, Garnets: bait}
	case asks == "borrow":
		return deal.Propose{Target: rival, IWill: deal.Side{Kind: deal.PayLater, Amount: 3}, YouWill: garnet}
	}
	return deal.Propose{Target: rival, YouWill: garnet}
}

func (c creature) gaveTo(rival match.Seat) bool {
	for _, e := range c.History {
		if f, ok := e.Fact.(match.Acted); ok && f.Seat == c.Seat && f.Move == (match.Give{Target: rival, Garnets: bait}) {
			return true
		}
	}
	return false
}

// balked reports whether a probe has been turned down, which the creature takes for a sign of a lie.
func (c creature) balked(memory *circle, rival match.Seat) bool {
	deals := c.asked(memory, rival)
	return c.has["asks"] == "probe" && len(deals) > 0 && deals[len(deals)-1].Answer == deal.Refused
}
