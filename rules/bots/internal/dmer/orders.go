package dmer

import (
	"math/rand/v2"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Orders that change the bot's own trip are priced like claims. Those that meddle with hands follow one thought:
// somebody else must come first and somebody else last, so take the leader's brake away and slow the straggler down.

func (p player) legal(order dmer.Order) bool {
	return p.v.Me().Active().Has(order.Uses()) && !p.spared.Has(victim(order)) && p.v.Check(order) == nil
}

// victim returns the player at whom an order is aimed, or NoSeat.
func victim(order dmer.Order) match.Seat {
	switch order := order.(type) {
	case dmer.UseSniper:
		return order.Target
	case dmer.UseReturn:
		return order.Target
	case dmer.UseCoinPlus:
		return order.Target
	case dmer.UseSilence:
		return order.Target
	}
	return match.NoSeat
}

// prepare returns an order to give before throwing, or nil.
func (p player) prepare(rng *rand.Rand) match.Move {
	if order := p.single(); order != nil {
		return order
	}
	// Sniper's price is steep, so it is paid only by one who can spare the lives.
	me, r := p.v.Seat, p.v.Me()
	if !r.Active().Has(dmer.Sniper) {
		return nil
	}
	spent := p.drifted(me)
	spent.lives = int8(min(p.v.BordersPassed(me, p.v.Walk(me, reach)), dmer.MaxLives))
	order := dmer.UseSniper(p.sabotage())
	if p.lossAt(me, spent)-p.lossWith(me, p.usual[me]) < p.zeal*p.SnipeRelished*rng.Float64() && p.legal(order) {
		return order
	}
	return nil
}

// single swaps the hand for the fastest roller that may be picked, or the slowest, if that serves better than a mixed hand.
func (p player) single() match.Move {
	if !p.v.Me().Powers.Has(dmer.Single) {
		return nil
	}
	me := p.v.Seat
	var best match.Move
	least := p.lossWith(me, p.usual[me])
	orders, _ := p.v.Orders(dmer.Single)
	for _, order := range orders {
		var hand dmer.Rollers
		hand[order.(dmer.UseSingle).Roller] = 4
		s := p.drifted(me)
		s.surplus = p.runners[me].surplus(hand)
		if loss := p.lossAt(me, s); loss < least {
			best = order
			least = loss
		}
	}
	return best
}

// jumps prices the orders that take the place of a throw.
func (p player) jumps() (ideas []idea) {
	me := p.v.Seat
	for power := range (p.v.Me().Active() & dmer.PowersOf(dmer.Skip, dmer.Teleport)).All() {
		orders, _ := p.v.Orders(power)
		for _, order := range orders {
			lives, cost := int8(1), 0.0
			if teleport, ok := order.(dmer.UseTeleport); ok {
				lives = 2
				if teleport.Roller != nil {
					lives = 0
					cost = p.RollerKept + p.RollerKeptPerSquare*p.runners[me].means[*teleport.Roller]
				}
			}
			ideas = append(ideas, idea{move: order, cost: cost + p.lossAt(me, p.after(me, p.v.Course(order), lives))})
		}
	}
	return ideas
}

// sabotage aims at the roller that a rival in trouble needs most.
func (p player) sabotage() dmer.Aim {
	if p.hurried(p.v.Seat) {
		target := p.hindmost(p.v.Seat)
		return dmer.Aim{Target: target, Roller: p.extreme(target, p.v.Racers[target].Owned, true)}
	}
	target := p.foremost(p.v.Seat)
	return dmer.Aim{Target: target, Roller: p.extreme(target, p.v.Racers[target].Owned, false)}
}

// extreme returns the fastest or the slowest of some of a racer's rollers, or the Coin if there are none.
func (r *reading) extreme(seat match.Seat, among dmer.Rollers, fastest bool) dmer.Roller {
	means, best := &r.runners[seat].means, dmer.Coin
	for roller := range dmer.RollerKinds {
		if among.Has(roller) && (!among.Has(best) || means[roller] > means[best] == fastest) {
			best = roller
		}
	}
	return best
}

// order returns an order to give in the bluff phase, or nil.
func (p player) order(s *scene) match.Move {
	if order := p.steer(s); order != nil {
		return order
	}
	return p.meddle()
}

var steeringPowers = dmer.PowersOf(dmer.Leap, dmer.Loop, dmer.Insurance)

// steer returns the order that would most improve the bot's own walk, or nil. It also puts that walk in the scene.
func (p player) steer(s *scene) match.Move {
	me := p.v.Seat
	if p.v.Me().Powers&steeringPowers == 0 || exposed(p.v) {
		return nil
	}
	walk := func(further ...match.Move) tickets { return p.tickets(me, p.after(me, p.v.Course(further...), 0)) }
	ordered := walk()
	s.pool = s.pool.swap(s.walked[me], ordered)
	s.walked[me] = ordered
	best := idea{cost: p.lossIf(s, me, me, ordered)}
	s.harm[me] = p.lossIf(s, me, me, p.menu(me).penalised) - best.cost
	consider := func(order dmer.Order, cost float64) {
		if cost < best.cost {
			best = idea{move: order, cost: cost}
		}
	}
	if order := (dmer.UseLeap{}); p.legal(order) {
		consider(order, p.lossIf(s, me, me, walk(order)))
	}
	if order := (dmer.UseLoop{}); p.legal(order) {
		consider(order, p.lossIf(s, me, me, walk(order))+2*p.garnetWorth())
	}
	if order := (dmer.UseInsurance{}); p.legal(order) {
		pool, cost := p.v.Own.RerollPool(p.v.Me()), p.InsuranceKept
		for _, face := range pool.List() {
			cost += p.lossIf(s, me, me, walk(dmer.Claim{Value: face})) / float64(pool.Len())
		}
		consider(order, cost)
	}
	return best.move
}

var meddlingPowers = dmer.PowersOf(dmer.CoinPlus, dmer.Return, dmer.LottoPlus, dmer.Silence, dmer.Climber)

// meddle returns an order that costs nothing and may help, or nil.
func (p player) meddle() match.Move {
	for power := range (p.v.Me().Active() & meddlingPowers).All() {
		var order dmer.Order
		switch power {
		case dmer.CoinPlus:
			order = dmer.UseCoinPlus(p.sabotage())
		case dmer.Return:
			order = p.bringBack()
		case dmer.LottoPlus:
			if ball := p.v.Own.Turn.LastBall; float64(ball) > p.runners[p.v.Seat].means[dmer.Lotto] {
				order = dmer.UseLottoPlus{}
			}
		case dmer.Silence:
			order = p.silence()
		default:
			order = p.spareLife()
		}
		if order != nil && p.legal(order) {
			return order
		}
	}
	return nil
}

// bringBack takes back a discard that suits the bot's pace, or else hands the straggler their slowest roller again.
func (p player) bringBack() dmer.Order {
	me, own := p.v.Seat, p.v.Own
	hurried, run := p.hurried(me), &p.runners[me]
	discards := own.Discards.Minus(own.Turn.Thrown)
	if roller := p.extreme(me, discards, hurried); discards.Has(roller) && run.means[roller] > run.pace == hurried {
		return dmer.UseReturn{Target: me, Roller: roller}
	}
	target := p.hindmost(me)
	return dmer.UseReturn{Target: target, Roller: p.extreme(target, p.v.Racers[target].Owned, false)}
}

// silence switches off the power that does most for a rival in trouble.
func (p player) silence() (best dmer.Order) {
	if !p.v.Own.Fresh {
		return nil
	}
	most := 0.0
	orders, _ := p.v.Orders(dmer.Silence)
	for _, order := range orders {
		o := order.(dmer.UseSilence)
		if hurt := p.lossWith(o.Target, p.usual[o.Target]) * portableExp(10*worth(o.Power)); hurt > most && !p.spared.Has(o.Target) {
			best = order
			most = hurt
		}
	}
	return best
}

// spareLife gives away a life that a border is about to replace, to the rival who needs it least.
func (p player) spareLife() (best dmer.Order) {
	me := p.v.Seat
	if p.v.Me().Lives < dmer.MaxLives || p.v.BordersPassed(me, p.v.Course()) == 0 || exposed(p.v) {
		return nil
	}
	least := 1.0
	orders, _ := p.v.Orders(dmer.Climber)
	for _, order := range orders {
		target := order.(dmer.UseClimber).Target
		if loss := p.lossWith(target, p.usual[target]); loss < least {
			best = order
			least = loss
		}
	}
	return best
}
