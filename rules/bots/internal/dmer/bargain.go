package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A deal is priced like a move: each side by what it adds to one chance of losing, and takes off the other.

var aimingPowers = dmer.PowersOf(dmer.Sniper, dmer.Return, dmer.CoinPlus, dmer.Silence)

// terms is a deal from one player's end.
type terms struct{ own, theirs deal.Side }

// able reports whether a racer could do a side, as far as the bot can tell.
func (k talker) able(side deal.Side, by, to match.Seat) bool {
	r := &k.v.Racers[by]
	switch side.Kind {
	case deal.PayNow, deal.PayLater:
		return by != k.v.Seat || side.Amount <= k.v.Own.Garnets-k.debts(match.Everyone) && !k.owes(to)
	case deal.Truce:
		return r.Challenging != to
	case deal.Challenge:
		return r.Challenging == match.NoSeat && k.racing.Has(side.About) && (k.v.Phase == dmer.PhaseRoll || k.v.Racers[side.About].HasClaim)
	case deal.GiveLife:
		return r.Active().Has(dmer.Climber) && r.Lives > 0 && k.v.Racers[to].Lives < dmer.MaxLives
	}
	return true
}

// owes reports whether the bot has promised a player garnets. It then promises and gives them no others,
// since a payment counts toward the oldest promise, which may be one that they never earn.
func (k talker) owes(seat match.Seat) bool { return k.debts(match.GroupOf(seat)) > 0 }

func (k talker) debts(to match.Group) (garnets int) {
	k.struck(k.v.Seat, func(_ *deal.Deal, own, _ *deal.Promise) {
		if own.Kind.Pays() && own.Fate == deal.Open && to.Has(own.To) {
			garnets += own.Amount - own.Paid
		}
	})
	return garnets
}

// clashes reports whether a side would break the bot's word to another.
func (k talker) clashes(side deal.Side, to match.Seat) (clash bool) {
	k.struck(k.v.Seat, func(_ *deal.Deal, own, _ *deal.Promise) {
		switch {
		case own.Fate != deal.Open:
		case side.Kind == deal.Truce:
			clash = clash || own.Kind == deal.Challenge && own.About == to
		case side.Kind == deal.Challenge:
			clash = clash || own.Kind == deal.Truce && own.To == side.About || own.Kind == deal.Challenge && own.About != side.About
		}
	})
	return clash
}

// catch returns what one racer gains from another's penalty.
func (k talker) catch(s *scene, seat, target match.Seat) float64 {
	return k.loss(seat, &s.walked[seat], &s.pool, k.racing) - k.lossIf(s, seat, target, k.menu(target).penalised)
}

// styleOf takes every other seat to be normal.
func (k talker) styleOf(seat match.Seat) *style {
	if seat == k.v.Seat {
		return &k.style
	}
	return &normal
}

// lifeWorth returns what a life more or fewer takes off a racer's chance of losing.
func (k talker) lifeWorth(seat match.Seat, lives int8) float64 {
	changed := k.drifted(seat)
	changed.lives += lives
	return k.lossWith(seat, k.usual[seat]) - k.lossAt(seat, changed) + float64(lives)*(dmer.LifeCost-1)*k.styleOf(seat).garnet
}

// weigh returns what a side costs the one who does it, and is worth to the other.
func (k talker) weigh(s *scene, side deal.Side, by, to match.Seat) (cost, worth float64) {
	giver := k.styleOf(by)
	taker := k.styleOf(to)
	amount := float64(side.Amount)
	running, harm := k.covered(k.v.Turn, by, to, side.Kind), max(s.harm[to], 0)
	switch side.Kind {
	case deal.PayNow, deal.PayLater:
		cost = amount * (giver.garnet + k.menu(by).garnet)
		worth = min(amount, 2*dmer.LifeCost) * (taker.garnet + k.menu(to).garnet)
		if purse := k.dossiers[to].garnets; k.v.Racers[to].Lives == 0 && purse < dmer.LifeCost && purse+side.Amount >= dmer.LifeCost {
			worth += usualLying * harm
		}
	case deal.Truce:
		if k.v.Racers[by].Challenging != match.NoSeat {
			running = max(running, 1) // this turn's challenge is spent
		}
		turns := float64(max(min(side.Amount, k.left+1)-running, 0))
		cost = turns * (manners.idle + manners.forgone*max(k.catch(s, by, to), 0) + manners.unpoliced*giver.zeal*min(harm, mostRelished))
		// A truce is worth little from one who seldom challenges anyway.
		nosy := min((float64(k.ties[by].challenges)+1)/(usualDoubting*float64(k.v.Turn)+1), 1)
		worth = turns * nosy * taker.shelter * (harm + 0.03)
		if by == k.v.Seat {
			cost *= 1 + manners.wearing*float64(k.ties[to].granted)
			if s.claimants.Has(to) && running == 0 && k.v.Me().Challenging == match.NoSeat {
				cost += max(k.gain(s, to, s.harm[by]+k.scruple), 0) // as if its claim were true, or the price would tell
			}
		}
	case deal.Challenge:
		doubt := usualLying
		if s.claimants.Has(side.About) {
			doubt = s.doubts[side.About]
		}
		cost = (1 - doubt) * max(s.harm[by], -k.lifeWorth(by, -min(k.v.Racers[by].Lives, 1)))
		if s.harm[by] < 0 {
			cost = 0 // they would welcome the brake
		}
		if !s.contested.Has(side.About) && running == 0 {
			cost -= doubt * k.catch(s, by, side.About)
			worth = doubt*(k.catch(s, to, side.About)+taker.zeal*doubt*min(s.harm[side.About], mostRelished)/2) + (1-doubt)*k.catch(s, to, by)
		}
	case deal.Spare:
		if k.v.Racers[by].Active()&aimingPowers != 0 && running == 0 {
			cost = manners.spare / 2
			worth = manners.spare
		}
	case deal.GiveLife:
		cost = -k.lifeWorth(by, -1)
		if running == 0 {
			worth = k.lifeWorth(to, 1)
		}
	}
	return cost, worth
}

// favourPrice returns how much of a gift is repaid by doing a side as a favour. Thanks in garnets are half of the gift at most.
func favourPrice(side deal.Side) int {
	switch side.Kind {
	case deal.Nothing:
		return 0
	case deal.PayNow, deal.PayLater:
		return 2 * side.Amount
	case deal.Truce:
		return side.Amount
	case deal.Spare:
		return 1
	}
	return dmer.LifeCost
}

// thanks returns what the bot would give up to repay a gift with a side. It is 0 if the gift does not cover it.
func (k talker) thanks(side deal.Side, other match.Seat) float64 {
	gift, goodwill := k.ties[other].gift, max(k.goodwill(other), 0)
	switch {
	case favourPrice(side) > gift:
		return 0
	case side.Kind.Pays() || side.Kind == deal.GiveLife:
		return min(goodwill, float64(gift)*k.garnet)
	}
	return goodwill
}

// handout reports whether the bot would part with garnets for nothing but fewer garnets, or a word to pay.
func (t terms) handout() bool {
	covered := t.theirs.Kind == deal.PayNow && t.theirs.Amount >= t.own.Amount
	return t.own.Kind.Pays() && (t.theirs.Kind == deal.Nothing || t.theirs.Kind.Pays()) && !covered
}

// surplus returns what the bot expects to gain by a deal on its merits, given its belief in the other, and what its own side costs.
func (k talker) surplus(s *scene, t terms, other match.Seat, belief float64) (gain, cost float64) {
	me := k.v.Seat
	switch {
	case t.theirs.Kind == deal.PayLater:
		t.theirs.Amount = min(t.theirs.Amount, manners.credit) // a bare word to pay is good for a few garnets
	case t.theirs.Kind == deal.PayNow && t.own.Kind != deal.Truce:
		belief = 1 // it waits for the garnets
	case t.theirs.Kind == deal.PayNow:
		t.theirs.Amount = min(t.theirs.Amount, manners.credit+k.ties[other].favours)
	}
	cost, _ = k.weigh(s, t.own, me, other)
	_, worth := k.weigh(s, t.theirs, other, me)
	if !k.able(t.theirs, other, me) {
		worth = 0
	}
	if k.sly && t.own.Kind != deal.PayNow && t.own.Kind != deal.GiveLife && cost > 0 {
		cost = min(cost, cost/2+k.scruples()) // it can always go back on its word
	}
	if t.own.Kind == deal.Nothing {
		return belief * worth, 0
	}
	grudge := min(k.goodwill(other), 0) - manners.wearying*float64(k.ties[other].pestered)
	return belief*worth - cost + grudge - k.margin*k.heed, cost
}

// answer accepts or refuses an open proposal, and gives the true reason. Asking is free, so the answer rests on no draw,
// nor on what the bot has rolled, and a refusal does not tell what is in its purse.
func (k talker) answer(s *scene, other match.Seat) match.Move {
	own, theirs := k.deals.Awaiting(k.v.Seat, other).With(k.v.Seat)
	t, tie := terms{own.Side, theirs.Side}, &k.ties[other]
	gain, cost := k.surplus(s, t, other, k.belief(other))
	unheard, _ := k.surplus(s, t, other, k.record(other))
	if k.cool && t.own.Kind.Pays() && (t.theirs.Kind == deal.Truce || t.theirs.Kind == deal.Spare) {
		gain = -cost
		unheard = -cost // whoever hawks their restraint meant no harm anyway
	}
	able, thanks := k.able(t.own, k.v.Seat, other), k.thanks(t.own, other)
	why := deal.TooLittle
	switch {
	case !able && !t.own.Kind.Pays():
		why = deal.Cannot
	case k.clashes(t.own, other) && !k.sly:
		why = deal.Promised
	case able && gain >= 0 && !t.handout():
		why = deal.Suits
		if tie.favours > 0 && tie.wrongs == 0 {
			why = deal.Trusts
		}
		return deal.Accept{Target: other, Why: why}
	case able && thanks > 0 && gain+thanks >= 0:
		return deal.Accept{Target: other, Why: deal.Grateful} // which spends the gift: see recall
	case tie.wrongs > 0:
		why = deal.BrokeWord
	case unheard >= 0 && gain < 0 && !t.handout():
		why = deal.BadName
	case cost > manners.risky && !t.own.Kind.Pays():
		why = deal.TooRisky
	}
	return deal.Refuse{Target: other, Why: why}
}

// propose returns the deal that serves the bot best, of those that the other may well take, or nil.
func (k talker) propose(s *scene, other match.Seat) (best match.Move) {
	me, most := k.v.Seat, 0.0
	consider := func(own, theirs deal.Side) {
		if !k.able(own, me, other) || !k.able(theirs, other, me) || k.clashes(own, other) {
			return
		}
		gain, _ := k.surplus(s, terms{own, theirs}, other, k.belief(other))
		_, offered := k.weigh(s, own, me, other)
		asked, _ := k.weigh(s, theirs, other, me)
		if gain > most && 0.8*offered > asked {
			best = deal.Propose{Target: other, IWill: own, YouWill: theirs}
			most = gain
		}
	}
	pay, turns := deal.PayNow, min(3, k.left+1)
	if k.sly || k.trust <= tempers[deal.Wary].trust {
		pay = deal.PayLater
	}
	truce := deal.Side{Kind: deal.Truce, Amount: turns}
	wants := []deal.Side{truce, {Kind: deal.Spare}, {Kind: deal.GiveLife}}
	if k.v.Phase == dmer.PhaseBluff {
		wants = wants[:0]
		for target := range (s.claimants &^ s.contested).Without(me).Without(other).All() {
			wants = append(wants, deal.Side{Kind: deal.Challenge, About: target})
		}
	} else if short := k.shortOfALife(); short > 0 {
		wants = append(wants, deal.Side{Kind: deal.PayNow, Amount: short})
	}
	for _, want := range wants {
		consider(truce, want)
		for garnets := 1; garnets <= dmer.LifeCost && !want.Kind.Pays() && k.left > 0; garnets++ {
			consider(deal.Side{Kind: pay, Amount: garnets}, want)
		}
	}
	return best
}

// shortOfALife returns the garnet or two that a bot without lives lacks for one, or else 0.
func (k talker) shortOfALife() int {
	if short := dmer.LifeCost - k.v.Own.Garnets; k.v.Me().Lives == 0 && short > 0 && short <= 2 {
		return short
	}
	return 0
}

// pressed reports whether a deal matters now: the bot is in danger, near the finish or a falling row, short of a life, or must lie.
func (k talker) pressed() bool {
	me := k.v.Seat
	r := k.v.Me()
	own := k.v.Own
	rule := r.SetRule()
	return k.lossWith(me, k.usual[me]) > 2.5/float64(len(k.v.Racers)) || r.Square+reach >= k.finish || k.shortOfALife() > 0 ||
		r.Square < k.lowest+dmer.RowLength && k.v.NextCollapse() <= k.v.Turn+1 ||
		int(own.Lies) < rule.LeastLies && own.Hand.Len() <= rule.ResetAt+1
}

// settle returns a payment or a life that is due and that the bot means to give, or a gift in return for one, or nil.
func (k talker) settle() (due match.Move) {
	k.struck(k.v.Seat, func(d *deal.Deal, own, theirs *deal.Promise) {
		if own.Fate != deal.Open || theirs.Fate == deal.Broken || theirs.Fate == deal.Void {
			return
		}
		var move match.Move = match.Give{Target: own.To, Garnets: own.Amount - own.Paid}
		waits := theirs.Kind == deal.PayNow && theirs.Fate != deal.Kept
		switch own.Kind {
		case deal.PayLater:
			// What can't be done by the deadline is not waited for.
			early := theirs.Fate == deal.Open && theirs.Kind != deal.Nothing && theirs.Kind != deal.Spare
			waits = early || float64(own.Amount)*k.garnetWorth() > 2*k.scruples()
		case deal.GiveLife:
			move = dmer.UseClimber{Target: own.To}
		case deal.PayNow:
			waits = waits && d.Promises[0].By != k.v.Seat
		default:
			return
		}
		if !waits && k.v.Check(move) == nil {
			due = move
		}
	})
	for seat := range k.racing.All() {
		spare := min(k.ties[seat].gift, k.v.Own.Garnets-k.debts(match.Everyone)-dmer.LifeCost)
		if due == nil && spare > 0 && !k.sly && k.ties[seat].wrongs == 0 && k.ties[seat].gave < k.v.Turn && k.v.Racers[seat].Lives == 0 && !k.owes(seat) {
			due = match.Give{Target: seat, Garnets: spare}
		}
	}
	return due
}
