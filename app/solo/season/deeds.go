package season

import (
	"slices"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Weight returns how much warmer a deed leaves the one to whom it was done. A wrong's is below zero.
func Weight(deed match.Deed) int {
	switch deed.Kind {
	case match.KeptWord:
		return 3
	case match.Backed:
		return 1 + deed.Garnets
	case match.Gave, match.PlayedFair, match.Helped:
		return 1
	case match.Hunted, match.Caught, match.Opposed:
		return -1
	case match.Betrayed, match.Wronged, match.Picked:
		return -2
	case match.BrokeWord:
		return -3
	}
	return 0
}

// Deeds lists what players did to each other, the oldest first.
type Deeds []match.Deed

// Between returns what one did to another.
func (all Deeds) Between(by, to match.Seat) (between Deeds) {
	for _, deed := range all {
		if deed.By == by && deed.To == to {
			between = append(between, deed)
		}
	}
	return between
}

// Warmth adds up their weights.
func (all Deeds) Warmth() (sum int) {
	for _, deed := range all {
		sum += Weight(deed)
	}
	return sum
}

// Chief returns the deed that best explains their warmth: the weightiest on that side, and of equals the latest.
func (all Deeds) Chief() (chief match.Deed, found bool) {
	if all.Warmth() > 0 {
		return all.weightiest(1)
	}
	return all.weightiest(-1)
}

// weightiest returns the greatest favour for a side of 1, and the greatest wrong for −1.
func (all Deeds) weightiest(side int) (chief match.Deed, found bool) {
	for _, deed := range all {
		if side*Weight(deed) >= max(side*Weight(chief), 1) {
			chief = deed
		}
	}
	return chief, chief.Kind != ""
}

// Reasons returns the few deeds that explain a feeling: the latest, then the chief one, and then any that pulls the other way.
func (all Deeds) Reasons() Deeds {
	if len(all) == 0 {
		return nil
	}
	reasons := Deeds{all[len(all)-1]}
	if chief, found := all.Chief(); found && chief != reasons[0] {
		reasons = append(reasons, chief)
	}
	for _, side := range []int{1, -1} {
		_, told := reasons.weightiest(side)
		if deed, found := all.weightiest(side); found && !told {
			reasons = append(reasons, deed)
		}
	}
	return reasons
}

// deedsIn returns what each other player did to a viewer in an ended episode. Only one deed of each counts, so that
// small favours can't be heaped up: the worst wrong or, without any, the best favour.
func deedsIn(view match.View, g *Game, t table, episode int) (deeds Deeds) {
	me := view.Common().Seat
	ledger, known := g.Learnt(view)
	var counted [match.MaxSeats]match.Deed
	for _, deed := range slices.Concat(known, promisesTo(me, ledger), giftsTo(view, ledger)) {
		now, next := Weight(counted[deed.By]), Weight(deed)
		if next < min(now, 0) || now >= 0 && next > now {
			counted[deed.By] = match.Deed{Kind: deed.Kind, By: t.who(deed.By), To: t.who(me), Episode: episode}
		}
	}
	for _, deed := range counted {
		if deed.Kind != "" {
			deeds = append(deeds, deed)
		}
	}
	return deeds
}

func promisesTo(me match.Seat, ledger deal.Ledger) (deeds []match.Deed) {
	for i := range ledger {
		own, theirs := ledger[i].With(me)
		switch {
		case ledger[i].Answer != deal.Accepted || theirs.To != me:
		case theirs.Fate == deal.Broken:
			deeds = append(deeds, match.Deed{Kind: match.BrokeWord, By: theirs.By})
		case theirs.Fate != deal.Kept:
		case theirs.Kind.Pays() && (own.Kind.Pays() || own.Kind == deal.Nothing): // changing garnets proves nothing
		default:
			deeds = append(deeds, match.Deed{Kind: match.KeptWord, By: theirs.By})
		}
	}
	return deeds
}

// giftsTo lists those who gave a viewer more than they got back, apart from what paid for a service.
func giftsTo(view match.View, ledger deal.Ledger) (deeds []match.Deed) {
	me := view.Common().Seat
	var given [match.MaxSeats]int
	for _, e := range view.Common().History {
		acted, _ := e.Fact.(match.Acted)
		switch gift, gives := acted.Move.(match.Give); {
		case gives && gift.Target == me:
			given[acted.Seat] += gift.Garnets
		case gives && acted.Seat == me:
			given[gift.Target] -= gift.Garnets
		}
	}
	for i := range ledger {
		if own, theirs := ledger[i].With(me); theirs.To == me && own.Kind != deal.Nothing && !own.Kind.Pays() {
			given[theirs.By] -= theirs.Paid
		}
	}
	for seat, garnets := range given {
		if garnets > 0 {
			deeds = append(deeds, match.Deed{Kind: match.Gave, By: match.Seat(seat)})
		}
	}
	return deeds
}

// deedsBefore returns those of the earlier episodes. Release 2 kept none, so there the bots' memories stand in.
func deedsBefore(m *match.Match, t table) (deeds Deeds) {
	if len(m.Series.Deeds) > 0 {
		return slices.Clone(m.Series.Deeds)
	}
	for _, e := range m.Log() {
		memory, _ := e.Move.(deal.Remember)
		if memory.Wrongs > 0 {
			deeds = append(deeds, match.Deed{Kind: match.Wronged, By: t.who(memory.Target), To: t.who(e.Seat), Episode: min(memory.Episode, Number(m)-1)})
		}
		if memory.Favours > 0 {
			deeds = append(deeds, match.Deed{Kind: match.Helped, By: t.who(memory.Target), To: t.who(e.Seat)})
		}
	}
	return deeds
}
