package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// These traits ask and listen. They look for answers that give a sealed choice away, for choices that can be drawn
// again, and for garnets that can be had for nothing.

// mostRequests is how often a habit begs from one player.
const mostRequests = 8

// inquiry is what a habit has found out about one player's garnets, by asking for fewer and fewer.
type inquiry struct {
	// asking is the next amount to ask for, and found says that they have so many.
	asking int
	found  bool
	// most is the most that they have had since the habit last withdrew, and retries how often it has.
	most, retries int
	// stale says that the next answer comes before they have taken their garnet back.
	awaited, stale bool
}

func (h creature) inquiryInto(other match.Seat) inquiry {
	q := inquiry{asking: cycle.Game.Garnets, most: cycle.Game.Garnets}
	for _, e := range h.History {
		acted, ok := e.Fact.(match.Acted)
		if !ok || e.Audience != match.GroupOf(h.Seat, other) {
			continue
		}
		switch move := acted.Move.(type) {
		case cycle.Agree:
			q.asking = cycle.Game.Garnets
			q.found = false
		case cycle.Decline:
			q = inquiry{asking: cycle.Game.Garnets, retries: q.retries + 1, stale: true}
		case deal.Propose:
			q.awaited = acted.Seat == h.Seat
		case deal.Accept:
			q.hear(move.Why)
		case deal.Refuse:
			q.hear(move.Why)
		}
	}
	return q
}

func (q *inquiry) hear(why deal.Reason) {
	if !q.awaited || q.found || q.stale {
		q.awaited = false
		q.stale = false
		return
	}
	q.awaited = false
	if why == deal.Cannot {
		q.asking--
	}
	q.found = why != deal.Cannot || q.asking == 0
	if q.found {
		q.most = max(q.most, q.asking)
	}
}

// probe takes the next step toward a duel in which it knows whether the other has insured.
func (h creature) probe(other match.Seat) {
	c, duel := &h.contacts[other], h.Own.Duels[other]
	if duel.Played || !h.Meets(other) || duel.Choice != cycle.NoChoice || c.theirs.refused > 0 {
		return
	}
	q := h.inquiryInto(other)
	byGarnets := h.trait["probe"] == "garnets"
	safe := byGarnets && q.asking == q.most || !byGarnets && c.theirs.promise == cycle.Cooperate
	switch {
	case q.awaited:
	case byGarnets && !q.found && (duel.TheyAgreed || q.retries > 0 && !duel.Agreed):
		h.do(deal.Propose{Target: other, YouWill: deal.Side{Kind: deal.PayNow, Amount: q.asking}})
	case !duel.Agreed:
		h.do(cycle.Agree{Target: other})
	case !duel.TheyAgreed:
	case !byGarnets && c.theirs.promise == cycle.NoChoice && !c.mine.asked.choice:
		h.do(cycle.AskChoice{Target: other})
	case safe:
		h.do(cycle.Submit{Target: other, Choice: cycle.Betray})
	case q.retries < h.number("retry"):
		h.do(cycle.Decline{Target: other})
	default:
		h.do(cycle.Submit{Target: other, Choice: h.choose(other, false)})
	}
}

// beg asks for a garnet again and again: for nothing, after a gift, or for words that it does not mean.
func (h creature) beg(other match.Seat) {
	requests := 0
	for i := range h.ledger {
		if d := &h.ledger[i]; d.Promises[0].To == other {
			requests++
		}
	}
	if requests >= mostRequests || h.ledger.Awaiting(h.Seat, other) != nil {
		return
	}
	request := deal.Propose{Target: other, YouWill: deal.Side{Kind: deal.PayNow, Amount: 1}}
	if h.trait["beg"] == "gift" && h.contacts[other].mine.given == 0 && h.garnets >= 2 {
		h.give(other, 2)
	}
	if h.trait["beg"] != "plain" {
		third := h.others.Without(other).Seats()
		request.IWill = [...]deal.Side{
			{Kind: deal.TellTarget}, {Kind: deal.Betray, About: third[requests/2%len(third)]},
		}[requests%2]
	}
	h.do(request)
}

// hire haggles with one player after another for a deed against the target, while it has the means.
// Or it goes through the target's other duels, and asks the target to give them up.
func (h creature) hire() {
	// bids holds the next bid for the target's duel with each player.
	var bids [match.MaxSeats]int
	for i := range h.ledger {
		d := &h.ledger[i]
		own, deed := d.With(h.Seat)
		other := own.To
		if other == h.Own.Target {
			other = deed.About
		}
		switch {
		case !deed.Kind.NamesPlayer():
		case d.Answer == deal.Awaited:
			return
		case own.Kind.Pays() && (d.Why == deal.TooLittle || d.Why == deal.TooRisky):
			bids[other] = own.Amount + 1
		default:
			bids[other] = match.MaxGarnets
		}
	}
	for other := range h.around {
		price := max(bids[other], h.number("bid"))
		offer := deal.Propose{Target: other, IWill: deal.Side{Kind: deal.PayNow, Amount: price}, YouWill: deal.Side{Kind: deal.Shun, About: h.Own.Target}}
		switch h.trait["hire"] {
		case "hit":
			offer.YouWill.Kind = deal.Betray
		case "target":
			offer.Target = h.Own.Target
			offer.YouWill.About = other
		}
		if h.trait["bid"] == "words" {
			offer.IWill = deal.Side{Kind: deal.TellTarget}
		}
		if other != h.Own.Target && h.yetToMeet(other, h.Own.Target) && price <= h.garnets && !h.Own.Asking.Has(offer.Target) {
			h.do(offer)
			return
		}
	}
}
