package season

import (
	"slices"

	"mainmatch/rules/match"
)

// What an opal counts for in garnets, when two players' wealth is compared.
const (
	ClearOpalWorth = 3
	OpalWorth      = 15
)

// Ruling says which of the two who did worst in an episode leaves.
type Ruling struct {
	Leaves, Stays match.Seat
	// SpendsToken says that a Token of Life saved the one who stays.
	SpendsToken bool
	Why         string
}

// Resume readies a match for play, and returns its season if it is an episode of one.
// An episode that has yet to end goes on under today's rule for ties, whenever it began.
func Resume(m *match.Match) *match.Series {
	if m.Kind != match.KindEpisode || m.Series == nil {
		return nil
	}
	if m.Phase() != match.Over {
		m.Series.Ties = match.TiesByRing
	}
	return m.Series
}

// Rule settles an ended episode: more Tokens of Life stay, at the cost of one, and otherwise more wealth does.
func (show Show) Rule(m *match.Match) Ruling {
	g, public := show.playedIn(m), m.View(match.NoSeat)
	members, pair := g.Series.Standings(m).Members, g.AtRisk(public, m.Series.Ties)
	var tokens, wealth [2]int
	for i, seat := range pair {
		member := members[slices.IndexFunc(members, func(member match.Member) bool { return member.Seat == seat })]
		tokens[i] = member.Tokens
		wealth[i] = g.Series.Balance(m.View(seat)) + ClearOpalWorth*member.ClearOpals + OpalWorth*member.Opals
	}
	r := Ruling{Leaves: pair[0], Stays: pair[1], SpendsToken: tokens[0] != tokens[1]}
	if tokens[0] > tokens[1] || tokens[0] == tokens[1] && wealth[0] > wealth[1] {
		r.Leaves, r.Stays = r.Stays, r.Leaves
	}
	leaves, stays := public.Common().Name(r.Leaves), public.Common().Name(r.Stays)
	switch {
	case r.SpendsToken:
		r.Why = stays + " spent a Token of Life to stay, so " + leaves + " left."
	case wealth[0] != wealth[1]:
		r.Why = stays + " was the richer of the two at risk, so " + leaves + " left."
	default:
		r.Why = stays + " and " + leaves + " held the same, so " + leaves + " left for the worse result."
	}
	return r
}
