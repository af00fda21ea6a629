package dmer

import (
	"math/rand/v2"
	"slices"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// In the bluff phase a bot pictures the board after every claim has been walked, and asks of each claim what a
// challenge would change: the liar's penalty if it is a lie, and its own if not. A penalty that would help the liar
// is withheld, a second challenge of one claim adds nothing, and a racer who would rather stay put or jump than walk
// may challenge the truth on purpose.

// blatant is the doubt at which a claim draws everyone's eye, and likely that at which even a cool head believes it.
const (
	blatant = 0.9
	likely  = 0.75
)

// mostRelished is the most of a liar's loss that anyone enjoys.
const mostRelished = 0.15

// scene is the table in a bluff phase, as it will be if every claim stands.
type scene struct {
	walked [dmer.MaxSeats]tickets
	doubts [dmer.MaxSeats]float64
	pool   tickets
	// harm holds what a penalty would add to each racer's chance of losing.
	harm                 [dmer.MaxSeats]float64
	claimants, contested match.Group
	// The table talk sets these: what it adds to the gain of each challenge, and the claims that it points at.
	bias    [dmer.MaxSeats]float64
	watched match.Group
}

// picture sets the scene for a table, which may be an imagined one later in the turn that was read.
func (r *reading) picture(t *dmer.Race, s *scene) {
	*s = scene{}
	for seat := range r.racing.All() {
		racer := &t.Racers[seat]
		s.walked[seat] = r.usual[seat]
		if racer.HasClaim {
			o := r.offer(seat, racer.Claim)
			s.walked[seat] = o.tickets
			s.doubts[seat] = o.doubt
			s.claimants = s.claimants.With(seat)
		}
		if racer.Challenging != match.NoSeat {
			s.contested = s.contested.With(racer.Challenging)
		}
		s.pool = s.pool.swap(tickets{}, s.walked[seat])
	}
	for seat := range r.racing.All() {
		s.harm[seat] = r.lossIf(s, seat, seat, r.menu(seat).penalised) - r.loss(seat, &s.walked[seat], &s.pool, r.racing)
	}
}

// lossIf returns a racer's chance of losing if they or another end up with other tickets than the scene has.
func (r *reading) lossIf(s *scene, seat, changed match.Seat, to tickets) float64 {
	pool := s.pool.swap(s.walked[changed], to)
	if seat == changed {
		return r.loss(seat, &to, &pool, r.racing)
	}
	return r.loss(seat, &s.walked[seat], &pool, r.racing)
}

// scene is the bot's own picture of the table.
func (p player) scene() *scene {
	s := &scene{}
	p.picture(p.v.Race, s)
	p.reconsider(s)
	if p.sharp {
		p.readTrails(s)
	}
	return s
}

// bluff plans a bluff phase.
func (p player) bluff(s *scene, rng *rand.Rand) (plan []match.Move) {
	// An order may draw, or change what a challenge risks, so the bot looks again after each.
	if !p.v.Passed {
		if order := p.order(s); order != nil {
			return []match.Move{order}
		}
	}
	doomed := exposed(p.v)
	if target := p.target(s, rng); target != match.NoSeat {
		plan = append(plan, dmer.Challenge{Target: target})
		doomed = doomed || s.doubts[target] < blatant
	}
	if doomed && p.covers(s) {
		plan = append(plan, dmer.BuyLife{})
	}
	return append(plan, match.Pass{})
}

// reconsider adds the bot's own insight to the doubts that anyone would have.
func (p player) reconsider(s *scene) {
	p.spy(s)
	if !p.cool {
		return
	}
	// Careful liars avoid what looks suspect, so short of near proof, looks count for only half.
	for seat := range s.claimants.All() {
		if d := &s.doubts[seat]; *d < likely && *d > 0 {
			*d = (*d + usualLying) / 2
		}
	}
}

// spy doubts afresh each claim that no Coin bears out.
func (p player) spy(s *scene) {
	if !p.v.Me().Powers.Has(dmer.Spy) {
		return
	}
	for _, e := range slices.Backward(p.v.History) {
		told, ok := e.Fact.(dmer.Spied)
		if !ok {
			continue
		}
		for seat := range s.claimants.All() {
			r, d := &p.v.Racers[seat], &p.dossiers[seat]
			if o := p.offer(seat, r.Claim); o.truth > 0 && !slices.Contains(told.Coins, r.Claim) {
				s.doubts[seat] = doubt(o.doubt, (1-o.doubt)*d.chance(p.judgement, r, r.Claim, true)/o.truth)
			}
		}
		return
	}
}

// challenge picks a claim to challenge, or NoSeat.
func (p player) challenge(s *scene, rng *rand.Rand) match.Seat {
	best, most := match.NoSeat, p.LeastGain
	if p.v.Me().Challenging != match.NoSeat {
		return best
	}
	risked := p.risked(s)
	for target := range s.claimants.Without(p.v.Seat).All() {
		attention := p.attention
		if s.doubts[target] > blatant || p.racing.Len() <= 3 {
			attention *= keenness
		}
		// After a pass it looks only where talk points, so that being asked again is no second chance.
		if !s.watched.Has(target) && (p.v.Passed || rng.Float64() >= attention) {
			continue
		}
		if gain := p.gain(s, target, risked) + s.bias[target]; gain > most {
			best = target
			most = gain
		}
	}
	return best
}

// risked returns what a wrong challenge would cost, which is nothing for one who will be penalised anyway.
func (p player) risked(s *scene) float64 {
	if p.v.Own.Turn.Lying() && s.contested.Has(p.v.Seat) {
		return 0
	}
	return s.harm[p.v.Seat] + p.scruple
}

// gain returns what a challenge is expected to take off the challenger's chance of losing.
func (p player) gain(s *scene, target match.Seat, risked float64) float64 {
	me, ifRight := p.v.Seat, 0.0
	if !s.contested.Has(target) {
		ifRight = p.loss(me, &s.walked[me], &s.pool, p.racing) - p.lossIf(s, me, target, p.menu(target).penalised)
	}
	if r := p.v.Me(); r.Powers.Has(dmer.Detective) && r.Lives < dmer.MaxLives {
		richer := p.drifted(me)
		richer.lives++
		ifRight += p.lossWith(me, p.usual[me]) - p.lossAt(me, richer)
	}
	return s.doubts[target]*ifRight - (1-s.doubts[target])*risked + p.relish(s, target)
}

// relish is what a challenge is worth for its own sake. Catching a liar helps everyone a little and risks one player
// a lot, so without it each would wait for the others, and a table would let any lie through.
func (p player) relish(s *scene, target match.Seat) float64 {
	doubt := s.doubts[target]
	if p.cool && exposed(p.v) {
		return 0
	}
	if s.contested.Has(target) || p.cool && doubt < likely {
		return -p.reluctance
	}
	harm := min(s.harm[target], mostRelished)
	if doubt > blatant && p.v.Racers[target].Lives > 0 {
		harm += p.LifeRelished
	}
	return p.zeal*doubt*doubt*harm - (1-doubt)*p.reluctance
}

// gambles reports whether a racer has made a challenge that may well be wrong.
func (s *scene) gambles(r *dmer.Racer) bool {
	return r.Challenging != match.NoSeat && s.doubts[r.Challenging] < blatant
}

// covers reports whether to buy a life against a penalty that is likely, because the jump would be worse than the price.
// Until then garnets are as good as lives, and can't be lost to the limit.
func (p player) covers(s *scene) bool {
	me := p.v.Seat
	if p.v.Me().Lives > 0 || p.v.Check(dmer.BuyLife{}) != nil {
		return false
	}
	bare, _ := p.penalties(me)
	paid := p.now(me)
	paid.garnets -= dmer.LifeCost
	return p.lossIf(s, me, me, p.tickets(me, paid))+dmer.LifeCost*p.garnet < p.lossIf(s, me, me, bare)
}
