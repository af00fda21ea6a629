package dmer

// A trail rests on every hand that a racer may hold, carried through the turns. Doubt always keeps a hand in,
// so the true one is among them, and whatever holds for all of them is certain.

// hands holds one item for each way in which a racer's rollers may lie.
type hands []possibleHand

type possibleHand struct {
	piles
	lineage
}

// piles is what tells one possible hand from another.
type piles struct {
	hand, discards Rollers
	fresh          bool
}

// lineage sums up all the ways of coming to the same piles.
type lineage struct {
	// sources holds a [source] for each of the latest claims, with the newest in its lowest bits.
	sources uint64
	drum    seenDrum
	// spares holds those that may be left.
	spares Rollers
	// secrets is the fewest secret uses of powers that lead here, and plainStart the set's first turn on that way.
	secrets                                int16
	plainStart, earliestStart, latestStart int8
	// These say whether the set so far may hold a lie, and whether it may hold none.
	mayHaveLied, mayBeClean bool
}

// source is a set of ways in which a claim may have come about.
type source uint8

const (
	fromDouble source = 1 << (int(RollerKinds) + iota)
	fromLie
	sourceBits = 8
)

func fromRoller(r Roller) source { return 1 << r }

func (p *lineage) merge(other *lineage) {
	p.sources |= other.sources
	p.drum.merge(other.drum)
	for r := range RollerKinds {
		p.spares[r] = max(p.spares[r], other.spares[r])
	}
	if other.secrets < p.secrets {
		p.secrets = other.secrets
		p.plainStart = other.plainStart
	}
	p.earliestStart = min(p.earliestStart, other.earliestStart)
	p.latestStart = max(p.latestStart, other.latestStart)
	p.mayHaveLied = p.mayHaveLied || other.mayHaveLied
	p.mayBeClean = p.mayBeClean || other.mayBeClean
}

func (p *lineage) beginSet(turn int8) {
	p.plainStart = turn
	p.earliestStart = turn
	p.latestStart = turn
	p.mayHaveLied = false
	p.mayBeClean = true
}

func firstHands(r *Racer) hands {
	var h possibleHand
	h.hand = r.Owned
	h.drum = fullDrum
	h.beginSet(1)
	if r.Powers.Has(Reserve) {
		h.spares = reserve.spares
	}
	return hands{h}
}

func (hs hands) with(h possibleHand) hands {
	for i := range hs {
		if hs[i].piles == h.piles {
			hs[i].merge(&h.lineage)
			return hs
		}
	}
	return append(hs, h)
}

// throw returns the hands after a turn's throw. If trusting, the claim is true unless it was shown to be a lie.
func (hs hands) throw(t *seenTurn, trusting bool) hands {
	next := make(hands, 0, len(hs)+int(RollerKinds))
	mayLie := t.truth == No || t.truth == Unknown && !trusting && t.racer.claims(&unthrown).has(t.claim)
	for _, h := range hs.afterSingle(t) {
		if t.fresh && !h.fresh {
			continue
		}
		h.fresh = false
		if !t.hasClaim {
			next = next.with(h)
			continue
		}
		h.sources <<= sourceBits
		for roller := range RollerKinds {
			if h.hand.Has(roller) {
				thrown := h
				thrown.hand.moveOne(roller, &thrown.discards)
				next = next.withThrown(thrown, roller, t, mayLie)
			}
			if h.spares.Has(roller) {
				thrown := h
				thrown.spares[roller]--
				thrown.secrets++
				next = next.withThrown(thrown, roller, t, mayLie)
			}
		}
		if t.racer.Powers.Has(Double) && t.truth != No {
			next = next.withDoubles(h, t)
		}
	}
	return next
}

func (hs hands) afterSingle(t *seenTurn) hands {
	if !t.racer.Powers.Has(Single) {
		return hs
	}
	next := append(hands{}, hs...)
	for _, h := range hs {
		for roller := range RollerKinds {
			if h.fresh && t.racer.Owned.Has(roller) {
				swapped := h
				swapped.hand = Rollers{}
				swapped.hand[roller] = singleCopies
				swapped.secrets++
				next = next.with(swapped)
			}
		}
	}
	return next
}

// withThrown adds what may follow from a throw of one roller, which has already left h's hand.
func (hs hands) withThrown(h possibleHand, roller Roller, t *seenTurn, mayLie bool) hands {
	shows := func(f Face) bool { return t.racer.Faces[roller].Has(f) && (roller != Lotto || h.drum.mayGive(f)) }
	if t.truth != No && shows(t.claim) {
		truthful := h
		truthful.sources |= uint64(fromRoller(roller))
		if roller == Lotto {
			truthful.drum.draw(&t.racer, faceBit(t.claim))
		}
		hs = hs.with(truthful)
	}
	if mayLie && (!t.rolledOne || shows(1)) {
		h.sources |= uint64(fromLie)
		h.mayHaveLied = true
		h.mayBeClean = false
		if roller == Lotto {
			h.drum.draw(&t.racer, 0)
		}
		hs = hs.with(h)
	}
	return hs
}

func (hs hands) withDoubles(h possibleHand, t *seenTurn) hands {
	h.sources |= uint64(fromDouble)
	h.secrets++
	for first := range RollerKinds {
		for second := first; second < RollerKinds; second++ {
			pair := []Roller{first, second}
			if !h.hand.holds(pair) || !maySumTo(t.claim, t.racer.Faces[first], t.racer.Faces[second]) {
				continue
			}
			thrown := h
			for _, roller := range pair {
				thrown.hand.moveOne(roller, &thrown.discards)
				if roller == Lotto {
					thrown.drum.draw(&t.racer, 0)
				}
			}
			hs = hs.with(thrown)
		}
	}
	return hs
}

func maySumTo(roll Face, first, second Faces) bool {
	for _, a := range first.List() {
		for _, b := range second.List() {
			if (Threw{First: Shown{Face: a}, Second: Shown{Face: b}, Doubled: true}).Roll() == roll {
				return true
			}
		}
	}
	return false
}

// closeTurn returns the hands after all that follows a turn's throw, in the rulebook's order.
func (hs hands) closeTurn(t *seenTurn) hands {
	next := make(hands, 0, len(hs))
	for _, h := range hs {
		for _, removal := range t.removed {
			loseCopy(removal.Roller, &h.hand, &h.discards)
		}
		if t.received {
			for _, roller := range h.discards.List() {
				h.discards.moveOne(roller, &h.hand)
			}
		}
		next = next.with(h)
	}
	for range t.discarders {
		next = next.meddled(CoinPlus)
	}
	for range t.returners {
		next = next.meddled(Return)
	}
	resetAt := t.racer.SetRule().ResetAt
	closed := make(hands, 0, len(next))
	for _, h := range next {
		if h.hand.Len() <= resetAt {
			h.piles = piles{hand: t.owned, fresh: true}
			h.beginSet(t.number + 1)
		}
		closed = closed.with(h)
	}
	return closed
}

// meddled adds the hands that one use of Coin Plus or Return may leave.
func (hs hands) meddled(by Power) hands {
	next := append(make(hands, 0, 2*len(hs)), hs...)
	for _, h := range hs {
		for roller := range RollerKinds {
			changed := h
			if by == Return {
				changed.discards.moveOne(roller, &changed.hand)
			} else {
				changed.hand.moveOne(roller, &changed.discards)
			}
			if changed.piles != h.piles {
				changed.secrets++
				next = next.with(changed)
			}
		}
	}
	return next
}

// summary merges the lineages of all the hands. Since the true hand is among them, there is one.
func (hs hands) summary() lineage {
	all := hs[0].lineage
	for i := range hs {
		all.merge(&hs[i].lineage)
	}
	return all
}

// fit judges the hands that are left by trusting some claims, against what is known without that trust.
func (hs hands) fit(known lineage) Answer {
	switch {
	case len(hs) == 0:
		return No
	case hs.summary().secrets > known.secrets:
		return Unknown
	}
	return Yes
}

// bounds returns the rollers that all the hands hold, and those that any does.
func (hs hands) bounds() (least, most Rollers) {
	if len(hs) > 0 {
		least = hs[0].hand
	}
	for _, h := range hs {
		for r := range RollerKinds {
			least[r] = min(least[r], h.hand[r])
			most[r] = max(most[r], h.hand[r])
		}
	}
	return least, most
}

func (hs hands) haveReset() Answer {
	var some, notAll bool
	for _, h := range hs {
		some = some || h.fresh
		notAll = notAll || !h.fresh
	}
	return answer(some, notAll)
}
