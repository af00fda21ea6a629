package deal

import "mainmatch/rules/match"

// Answer is what became of a proposal.
type Answer int8

// The answers. A proposal lapses with its turn, when another replaces it, or once a side of it can no longer be done.
const (
	Awaited Answer = iota
	Accepted
	Refused
	Lapsed
)

// Fate is what a viewer can tell of one side of a deal that was struck.
type Fate int8

// The fates. An Unknown side may have been kept or broken out of the viewer's sight.
// A Void one is owed no more, since the other side was broken first or its maker had no chance to keep it.
const (
	Open Fate = iota
	Kept
	Broken
	Unknown
	Void
)

// Promise is one side of a deal, with who owes it to whom.
type Promise struct {
	Side
	By, To match.Seat
	Fate   Fate
	// Turn is the one in which it was kept or broken. It means nothing in a game without turns.
	Turn int
	// Paid counts the garnets given toward a payment.
	Paid int
}

// Deal is a proposal and what came of it.
type Deal struct {
	// Promises holds the proposer's, and then the other's.
	Promises [2]Promise
	Answer   Answer
	Why      Reason
	// Turn is that of the proposal, in a game that has turns. Proposed and Answered are the indices of those events.
	Turn, Proposed, Answered int
}

func (p Propose) promises(proposer match.Seat) [2]Promise {
	return [2]Promise{{Side: p.IWill, By: proposer, To: p.Target}, {Side: p.YouWill, By: p.Target, To: proposer}}
}

func (d *Deal) pair() match.Group { return match.GroupOf(d.Promises[0].By, d.Promises[0].To) }

// With returns a player's own promise in a deal of theirs, and the one made to them.
func (d *Deal) With(seat match.Seat) (own, theirs *Promise) {
	if d.Promises[0].By == seat {
		return &d.Promises[0], &d.Promises[1]
	}
	return &d.Promises[1], &d.Promises[0]
}

// Ledger lists proposals, the oldest first. A game builds one from events, and judges the sides that are its own.
type Ledger []Deal

// Note takes in the move of the event with an index. It follows proposals, answers and payments.
func (l *Ledger) Note(index, turn int, acted match.Acted) {
	switch move := acted.Move.(type) {
	case Propose:
		l.answer(index, acted.Seat, move.Target, Lapsed, NoReason)
		*l = append(*l, Deal{Turn: turn, Proposed: index, Promises: move.promises(acted.Seat)})
	case Accept:
		l.answer(index, acted.Seat, move.Target, Accepted, move.Why)
	case Refuse:
		l.answer(index, acted.Seat, move.Target, Refused, move.Why)
	case match.Give:
		l.Pay(turn, acted.Seat, move)
	}
}

// Pay puts a gift toward what its giver owes, the oldest debt first. It returns how many deals at the head
// of the ledger no later gift between the same two can concern.
func (l Ledger) Pay(turn int, giver match.Seat, gift match.Give) (settled int) {
	for i := range l {
		if l[i].pair() != match.GroupOf(giver, gift.Target) {
			continue
		}
		if l[i].Answer == Awaited {
			return i // it is the pair's last
		}
		p, _ := l[i].With(giver)
		if l[i].Answer != Accepted || p.Fate != Open || !p.Kind.Pays() {
			continue
		}
		paid := min(gift.Garnets, p.Amount-p.Paid)
		p.Paid += paid
		gift.Garnets -= paid
		if p.Paid < p.Amount {
			return i
		}
		p.Fate = Kept
		p.Turn = turn
	}
	return len(l)
}

// Awaiting returns the proposal that is open between two players, or nil.
func (l Ledger) Awaiting(a, b match.Seat) *Deal {
	for i := len(l) - 1; i >= 0; i-- {
		if l[i].pair() != match.GroupOf(a, b) {
			continue
		}
		if l[i].Answer == Awaited {
			return &l[i]
		}
		break // only a pair's last proposal can be open
	}
	return nil
}

func (l Ledger) answer(index int, a, b match.Seat, answer Answer, why Reason) {
	if d := l.Awaiting(a, b); d != nil {
		d.Answer = answer
		d.Why = why
		d.Answered = index
	}
}

// Lapse ends every proposal that is still open.
func (l Ledger) Lapse() { l.LapseIf(func(*Deal) bool { return true }) }

// LapseIf ends the open proposals that can no longer be done.
func (l Ledger) LapseIf(undoable func(d *Deal) bool) {
	for i := range l {
		if l[i].Answer == Awaited && undoable(&l[i]) {
			l[i].Answer = Lapsed
		}
	}
}

// Judge asks for the fate of each promise that is still open in a deal that was struck.
func (l Ledger) Judge(turn int, fate func(d *Deal, p *Promise) Fate) {
	for i := range l {
		for j := range l[i].Promises {
			if p := &l[i].Promises[j]; l[i].Answer == Accepted && p.Fate == Open && p.Kind != Nothing {
				p.Fate = fate(&l[i], p)
				if p.Fate == Broken && l[i].Promises[1-j].Fate == Broken && l[i].Promises[1-j].Turn < turn {
					p.Fate = Void
				}
				if p.Fate != Open {
					p.Turn = turn
				}
			}
		}
	}
}

// Between lists the promises of one player to another in deals that were struck. NoSeat stands for anyone.
func (l Ledger) Between(by, to match.Seat) (promises []Promise) {
	for i := range l {
		for _, p := range &l[i].Promises {
			if l[i].Answer == Accepted && p.Kind != Nothing && (by == match.NoSeat || p.By == by) && (to == match.NoSeat || p.To == to) {
				promises = append(promises, p)
			}
		}
	}
	return promises
}
