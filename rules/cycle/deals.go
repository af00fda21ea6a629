package cycle

import (
	"cmp"
	"slices"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Deals returns the viewer's deals, as far as they can judge them.
func (v *View) Deals() deal.Ledger { return dealsIn(v.History, v.Seat, v.Notebook) }

// DealsIn returns the deals in some events, such as all those of a match whose secrets are open.
func DealsIn(events []match.Event) deal.Ledger { return dealsIn(events, match.NoSeat, nil) }

// evidence is what some events show of the duels.
type evidence struct {
	// insiders holds those whose private events are among them.
	insiders match.Group
	targets  [match.MaxSeats]match.Seat
	choices  [match.MaxSeats][match.MaxSeats]Choice
	// told is the target that a player last named to another, counted from 1.
	told   [match.MaxSeats][match.MaxSeats]match.Seat
	agreed [match.MaxSeats]match.Group
	// These are indices of events, or 0: a duel, a target first named, and an offer turned down and not taken up since.
	playedAt, toldAt, snubbedAt [match.MaxSeats][match.MaxSeats]int
	boasts                      map[boast]int
	over                        bool
	turns
}

func dealsIn(events []match.Event, viewer match.Seat, notebook func() Notebook) (ledger deal.Ledger) {
	if !slices.ContainsFunc(events, proposes) {
		return nil
	}
	seen := evidence{boasts: map[boast]int{}}
	// settled counts, for each giver and receiver, the deals that their gifts need not look at again.
	var settled [match.MaxSeats][match.MaxSeats]int
	for i, e := range events {
		seen.note(i, e)
		switch fact := e.Fact.(type) {
		case match.Acted:
			switch move := fact.Move.(type) {
			case match.Give:
				from := &settled[fact.Seat][move.Target]
				*from += ledger[*from:].Pay(0, fact.Seat, move)
				continue
			case deal.Accept:
				duel, d := Played{[2]match.Seat{fact.Seat, move.Target}}, ledger.Awaiting(fact.Seat, move.Target)
				if d != nil && seen.playedAt[fact.Seat][move.Target] > 0 && duel.overtakes(d) {
					d.Answer = deal.Lapsed
				}
			}
			ledger.Note(i, 0, fact)
		case Played:
			ledger.LapseIf(fact.overtakes)
			ledger.Judge(0, func(d *deal.Deal, p *deal.Promise) deal.Fate {
				if p.Kind == deal.PayNow && match.GroupOf(p.By, p.To) == match.GroupOf(fact.Pair[:]...) && seen.sawTurn(d, p) {
					return deal.Broken
				}
				return deal.Open
			})
		}
	}
	if seen.over {
		ledger.Lapse()
	}
	var verdicts []Verdict
	if viewer != match.NoSeat {
		verdicts = notebook().Verdicts
	}
	ledger.Judge(0, func(d *deal.Deal, p *deal.Promise) deal.Fate {
		fate := seen.fate(d, p, verdicts)
		if _, price := d.With(p.By); fate == deal.Broken && price.Kind == deal.PayNow && price.Paid < price.Amount {
			return deal.Void // the payment was due first
		}
		return fate
	})
	// A payment afterwards comes last, since it is owed only for a side that may have been done.
	ledger.Judge(0, func(d *deal.Deal, p *deal.Promise) deal.Fate {
		_, service := d.With(p.By)
		switch {
		case !p.Kind.Pays():
			return deal.Open
		case p.Kind == deal.PayLater && service.Fate == deal.Broken, p.Kind == deal.PayLater && service.Fate == deal.Void:
			return deal.Void
		}
		return seen.neglected(d, p)
	})
	return ledger
}

func proposes(e match.Event) bool {
	acted, _ := e.Fact.(match.Acted)
	_, ok := acted.Move.(deal.Propose)
	return ok
}

func (s *evidence) note(index int, e match.Event) {
	if !s.over {
		s.turns.note(index, e)
	}
	switch fact := e.Fact.(type) {
	case Targeted:
		s.insiders = s.insiders.With(fact.Seat)
		s.targets[fact.Seat] = fact.Target
	case Played:
		a, b := fact.Pair[0], fact.Pair[1]
		s.playedAt[a][b] = index
		s.playedAt[b][a] = index
	case Revealed:
		s.over = true
		for i, seat := range fact.Ring {
			s.targets[seat] = fact.Ring[(i+1)%len(fact.Ring)]
		}
	case match.Acted:
		switch move := fact.Move.(type) {
		case Submit:
			s.choices[fact.Seat][move.Target] = move.Choice
		case TellTarget:
			s.told[fact.Seat][move.Target] = move.About + 1
			s.toldAt[fact.Seat][move.Target] = cmp.Or(s.toldAt[fact.Seat][move.Target], index)
		case TellChoice:
			if said := (boast{fact.Seat, move.Target, move.About}); move.Choice == Betray && s.boasts[said] == 0 {
				s.boasts[said] = index
			}
		case Agree:
			s.agreed[fact.Seat] = s.agreed[fact.Seat].With(move.Target)
			s.snubbedAt[fact.Seat][move.Target] = 0
		case Decline:
			if s.agreed[move.Target].Has(fact.Seat) {
				s.snubbedAt[fact.Seat][move.Target] = index
			}
			s.agreed[fact.Seat], s.agreed[move.Target] = s.agreed[fact.Seat].Without(move.Target), s.agreed[move.Target].Without(fact.Seat)
		}
	}
}

func (s *evidence) ifOver(fate deal.Fate) deal.Fate {
	if s.over {
		return fate
	}
	return deal.Open
}

func keptIf(kept bool) deal.Fate {
	if kept {
		return deal.Kept
	}
	return deal.Broken
}

// fate judges any promise but a payment. verdicts are those of whom it was made to, if it is not an insider's.
func (s *evidence) fate(d *deal.Deal, p *deal.Promise, verdicts []Verdict) deal.Fate {
	inside := s.insiders.Has(p.By)
	choices := &s.choices[p.By]
	playedAt := &s.playedAt[p.By]
	switch told := s.told[p.By][p.To] - 1; {
	case p.Kind.Pays():
		return deal.Open
	case p.Kind == deal.TellTarget && told == match.NoSeat:
		return s.neglected(d, p)
	case p.Kind == deal.TellTarget && (inside || s.over) && told != s.targets[p.By] && s.toldAt[p.By][p.To] < d.Answered:
		return s.neglected(d, p) // the lie came before the deal, and could still be put right
	case p.Kind == deal.TellTarget && (inside || s.over):
		return keptIf(told == s.targets[p.By])
	case p.Kind == deal.Cooperate && playedAt[p.To] == 0 && s.snubbedAt[p.By][p.To] > d.Answered:
		return s.ifOver(deal.Broken)
	case p.Kind == deal.Cooperate && playedAt[p.To] == 0:
		return s.ifOver(deal.Void)
	case p.Kind == deal.Cooperate && inside:
		return keptIf(choices[p.To] != Betray)
	case p.Kind == deal.Cooperate && verdicts != nil && slices.Contains([]Verdict{Cooperated, Betrayed}, verdicts[p.By]):
		return keptIf(verdicts[p.By] == Cooperated)
	case !inside:
		return deal.Unknown
	case playedAt[p.About] > 0 && p.Kind == deal.Betray && choices[p.About] == Betray:
		return deal.Kept
	case playedAt[p.About] > d.Answered:
		return deal.Broken
	case playedAt[p.About] > 0:
		return deal.Void // that duel came before the deal
	case p.Kind == deal.Shun:
		return s.ifOver(deal.Kept)
	}
	return s.ifOver(deal.Void)
}
