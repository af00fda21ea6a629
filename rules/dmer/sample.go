package dmer

import (
	"math/rand/v2"
	"slices"

	"mainmatch/rules/match"
)

// Sample returns a playable world that fits the view: the viewer's view of it is this one, and all else is drawn.
//
// Each other player's throws are drawn afresh, turn by turn, so that their hand, drum, lies and fines follow from
// rolls that fit their claims, the verdicts, and what Leap, One and Spy gave away. Nobody else has yet bid, chosen
// or thrown in an open phase, or has a sealed order standing; their past bids cost nothing.
func (v *View) Sample(rng *rand.Rand) *State {
	players := v.GuessPlayers(Game.Garnets)
	s := newState(v.Settings, len(players))
	s.clerk = match.ClerkFrom(&v.Basics, players)
	s.race = *v.Race
	s.race.Racers = s.racers[:len(players)]
	copy(s.race.Racers, v.Racers)
	s.deciding = s.race.deciding(v.Phase)

	past := v.readPast()
	for seat := range match.Seat(len(players)) {
		own := &s.owns[seat]
		own.Garnets = players[seat].Garnets
		switch {
		case seat == v.Seat:
			*own = *v.Own
		case v.Turn > 0:
			s.relive(seat, past.of(seat), rng)
		}
		if seat != v.Seat && v.Phase == match.Over {
			own.Garnets = v.Racers[seat].FinalGarnets
		}
	}
	if past.spied && v.Phase == PhaseBluff {
		s.fitCoins(v.Seat, past.coins, rng)
	}
	return s
}

// clue is what a viewer knows of one turn of another player's.
type clue struct {
	claim Face
	// raced says that the player began the turn as a racer, and closed that the turn is over.
	raced, closed, claimed bool
	lied, honest           bool
	// roll is the true roll if revealed. coin and noCoin say whether it was the Coin's, where that is known.
	roll                   Face
	revealed, coin, noCoin bool
	// paidWith and sniped hold the rollers removed before and after the throw, and received says that Receiver worked.
	paidWith, sniped Rollers
	received         bool
	bought           int8
	garnets          int16
}

// past holds a row of clues for each seat, and what Spy was told this turn.
type past struct {
	turns int
	clues []clue
	spied bool
	coins []Face
}

func (p *past) of(seat match.Seat) []clue { return p.clues[int(seat)*p.turns:][:p.turns] }

func (v *View) readPast() past {
	p := past{turns: max(v.Turn, 1)}
	p.clues = make([]clue, p.turns*len(v.Racers))
	racing, turn := match.AllSeats(len(v.Racers)), 0
	now := func(seat match.Seat) *clue { return &p.of(seat)[min(max(turn, 1), p.turns)-1] }
	receiver, silenced := v.Holder(Receiver), false
	for _, e := range v.History {
		switch f := e.Fact.(type) {
		case match.Began:
			if f.Phase == PhaseRoll {
				turn++
				p.spied = false
				for seat := range racing.All() {
					now(seat).raced = true
					now(seat).closed = turn < v.Turn || v.Phase == match.Over
				}
			}
		case Finished:
			racing = racing.Without(f.Seat)
		case Claimed:
			now(f.Seat).claim = f.Value
			now(f.Seat).claimed = true
		case Judged:
			now(f.Seat).lied = f.Lied
			now(f.Seat).honest = !f.Lied
		case Moved:
			c := now(f.Seat)
			c.honest = c.honest || f.How == Walk && f.Steps < 0 && c.claim > 0 // a Leap or a reroll
			if holder := v.Holder(One); f.How == Push && f.Power == One && holder != match.NoSeat {
				c.roll = 1
				c.revealed = true
				now(holder).roll = 1
				now(holder).revealed = true
			}
			if f.How == Lift {
				c.garnets -= LiftFine
			}
		case LivesChanged:
			if f.Why == ForPurchase {
				now(f.Seat).bought++
			}
		case Removed:
			if f.Power == Teleport {
				now(f.Seat).paidWith[f.Roller]++
			} else {
				now(f.Seat).sniped[f.Roller]++
			}
		case Spied:
			p.spied = true
			p.coins = f.Coins
		case Unsilenced:
			silenced = false
		case match.Acted:
			switch move := f.Move.(type) {
			case UseSilence:
				silenced = move.Power == Receiver
			case UseTeleport:
				if receiver != match.NoSeat && !silenced && (turn < v.Turn || v.Phase != PhaseRoll) {
					now(receiver).received = true
				}
			case match.Give:
				now(f.Seat).garnets -= int16(move.Garnets)
				now(move.Target).garnets += int16(move.Garnets)
			}
		}
	}
	return p
}

// relive draws one player's secrets from the start of the race. A set that runs into a clue that it can't fit
// is drawn again, and in the end is mended, as an order that nobody saw may have changed the hand.
func (s *State) relive(seat match.Seat, clues []clue, rng *rand.Rand) {
	const patience = 12
	r, own := &s.racers[seat], &s.owns[seat]
	public := *r
	if r.Replacement {
		r.Owned = Rollers{}
	}
	for i := range clues {
		for roller := range RollerKinds {
			r.Owned[roller] += clues[i].paidWith[roller] + clues[i].sniped[roller]
		}
		r.Removed -= int8(clues[i].paidWith.Len() + clues[i].sniped.Len())
	}
	own.Stock = r.startingStock()
	start := 0
	tries := 0
	racerThen := *r
	ownThen := *own
	for i := 0; i < len(clues) && clues[i].raced; i++ {
		switch fits := s.reliveTurn(seat, &clues[i], tries == patience, rng); {
		case !fits:
			i = start - 1
			tries++
			*r = racerThen
			*own = ownThen
		case own.Fresh:
			start = i + 1
			tries = 0
			racerThen = *r
			ownThen = *own
		}
	}
	*r = public
	s.reset = match.Nobody
	own.Garnets += LiftFine * max(int(r.Lifts)-FinedLifts, 0)
	own.Turn.Used = r.Used
}

func (s *State) reliveTurn(seat match.Seat, c *clue, mend bool, rng *rand.Rand) (fits bool) {
	r, own := &s.racers[seat], &s.owns[seat]
	if c.claimed && own.Fresh && r.Powers.Has(Single) && rng.IntN(2) == 0 {
		if pick := r.Owned.Draw(match.Random(rng)); !own.LastSingle.Has(pick) {
			UseSingle{pick}.note(&s.race, seat, own)
		}
	}
	s.lose(seat, c.paidWith)
	if c.claimed && !s.throwToFit(seat, c, mend, rng) {
		return false
	}
	s.lose(seat, c.sniped)
	if c.received {
		for _, roller := range own.Discards.List() {
			own.Discards.moveOne(roller, &own.Hand)
		}
	}
	for range c.bought {
		own.Garnets = max(own.Garnets-LifeCost, 0)
	}
	own.Garnets += int(c.garnets)
	if !c.closed {
		return true
	}
	if c.claim == Bust && !c.lied {
		own.Garnets -= BustFine
	}
	rule := r.SetRule()
	own.Turn = (Turn{})
	own.Fresh = own.Hand.Len() <= rule.ResetAt
	if own.Fresh {
		if rule.fines(int(own.Lies)) {
			own.Garnets -= LiesFine
		}
		Reset{Seat: seat}.apply(s)
	}
	return true
}

func (s *State) lose(seat match.Seat, rollers Rollers) {
	if rollers == (Rollers{}) {
		return
	}
	for _, roller := range rollers.List() {
		Removed{Seat: seat, Roller: roller, Replaced: s.racers[seat].Owned.Len() == 1}.apply(s)
	}
}

// fitCoins throws again for the others until their Coins are those that Spy told of, as far as their hands allow.
func (s *State) fitCoins(spy match.Seat, told []Face, rng *rand.Rand) {
	coins := slices.Clone(told)
	for _, mine := range s.owns[spy].Turn.Coins.List() {
		if i := slices.Index(coins, mine); i >= 0 {
			coins = slices.Delete(coins, i, i+1)
		}
	}
	others := s.race.Racing().Without(spy).Seats()
	others = slices.DeleteFunc(others, func(seat match.Seat) bool { return !s.racers[seat].HasClaim })
	rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for _, coin := range coins {
		best, most := -1, 0
		for i, seat := range others {
			r, own := &s.racers[seat], &s.owns[seat]
			score := 0
			for points, holds := range [...]bool{true, own.Hand.Has(Coin) || own.Turn.Thrown.Has(Coin), r.Claim == coin} {
				if holds && r.Faces[Coin].Has(coin) {
					score += 1 + points
				}
			}
			if score > most {
				best = i
				most = score
			}
		}
		if best >= 0 {
			s.throwAgain(others[best], clue{roll: coin, revealed: true, coin: true}, rng)
			others = slices.Delete(others, best, best+1)
		}
	}
	for _, seat := range others {
		if s.owns[seat].Turn.Thrown.Has(Coin) {
			s.throwAgain(seat, clue{noCoin: true}, rng)
		}
	}
}
