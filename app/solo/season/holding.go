package season

import "mainmatch/rules/match"

// What a prize counts for in a plea, in garnets.
const (
	TokenWorth     = 10
	ClearOpalWorth = 3
	OpalWorth      = 15
)

// Holding is what a player has, or puts up.
type Holding struct{ Garnets, Tokens, ClearOpals, Opals int }

// Worth returns it in garnets.
func (h Holding) Worth() int {
	return h.Garnets + TokenWorth*h.Tokens + ClearOpalWorth*h.ClearOpals + OpalWorth*h.Opals
}

// Part returns what a stake puts up.
func (h Holding) Part(stake match.Stake) Holding {
	switch stake {
	case match.StakeAll:
		return h
	case match.StakeGarnets:
		return Holding{Garnets: h.Garnets}
	case match.StakePrizes:
		return h.less(Holding{Garnets: h.Garnets})
	}
	return Holding{}
}

// Stakes lists those that put up different things, the smallest first.
func (h Holding) Stakes() []match.Stake {
	garnets, prizes := h.Part(match.StakeGarnets).Worth(), h.Part(match.StakePrizes).Worth()
	switch {
	case garnets+prizes == 0:
		return []match.Stake{match.StakeNothing}
	case garnets == 0 || prizes == 0:
		return []match.Stake{match.StakeNothing, match.StakeAll}
	case prizes < garnets:
		return []match.Stake{match.StakeNothing, match.StakePrizes, match.StakeGarnets, match.StakeAll}
	}
	return match.Stakes
}

func (h Holding) less(spent Holding) Holding {
	return Holding{h.Garnets - spent.Garnets, h.Tokens - spent.Tokens, h.ClearOpals - spent.ClearOpals, h.Opals - spent.Opals}
}

// PrizesOf returns what a member holds besides garnets.
func PrizesOf(member match.Member) Holding {
	return Holding{Tokens: member.Tokens, ClearOpals: member.ClearOpals, Opals: member.Opals}
}

// writeTo brings a member up to date. A secret balance stays secret.
func (h Holding) writeTo(member *match.Member) {
	member.Tokens = h.Tokens
	member.ClearOpals = h.ClearOpals
	member.Opals = h.Opals
	if member.Garnets != nil {
		member.Garnets = new(h.Garnets)
	}
}
