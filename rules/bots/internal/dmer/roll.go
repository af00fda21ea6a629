package dmer

import (
	"math"
	"math/rand/v2"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// In the roll phase a bot weighs each throw by the best that it could claim after each result: the truth,
// or the best lie with its risk of a penalty and its price in fines.

// roll plans the next step of a roll phase.
func (p player) roll(rng *rand.Rand) []match.Move {
	if p.searches() && p.v.Own.Turn.Thrown.Len() == 1 {
		return []match.Move{p.tryOut(p.claims(), nil, rng), match.Pass{}}
	}
	if p.v.Own.Turn.Threw() {
		return []match.Move{dmer.Claim{Value: p.claim(rng)}, match.Pass{}}
	}
	if order := p.prepare(rng); order != nil {
		return []match.Move{order}
	}
	if p.searches() {
		return []match.Move{p.tryOut(p.throws(), nil, rng)}
	}
	return []match.Move{p.throw(rng)}
}

func (p player) garnetWorth() float64 { return p.garnet + p.menu(p.v.Seat).garnet }

// liePrice is what a lie costs in fines, now or later, if the throw leaves so many rollers in hand.
// The set's one lie is worth keeping at first, and must be spent by the end.
func (p player) liePrice(inHand int) float64 {
	rule, lies := p.v.Me().SetRule(), int(p.v.Own.Lies)
	fine, later := dmer.LiesFine*p.garnetWorth(), max(inHand-rule.ResetAt, 0)
	switch {
	case !rule.Judged || lies > rule.MostLies:
		return p.scruple
	case lies == rule.MostLies:
		return p.scruple + fine*(1-p.FineFades*float64(later))
	case lies < rule.LeastLies:
		return fine * owedLie[min(later, len(owedLie)-1)]
	}
	return p.scruple + fine*p.FineFades*float64(later)
}

// costOfTruth and costOfLie return the chance of losing after a claim, with what it costs in garnets.
func (p player) costOfTruth(o *offer) float64 {
	if o.claim == dmer.Bust {
		return o.loss + dmer.BustFine*p.garnetWorth()
	}
	return o.loss
}

func (p player) costOfLie(o *offer, price float64) float64 {
	risk := o.risk
	if p.cool || short(p.table) { // where one jump ends the race, anyone takes care
		risk = max(risk, p.measuredRisk(o))
	}
	risk *= 1 - p.sheltered
	return price + (1-risk)*p.costOfTruth(o) + risk*p.menu(p.v.Seat).penalty
}

// measuredRisk is the chance of a challenge as measured. Where much is at stake, it is more than a menu says.
func (p player) measuredRisk(o *offer) float64 {
	harm := max(p.menu(p.v.Seat).penalty-o.loss, 0)
	even := p.Policing.Keen + (p.Policing.Idle-p.Policing.Keen)*p.Policing.Stakes/(p.Policing.Stakes+harm) + p.Policing.Lax*(1-p.vigilance)
	risk := p.Policing.Floor + 0.9/(1+portableExp(p.Policing.Steepness*(min(even, blatant-0.1)-o.doubt)))
	return risk * min(2.5*p.vigilance, 1)
}

// claim picks what to say of the throw just made.
func (p player) claim(rng *rand.Rand) dmer.Face {
	own := p.v.Own
	best := own.Turn.Roll
	if own.Turn.Thrown.Len() > 1 {
		return best
	}
	least, price := p.costOfTruth(p.offer(p.v.Seat, best))+p.misjudge(rng), p.liePrice(own.Hand.Len())
	offers := p.menu(p.v.Seat).offers
	for i := range offers {
		o := &offers[i]
		if cost := p.costOfLie(o, price); cost < least && o.claim != own.Turn.Roll {
			cost += p.misjudge(rng)
			if cost < least {
				best = o.claim
				least = cost
			}
		}
	}
	return best
}

// idea is a move and what it is thought to cost.
type idea struct {
	move match.Move
	cost float64
}

// throw picks a throw, or a jump in place of one.
func (p player) throw(rng *rand.Rand) match.Move {
	if p.whim > 0 && rng.Float64() < p.whim {
		return p.v.Own.Hand.Draw(match.Random(rng)).Throw()
	}
	best := idea{cost: math.MaxFloat64}
	for _, i := range p.throws() {
		i.cost += p.misjudge(rng)
		if i.cost < best.cost {
			best = i
		}
	}
	return best.move
}

func (p player) throws() []idea {
	var ideas []idea
	for _, t := range p.v.Throws() {
		ideas = append(ideas, idea{move: t, cost: p.costOfThrow(t)})
	}
	return append(ideas, p.jumps()...)
}

func (p player) costOfThrow(t dmer.Throw) float64 {
	seat, hand := p.v.Seat, p.v.Own.Hand
	cost := 0.0
	if t.Spare {
		cost += p.SpareKept
	} else {
		for _, roller := range t.Rollers {
			hand[roller]--
		}
	}
	if t.Call != nil {
		cost -= p.CallWorth
	}
	left := p.drifted(seat)
	left.surplus = p.runners[seat].surplus(hand)
	cost += p.lossAt(seat, left) - p.lossWith(seat, p.usual[seat])

	first := p.spread(t, t.Rollers[0])
	if len(t.Rollers) > 1 {
		return cost + p.costOfPair(first, p.spread(t, t.Rollers[1]))
	}
	lie, price := math.MaxFloat64, p.liePrice(hand.Len())
	offers := p.menu(seat).offers
	for i := range offers {
		lie = min(lie, p.costOfLie(&offers[i], price))
	}
	for i := range first.faces.Len() {
		cost += first.chances[i] * min(lie, p.costOfTruth(p.offer(seat, first.faces.At(i))))
	}
	return cost
}

func (p player) costOfPair(first, second spread) (cost float64) {
	for i := range first.faces.Len() {
		for k := range second.faces.Len() {
			threw := dmer.Threw{First: dmer.Shown{Face: first.faces.At(i)}, Second: dmer.Shown{Face: second.faces.At(k)}, Doubled: true}
			cost += first.chances[i] * second.chances[k] * p.costOfTruth(p.offer(p.v.Seat, threw.Roll()))
		}
	}
	return cost
}

// spread is how one roller of a throw may fall.
type spread struct {
	faces   dmer.Faces
	chances [6]float64
}

func (p player) spread(t dmer.Throw, roller dmer.Roller) spread {
	s := spread{faces: p.v.Own.Pool(p.v.Me(), roller)}
	if roller == dmer.Spinner && t.Pick != nil {
		s.faces = dmer.FacesOf(*t.Pick)
	}
	n := s.faces.Len()
	for i := range n {
		ways := n
		if roller == dmer.Dice && t.Take == dmer.High {
			ways = 2*i + 1
		} else if roller == dmer.Dice && t.Take == dmer.Low {
			ways = 2*(n-i) - 1
		}
		s.chances[i] = float64(ways) / float64(n*n)
	}
	return s
}
