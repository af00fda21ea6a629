package dmer

import (
	"math/rand/v2"

	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// plan is a bot's whole plan. Its remarks and proposals ride on the moves that it makes anyway, so they cost no further question.
func (s style) plan(v *dmer.View, rng *rand.Rand) (plan []match.Move) {
	if v.Phase != dmer.PhaseRoll && v.Phase != dmer.PhaseBluff {
		return s.silent(v, rng)
	}
	temperament := v.Own.Temperament
	if temperament == deal.NoTemperament {
		temperament = deal.Trusting + deal.Temperament(rng.IntN(len(tempers)-1))
		plan = append(plan, deal.Temper{Temperament: temperament})
	}
	done := settled(v)
	if done && !spokenTo(v) && !s.freeShot(v) {
		return plan
	}
	k := talker{s.player(v), tempers[temperament], recall(v)}
	k.commit()
	// An answer or a payment changes what the bot should do, so it looks again after each.
	if v.Own.Asking != match.Nobody {
		scene := k.scene()
		for seat := range v.Own.Asking.All() {
			plan = append(plan, k.answer(scene, seat))
		}
		return plan
	}
	if due := k.settle(); due != nil {
		return append(plan, due)
	}
	plan = append(plan, k.courtesies()...)
	switch {
	case v.Phase == dmer.PhaseBluff:
		scene := k.scene()
		moves := k.bluff(scene, rng)
		if !v.Passed && moves[len(moves)-1] == (match.Pass{}) {
			plan = append(plan, k.comment(scene, moves[0], rng)...)
		}
		return append(plan, moves...)
	case done:
		return append(plan, match.Pass{})
	}
	moves := k.roll(rng)
	if _, throws := moves[0].(dmer.Throw); throws {
		plan = append(plan, k.open(rng)...)
	}
	return append(plan, moves...)
}

// freeShot reports whether a cool head has been caught since it passed. Nobody is penalised twice, so a challenge then costs nothing.
func (s style) freeShot(v *dmer.View) bool {
	return s.cool && v.Phase == dmer.PhaseBluff && exposed(v) && v.Me().Challenging == match.NoSeat
}

// spokenTo reports whether there is talk since the viewer's last pass that may call for more from them.
func spokenTo(v *dmer.View) bool {
	for _, e := range v.History[v.Seen:] {
		if f, ok := e.Fact.(match.Acted); ok {
			switch move := asHeard(f, v.Seat).Move.(type) {
			case deal.Accept, match.Give:
				return true
			case dmer.Remark:
				if f.Seat != v.Seat && move.Says > dmer.ClaimTrue && move.Says <= dmer.Suspect {
					return true
				}
			}
		}
	}
	return v.Own.Asking != match.Nobody
}

// listener is the one racer whom the bot may approach unprompted this turn. No two have the same, so nobody is crowded.
func (k talker) listener() match.Seat {
	seats := k.racing.Seats()
	own := (k.racing & match.AllSeats(int(k.v.Seat))).Len()
	return seats[(own+1+k.v.Turn%(len(seats)-1))%len(seats)]
}

// commit lets deals and grudges bear on the bot's lies and on its powers.
func (k talker) commit() {
	me := k.v.Seat
	for seat := range k.racing.Without(me).All() {
		if k.covered(k.v.Turn, seat, me, deal.Truce) > 0 {
			k.sheltered += k.belief(seat) / float64(k.racers-1)
		}
		if goodwill := k.goodwill(seat); goodwill < 0 {
			k.foes = k.foes.With(seat)
		} else if goodwill > manners.spare {
			k.spared = k.spared.With(seat)
		}
	}
	k.struck(me, func(d *deal.Deal, own, theirs *deal.Promise) {
		if own.Kind == deal.Spare && k.bound(d, own, theirs) > 4*manners.spare*k.lossWith(me, k.usual[me]) {
			k.spared = k.spared.With(own.To)
		}
	})
}

// scene adds what the bot has been told, and what it owes, to its picture of the table.
func (k talker) scene() *scene {
	s := k.player.scene()
	finishes := func(seat match.Seat) bool { return k.menu(seat).penalised.finished != match.Nobody }
	sent := (s.contested & k.racing).Where(finishes) != match.Nobody
	for seat := range s.claimants.Without(k.v.Seat).All() {
		t := &k.ties[seat]
		doubt := s.doubts[seat]
		belief := k.belief(seat) * k.heed
		goodwill := k.goodwill(seat)
		odds := 1 + manners.alarming*min(k.hearsay(t.accusers), 1)
		s.bias[seat] = -goodwill
		if goodwill < 0 {
			s.bias[seat] *= doubt // revenge needs a lie
		}
		switch {
		case t.says == dmer.ClaimTrue && t.belied < 1:
			odds *= 1 - manners.calming*belief
		case t.says == dmer.LeaveIt:
			doubt += (1 - doubt) * manners.confessing * belief
			s.bias[seat] -= k.mercy * belief
		case t.says == dmer.Dare && s.harm[seat] <= 0: // from one whom a penalty would hurt, it is a trap
			doubt += (1 - doubt) * manners.confessing * belief
			s.bias[seat] = doubt * (goodwill + (k.mercy+k.zeal*-s.harm[seat])*belief)
		}
		if sent && finishes(seat) { // if two jump to the finish together, one of them is safe
			s.bias[seat] -= k.zeal * mostRelished
		}
		s.doubts[seat] = doubt * odds / (doubt*odds + 1 - doubt)
		if t.says > dmer.ClaimTrue || t.accusers != match.Nobody || goodwill < 0 && !k.v.Passed || k.freeShot(k.v) {
			s.watched = s.watched.With(seat)
		}
	}
	k.struck(k.v.Seat, func(d *deal.Deal, own, theirs *deal.Promise) {
		switch own.Kind {
		case deal.Truce:
			s.bias[own.To] -= k.bound(d, own, theirs)
		case deal.Challenge:
			if price := k.bound(d, own, theirs); price > 0 {
				s.bias[own.About] = s.bias[own.About] + price + k.reluctance
				s.watched = s.watched.With(own.About)
			}
		}
	})
	return s
}

func remark(to match.Seat, says dmer.Saying) match.Move {
	return dmer.Remark{Target: to, Says: says, About: match.NoSeat}
}

// say puts a warning or a dare to the whole table if the bot is loud, and otherwise to its listener.
func (k talker) say(listener match.Seat, words dmer.Announce) match.Move {
	if k.loud {
		return words
	}
	return words.To(listener)
}

// courtesies reproaches a broken word, thanks for a gift or a kept one, and offers a truce in return for a good gift.
func (k talker) courtesies() (moves []match.Move) {
	me, turn := k.v.Seat, k.v.Turn
	for seat := range k.racing.Without(me).All() {
		t := &k.ties[seat]
		switch gift := t.unthanked && t.gift > 0; {
		case t.wronged > t.reproached:
			moves = append(moves, remark(seat, dmer.Reproach))
		case t.thanked == turn:
		case gift && t.gift >= 2 && t.wrongs == 0 && !k.cool && !k.proposed && k.v.Me().Challenging != seat && k.covered(turn, me, seat, deal.Truce) == 0:
			k.proposed = true
			moves = append(moves, remark(seat, dmer.Thanks), deal.Propose{Target: seat, IWill: deal.Side{Kind: deal.Truce, Amount: min(t.gift, deal.MaxTruce)}})
		case gift, t.obliged > t.thanked && t.obliged > t.wronged && k.mercy > 0:
			moves = append(moves, remark(seat, dmer.Thanks))
		}
	}
	return moves
}

// open is what the bot says to its listener before it throws: a warning, and a proposal if one matters.
func (k talker) open(rng *rand.Rand) (moves []match.Move) {
	me, to := k.v.Seat, k.listener()
	for seat := range k.racing.Without(me).Without(to).All() {
		t := &k.ties[seat]
		smears := k.sly && seat == k.hindmost(me) && rng.Float64() < manners.smear
		if fresh := t.wrongs > 0 && k.v.Turn <= t.wronged+k.warnings; (fresh || smears) && !t.told.Has(to) && moves == nil {
			moves = append(moves, k.say(to, dmer.Announce{Says: dmer.Warn, About: seat}))
		}
	}
	// A short race has fewer turns in which to strike its deals.
	haste := max(1, 2*horizon/float64(k.v.Settings.LastTurn()))
	if k.mayPropose(to) && rng.Float64() < manners.propose*k.chatter*haste && k.pressed() {
		if proposal := k.propose(k.scene(), to); proposal != nil {
			moves = append(moves, proposal)
		}
	}
	return moves
}

func (k talker) mayPropose(to match.Seat) bool { return !k.proposed && k.ties[to].wrongs == 0 }

// comment is what the bot says to its listener about the claims, given the first move of its plan.
func (k talker) comment(s *scene, first match.Move, rng *rand.Rand) []match.Move {
	me, to := k.v.Seat, k.listener()
	_, challenges := first.(dmer.Challenge)
	lying, open := k.v.Own.Turn.Lying(), s.claimants.Has(me) && !s.contested.Has(me)
	switch {
	case k.v.Racers[to].Challenging != match.NoSeat:
		return nil
	case open && lying && !challenges && s.harm[me] < -manners.spare:
		return []match.Move{k.say(to, dmer.Announce{Says: dmer.Dare, About: match.NoSeat})}
	case rng.Float64() >= manners.remark*k.chatter:
		return nil
	}
	for seat := range (s.claimants &^ s.contested).Without(me).Without(to).All() {
		if s.doubts[seat] < 0.55 || s.bias[seat] < 0 || first == (dmer.Challenge{Target: seat}) {
			continue
		}
		if !challenges && k.mayPropose(to) {
			if proposal := k.propose(s, to); proposal != nil && first == (match.Pass{}) {
				return []match.Move{proposal}
			}
		}
		return []match.Move{dmer.Remark{Target: to, Says: dmer.Suspect, About: seat}}
	}
	says := dmer.ClaimTrue
	switch t := &k.ties[to]; {
	case !open || s.doubts[me] < usualLying || s.doubts[me] > blatant && k.sly:
		return nil
	case !lying && k.sly:
		says = dmer.Dare
	case lying && !k.sly && !k.cool && t.wrongs == 0 && t.gift+t.favours > 0:
		says = dmer.LeaveIt
	case lying && !k.sly:
		return nil
	}
	return []match.Move{remark(to, says)}
}
