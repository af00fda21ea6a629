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

// Counts returns what it counts for as a stake.
func (h Holding) Counts() int { return min(h.Worth(), MostStaked) }

func (h Holding) prizes() Holding { return h.less(Holding{Garnets: h.Garnets}) }

// covering returns the cheapest part that is worth at least so much, or all of it if none is. Of equals it spares the prizes.
func (h Holding) covering(need int) Holding {
	const mostOfAPrize = 2 * Episodes // more than a season awards, but a file may claim any number
	best := h
	for opals := min(h.Opals, mostOfAPrize); opals >= 0; opals-- {
		for tokens := min(h.Tokens, mostOfAPrize); tokens >= 0; tokens-- {
			for clearOpals := min(h.ClearOpals, mostOfAPrize); clearOpals >= 0; clearOpals-- {
				part := Holding{Tokens: tokens, ClearOpals: clearOpals, Opals: opals}
				part.Garnets = max(need-part.Worth(), 0)
				if part.Garnets <= h.Garnets && part.Worth() <= best.Worth() {
					best = part
				}
			}
		}
	}
	return best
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
