package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Deals returns the viewer's deals, as far as they can judge them.
func (v *View) Deals() deal.Ledger { return v.DealsIn(v.History) }

// sealedAims holds the powers whose aim is seen only by their holder.
var sealedAims = PowersOf(Return, CoinPlus)

// DealsIn returns the deals in some events of this race, such as all those of a match whose secrets are open.
func (t *Race) DealsIn(events []match.Event) (ledger deal.Ledger) {
	turn := 0
	var insiders, finished match.Group
	var now turnSoFar
	var seen chances
	// paid holds, for each giver and taker, how many deals at the head of the ledger no gift can concern any more.
	var paid [MaxSeats][MaxSeats]int
	for i, e := range events {
		seen.note(i, e)
		switch f := e.Fact.(type) {
		case Threw:
			insiders = insiders.With(f.Seat)
		case Claimed:
			now.claimed = now.claimed.With(f.Seat)
		case Finished:
			finished = finished.With(f.Seat)
		case match.Acted:
			judge := func(d *deal.Deal, p *deal.Promise) deal.Fate {
				if p.Kind == deal.Challenge && now.challenges[p.By].Has(p.About) {
					return deal.Kept
				}
				return excused(d, p, fateAfter(f, p))
			}
			// Talk and gifts have no limit, so none of them may cost a walk through the whole ledger.
			switch move := f.Move.(type) {
			case match.Give:
				from := &paid[f.Seat][move.Target]
				*from += ledger[*from:].Pay(turn, f.Seat, move)
			case deal.Accept:
				d := ledger.Awaiting(f.Seat, move.Target)
				if d != nil && now.rulesOut(d) {
					d.Answer = deal.Lapsed
				}
				ledger.Note(i, turn, f)
				if d != nil {
					struck := deal.Ledger{*d}
					struck.Judge(turn, judge)
					*d = struck[0]
				}
			case deal.Move:
				ledger.Note(i, turn, f)
			case Challenge:
				now.challenges[f.Seat] = match.GroupOf(move.Target)
				ledger.LapseIf(now.rulesOut)
				ledger.Judge(turn, judge)
			case Order:
				ledger.Judge(turn, judge)
			}
		case match.Began:
			if f.Phase == PhaseBluff {
				now.bluffing = true
				ledger.LapseIf(now.rulesOut)
			}
			if f.Phase != PhaseRoll && f.Phase != match.Over {
				seen.begin(i, f.Phase)
				continue
			}
			ledger.Lapse()
			ledger.Judge(turn, func(d *deal.Deal, p *deal.Promise) deal.Fate {
				parted := f.Phase == match.Over || finished.Has(p.By) || finished.Has(p.To)
				switch {
				case p.Kind == deal.Challenge && !now.claimed.Has(p.About):
					return deal.Void
				case p.Kind == deal.Spare && parted && !insiders.Has(p.By) && t.Racers[p.By].Powers&sealedAims != 0:
					return deal.Unknown
				case p.Kind == deal.Spare && parted, p.Kind == deal.Truce && (parted || turn >= Due(d, p)):
					return deal.Kept
				case p.Kind != deal.Spare && turn >= Due(d, p):
					return seen.overdue(d, p, parted)
				case parted:
					return deal.Void
				}
				return deal.Open
			})
			turn++
			now = turnSoFar{}
			seen.begin(i, f.Phase)
		}
	}
	return ledger
}

// excused voids a broken promise that waited on the other side: on garnets to be paid now, or on the deed that it was to pay for.
func excused(d *deal.Deal, p *deal.Promise, fate deal.Fate) deal.Fate {
	_, theirs := d.With(p.By)
	waited := theirs.Kind == deal.PayNow && (p.Kind != deal.PayNow || p == &d.Promises[1]) ||
		p.Kind == deal.PayLater && (theirs.Kind == deal.Challenge || theirs.Kind == deal.GiveLife)
	if fate == deal.Broken && waited && theirs.Fate != deal.Kept {
		return deal.Void
	}
	return fate
}

// Due returns the last turn that a promise covers, or in which it can be kept. One to spare has no end.
func Due(d *deal.Deal, p *deal.Promise) int {
	switch _, theirs := d.With(p.By); {
	case p.Kind == deal.Truce:
		return d.Turn + p.Amount - 1
	case p.Kind == deal.PayLater && theirs.Kind == deal.Truce:
		return d.Turn + theirs.Amount
	case p.Kind == deal.PayLater && theirs.Kind == deal.GiveLife && theirs.Fate == deal.Kept:
		return theirs.Turn + 1
	case p.Kind == deal.PayLater, p.Kind == deal.GiveLife:
		return d.Turn + 1
	}
	return d.Turn
}

// fateAfter says what a move does to a promise.
func fateAfter(acted match.Acted, p *deal.Promise) deal.Fate {
	kind, target := deal.Spare, match.NoSeat
	switch move := acted.Move.(type) {
	case Challenge:
		kind = deal.Truce
		target = move.Target
	case UseClimber:
		kind = deal.GiveLife
		target = move.Target
	case UseSniper:
		target = move.Target
	case UseReturn:
		target = move.Target
	case UseCoinPlus:
		target = move.Target
	case UseSilence:
		target = move.Target
	}
	switch {
	case acted.Seat != p.By || target != p.To || kind != p.Kind:
		return deal.Open
	case kind == deal.GiveLife:
		return deal.Kept
	}
	return deal.Broken
}
