package dmer

import (
	"math/rand/v2"

	"mainmatch/rules/match"
)

// How a sampled player behaves, where the view does not say.
const (
	// sampledLie weighs a roll that makes the claim a lie against one that makes it true.
	sampledLie = 0.07
	// sampledSpare and sampledPair weigh a spare and a Double against a plain throw.
	sampledSpare = 0.2
	sampledPair  = 0.3
)

// Suppose draws a new throw behind a racer's published claim, so that the claim is a lie or the truth.
// It lets a search bring its own suspicions to a sampled world. A claim that can only be one of the two stays so.
func (s *State) Suppose(seat match.Seat, lying bool, rng *rand.Rand) {
	if s.clerk.Phase() == PhaseBluff && s.racers[seat].HasClaim && s.owns[seat].Turn.Lying() != lying {
		s.throwAgain(seat, clue{lied: lying, honest: !lying}, rng)
	}
}

// throwAgain takes back this turn's throw, and makes one that fits a clue.
func (s *State) throwAgain(seat match.Seat, c clue, rng *rand.Rand) {
	r, own := &s.racers[seat], &s.owns[seat]
	for roller, copies := range own.Turn.Thrown {
		for range copies {
			own.Discards.moveOne(Roller(roller), &own.Hand)
		}
	}
	if own.Turn.Thrown.Has(Lotto) && !own.Drum.Has(own.Turn.LastBall) {
		own.Drum = own.Drum.with(own.Turn.LastBall)
	}
	if own.Turn.Lying() {
		own.Lies--
	}
	own.Turn = Turn{Used: r.Used}
	c.claim = r.Claim
	s.throwToFit(seat, &c, true, rng)
}

// throwToFit makes a throw and a claim that fit a clue, and reports whether there was one.
// With mend it makes one anyway, after changing the stock as little as it can.
func (s *State) throwToFit(seat match.Seat, c *clue, mend bool, rng *rand.Rand) bool {
	r, own := &s.racers[seat], &s.owns[seat]
	threw, ok := fitting(r, &own.Stock, c, rng)
	if !ok && !mend {
		return false
	}
	if !ok {
		whole := Stock{Hand: own.Hand, Drum: r.Faces[Lotto]}
		for roller := range RollerKinds {
			whole.Hand[roller] = max(own.Hand[roller]+own.Discards[roller], r.Owned[roller])
		}
		threw, ok = fitting(r, &whole, c, rng)
		if !ok {
			threw, ok = fitting(r, &whole, &clue{claim: c.claim}, rng)
			if !ok {
				threw = Threw{First: Shown{Dice, c.claim}}
			}
		}
		own.mend(r, threw.First, Rollers{})
		if threw.Doubled {
			var needed Rollers
			needed[threw.First.Roller]++
			own.mend(r, threw.Second, needed)
		}
	}
	threw.Seat = seat
	threw.apply(s)
	own.Turn.Claim = c.claim
	own.Turn.Number = c.claim
	own.Turn.Claimed = true
	if own.Turn.Lying() {
		own.Lies++
	}
	return true
}

// mend swaps a roller into the hand, and a ball into the drum, for others that are not needed.
func (s *Stock) mend(r *Racer, shown Shown, needed Rollers) {
	if s.Hand[shown.Roller] <= needed[shown.Roller] {
		for other := range RollerKinds {
			if s.Hand[other] > needed[other] {
				s.Hand.moveOne(other, &s.Discards)
				break
			}
		}
		s.Discards[shown.Roller] = max(s.Discards[shown.Roller]-1, 0)
		s.Hand[shown.Roller]++
	}
	if pool := s.Pool(r, Lotto); shown.Roller == Lotto && !pool.Has(shown.Face) {
		s.Drum = pool.Without(pool.At(0)).with(shown.Face)
	}
}

// lottery picks one of the throws that it is offered, by their weights.
type lottery struct {
	rng    *rand.Rand
	total  float64
	picked Threw
}

func (l *lottery) offer(threw Threw, weight float64) {
	l.total += weight
	if weight > 0 && (l.total == weight || l.rng.Float64()*l.total < weight) {
		l.picked = threw
	}
}

// fitting draws a throw from a stock by how well it fits a clue, and reports whether any does.
func fitting(r *Racer, stock *Stock, c *clue, rng *rand.Rand) (Threw, bool) {
	l := lottery{rng: rng}
	lie := sampledLie
	if c.honest || c.claim > 8 && !r.claims(&unthrown).has(c.claim) {
		lie = 0
	}
	for roller := range RollerKinds {
		held, spares := float64(stock.Hand[roller]), sampledSpare*float64(stock.Spares[roller])
		if held+spares == 0 || c.coin && roller != Coin || c.noCoin && roller == Coin {
			continue
		}
		pool := stock.Pool(r, roller)
		for _, face := range pool.faces[:pool.count] {
			weight := c.weight(face, lie) / float64(pool.count)
			l.offer(Threw{First: Shown{roller, face}}, weight*held)
			l.offer(Threw{First: Shown{roller, face}, Spare: true}, weight*spares)
		}
	}
	if r.Powers.Has(Double) && !c.lied && !c.coin {
		l.offerPairs(r, stock, c)
	}
	return l.picked, l.total > 0
}

func (c *clue) weight(roll Face, lie float64) float64 {
	switch {
	case c.revealed && roll != c.roll:
		return 0
	case roll != c.claim:
		return lie
	case c.lied:
		return 0
	}
	return 1
}

func (l *lottery) offerPairs(r *Racer, stock *Stock, c *clue) {
	for a := range RollerKinds {
		for b := a; b < RollerKinds; b++ {
			if !stock.Hand.Has(a) || !stock.Hand.Has(b) || a == b && stock.Hand[a] < 2 || c.noCoin && a == Coin {
				continue
			}
			one, other := stock.Pool(r, a), stock.Pool(r, b)
			for _, x := range one.faces[:one.count] {
				for _, y := range other.faces[:other.count] {
					if threw := (Threw{First: Shown{a, x}, Second: Shown{b, y}, Doubled: true}); a != Lotto || x != y {
						l.offer(threw, sampledPair*c.weight(threw.Roll(), 0)/float64(one.count*other.count))
					}
				}
			}
		}
	}
}
