package cycle

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// The duels can end at any moment, so a promise that is left undone is broken only if its maker is seen
// to have had a turn since it fell due. Otherwise it is never judged.

// never is when a promise falls due whose moment has not come.
const never = -1

// turns follows when each player was last seen to act. All its figures are indices of events.
type turns struct {
	// news is the last move of another's that a player was told, and seenBy their own last move that another was told.
	news   [match.MaxSeats]int
	seenBy [match.MaxSeats][match.MaxSeats]int
	// caughtUp is the news that a player had when they last moved. Moves sent together share it.
	caughtUp [match.MaxSeats]int
	// round is when the duels last opened. Everyone has a turn in each round.
	round int
}

func (t *turns) note(index int, e match.Event) {
	switch fact := e.Fact.(type) {
	case match.Began:
		if fact.Phase == PhaseDuels {
			t.round = index
		}
	case match.Acted:
		if fact.Seat == match.NoSeat {
			return
		}
		t.caughtUp[fact.Seat] = t.news[fact.Seat]
		for seat := range e.Audience.Without(fact.Seat).All() {
			t.news[seat] = index
			t.seenBy[fact.Seat][seat] = index
		}
	}
}

// sawTurn reports whether both of the pair know that a promise's maker has had a turn since the deal was struck.
// To accept it is such a turn.
func (t *turns) sawTurn(d *deal.Deal, p *deal.Promise) bool {
	return t.round > d.Answered || t.seenBy[p.By][p.To] >= d.Answered
}

// hadChance reports whether a promise's maker could have kept it, once the event with an index had made it due.
func (s *evidence) hadChance(d *deal.Deal, p *deal.Promise, due int) bool {
	if due == never {
		return false
	}
	return due == d.Answered && s.sawTurn(d, p) || s.round > due || s.caughtUp[p.By] >= due
}

// dueAt returns the index of the event from which a promise was there to be kept.
func (s *evidence) dueAt(d *deal.Deal, p *deal.Promise) int {
	_, service := d.With(p.By)
	if p.Kind != deal.PayLater {
		return d.Answered
	}
	done := 0
	switch service.Kind {
	case deal.Cooperate:
		done = s.playedAt[p.By][p.To]
	case deal.TellTarget:
		done = s.toldAt[p.To][p.By]
	case deal.Betray:
		done = s.boasts[boast{p.To, p.By, service.About}]
	case deal.Shun: // it is done only when the duels are, and no garnets move after that
	default:
		return d.Answered
	}
	if done == 0 {
		return never
	}
	return max(done, d.Answered)
}

// boast is one player's word to another that they have betrayed a third. It is all that a payer sees of that deed.
type boast struct{ by, to, about match.Seat }

// neglected judges a promise that has been left undone so far.
func (s *evidence) neglected(d *deal.Deal, p *deal.Promise) deal.Fate {
	due := s.dueAt(d, p)
	switch {
	case !s.over:
		return deal.Open
	case s.hadChance(d, p, due):
		return deal.Broken
	case due == never || s.insiders.Has(p.By):
		return deal.Void
	}
	return deal.Unknown
}

// duelOf returns the pair whose duel a promise is about, if it is about one.
func duelOf(p *deal.Promise) match.Group {
	switch p.Kind {
	case deal.Cooperate:
		return match.GroupOf(p.By, p.To)
	case deal.Betray, deal.Shun:
		return match.GroupOf(p.By, p.About)
	}
	return match.Nobody
}

// overtakes reports whether the duel makes a proposal lapse. One that its answerer does not know of can't.
func (f Played) overtakes(d *deal.Deal) bool {
	pair := match.GroupOf(f.Pair[:]...)
	return pair.Has(d.Promises[0].To) && (duelOf(&d.Promises[0]) == pair || duelOf(&d.Promises[1]) == pair)
}
