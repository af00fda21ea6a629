package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// turnSoFar is what everyone knows of a turn, as far as it bears on what can still be promised.
type turnSoFar struct {
	bluffing bool
	claimed  match.Group
	// challenges holds whom each racer has challenged.
	challenges [MaxSeats]match.Group
}

// rulesOut reports whether a side of a deal can no longer be done.
func (t *turnSoFar) rulesOut(d *deal.Deal) bool {
	for i := range d.Promises {
		p := &d.Promises[i]
		made := t.challenges[p.By]
		switch {
		case p.Kind == deal.Truce && made.Has(p.To),
			p.Kind == deal.Challenge && made != match.Nobody && !made.Has(p.About),
			p.Kind == deal.Challenge && t.bluffing && !t.claimed.Has(p.About):
			return true
		}
	}
	return false
}

// lapseOffers ends the proposals that the bluff phase has overtaken.
func (s *State) lapseOffers() {
	if len(s.offers) == 0 {
		return
	}
	now := turnSoFar{bluffing: true}
	for seat := range match.Seat(s.seats()) {
		if s.racers[seat].HasClaim {
			now.claimed = now.claimed.With(seat)
		}
		if target := s.racers[seat].Challenging; target != match.NoSeat {
			now.challenges[seat] = match.GroupOf(target)
		}
	}
	s.offers = s.offers.Lapsing(now.rulesOut)
	for seat := range match.Seat(s.seats()) {
		s.owns[seat].Asking &^= s.offers.Lapsed(seat)
	}
}

// chances follows, by the indices of events, when racers could have kept their word. It holds only what both of a pair see.
type chances struct {
	// phase is when the last one began, and seenBy a racer's last move that another was told.
	phase  int
	seenBy [MaxSeats][MaxSeats]int
	// gained is each racer's change in lives, and silenced holds those whose Climber is switched off.
	gained   [MaxSeats]int8
	silenced match.Group
	// stranded and full hold those who could not give a life, and could not take one, at some time in this turn.
	stranded, full match.Group
}

func (c *chances) note(index int, e match.Event) {
	switch f := e.Fact.(type) {
	case LivesChanged:
		c.gained[f.Seat] += f.Change
		c.noteLives(f.Seat)
	case Unsilenced:
		c.silenced = c.silenced.Without(f.Seat)
	case match.Acted:
		if silence, ok := f.Move.(UseSilence); ok && silence.Power == Climber {
			c.silenced = c.silenced.With(silence.Target)
			c.noteLives(silence.Target)
		}
		if f.Seat != match.NoSeat {
			for seat := range (e.Audience & match.AllSeats(MaxSeats)).Without(f.Seat).All() {
				c.seenBy[f.Seat][seat] = index
			}
		}
	}
}

// hadTurn reports whether a promise's maker has been seen to have a turn since the deal was struck. To accept it is one.
func (c *chances) hadTurn(d *deal.Deal, p *deal.Promise) bool {
	return c.phase > d.Answered || c.seenBy[p.By][p.To] >= d.Answered
}

func (c *chances) noteLives(seat match.Seat) {
	lives := startingLives + c.gained[seat]
	if lives == 0 || c.silenced.Has(seat) {
		c.stranded = c.stranded.With(seat)
	}
	if lives == MaxLives {
		c.full = c.full.With(seat)
	}
}

// begin notes a phase that began, after the one before has been judged.
func (c *chances) begin(index int, phase match.Phase) {
	c.phase = index
	if phase == PhaseRoll {
		c.stranded = match.Nobody
		c.full = match.Nobody
		for seat := range match.Seat(MaxSeats) {
			c.noteLives(seat)
		}
	}
}

// overdue judges a promise to do something, which is still undone as its last turn ends.
func (c *chances) overdue(d *deal.Deal, p *deal.Promise, parted bool) deal.Fate {
	_, theirs := d.With(p.By)
	switch {
	case p.Kind == deal.GiveLife && (c.stranded.Has(p.By) || c.full.Has(p.To)):
		return deal.Void
	case c.hadTurn(d, p):
		return excused(d, p, deal.Broken)
	case p.Kind == deal.PayNow && !parted && (theirs.Kind != deal.Challenge || theirs.Fate == deal.Kept):
		return deal.Open // it gets one more turn
	}
	return deal.Void
}
