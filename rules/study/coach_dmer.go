package study

import (
	"math/rand/v2"
	"slices"

	"mainmatch/rules/bots"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Every decision gets a first look. One that may have cost more than worthALook is weighed afresh, and more closely.
const (
	firstWorlds, closeWorlds = 64, 384
	worthALook               = 0.007
)

func dmerCoach() coach {
	return coach{weigh: weighDMER, hints: hintsForDMER}
}

func dmerSpotter() spotter {
	return spotter{note: noteDMER, lost: func(final match.View, seat match.Seat) bool {
		return final.(*dmer.View).Lost(seat)
	}}
}

// noteDMER keeps every move but a bid or a claim that was replaced, and notes what was left undone at a close.
func noteDMER(list []Decision, view match.View, d Decision, closing bool) []Decision {
	v := view.(*dmer.View)
	if closing && !leftUndone(v) || isTalk(d.Played.Move) {
		return list
	}
	replaces := false
	switch d.Played.Move.(type) {
	case dmer.Bid:
		replaces = v.Own.Bid.Power != dmer.NoPower
	case dmer.Claim:
		replaces = v.Own.Turn.Claimed
	}
	for i := len(list) - 1; i >= 0 && replaces; i-- {
		if list[i].Played.Move.Do() == d.Played.Move.Do() {
			list = slices.Delete(list, i, i+1)
			replaces = false
		}
	}
	return append(list, d)
}

// isTalk reports whether a move only says something. Talk is no decision.
func isTalk(move match.Move) bool {
	switch move.(type) {
	case dmer.Remark, dmer.Announce, deal.Temper, deal.Move, deal.Remember:
		return true
	}
	return false
}

func leftUndone(v *dmer.View) bool {
	switch turn := &v.Own.Turn; v.Phase {
	case dmer.PhaseDraft:
		// Powers are dealt by closing the draft before anyone is asked.
		return v.Own.Bid.Power == dmer.NoPower && v.Passed
	case dmer.PhaseRoll:
		return !turn.Acted() || turn.Threw() && !turn.Claimed
	case dmer.PhaseBluff:
		return v.Me().Challenging == match.NoSeat
	}
	return len(v.Own.Choices) == 0
}

// standsAlone reports whether a move comes on top of the phase's main decision, rather than in its place.
func standsAlone(move match.Move) bool {
	switch move.(type) {
	case match.Pass, dmer.Bid, dmer.Throw, dmer.UseSkip, dmer.UseTeleport, dmer.Claim, dmer.Challenge:
		return false
	}
	return true
}

func weighDMER(view match.View, played match.Move, rng func() *rand.Rand) ([]bots.Valuation, error) {
	v := view.(*dmer.View)
	switch {
	case v.Phase == dmer.PhaseChoices, v.Phase == dmer.PhaseDraft && standsAlone(played):
		return nil, nil
	case v.Phase == dmer.PhaseDraft:
		return bots.WeighBid(v, closeWorlds, rng(), played)
	}
	weigh := func(worlds int) ([]bots.Valuation, error) {
		if !standsAlone(played) {
			return bots.WeighTurn(v, worlds, rng(), played)
		}
		// It is held only against doing without, or it would be charged for the main decision too.
		valuations, err := bots.WeighTurn(v, worlds, rng(), played, match.Pass{})
		return slices.DeleteFunc(valuations, func(val bots.Valuation) bool {
			return !sameMove(val.Move, played) && !sameMove(val.Move, match.Pass{})
		}), err
	}
	valuations, err := weigh(firstWorlds)
	if err != nil || valuationOf(valuations, played).Loss-valuations[0].Loss < worthALook {
		return valuations, err
	}
	return weigh(closeWorlds)
}

func hintsForDMER(view match.View, rng *rand.Rand) ([][]bots.Valuation, error) {
	weigh := bots.WeighTurn
	switch view.Common().Phase {
	case dmer.PhaseChoices:
		return nil, nil
	case dmer.PhaseDraft:
		weigh = bots.WeighBid
	}
	valuations, err := weigh(view.(*dmer.View), closeWorlds, rng)
	return [][]bots.Valuation{valuations}, err
}
