// Package party keeps the score of friends who play several matches in a row. It is a house ruling:
// a point for not losing, and another for a Token of Life or an opal.
package party

import (
	"slices"

	"mainmatch/app/host/series"
	"mainmatch/rules/match"
)

// Score is one friend's points so far, of which Gained come from this match.
type Score struct {
	Seat   match.Seat `json:"seat"`
	Points int        `json:"points"`
	Gained int        `json:"gained"`
}

// Scores ranks the friends of a match, counting it once it is over. It rests on what is public.
func Scores(g series.Game, m *match.Match) (scores []Score) {
	public := m.View(match.NoSeat)
	for seat := range m.Setup().Humans().All() {
		s := Score{Seat: seat}
		if m.Phase() == match.Over {
			won := g.Published(public, seat)
			s.Gained = won.Tokens + won.Opals + won.ClearOpals
			if !g.Lost(public, seat) {
				s.Gained++
			}
		}
		s.Points = s.Gained
		if m.Party != nil && len(m.Party.Points) > 0 {
			s.Points += m.Party.Points[seat]
		}
		scores = append(scores, s)
	}
	slices.SortStableFunc(scores, func(a, b Score) int { return b.Points - a.Points })
	return scores
}

// Carry returns the evening for a next match whose humans are the same friends, in the same order.
func Carry(g series.Game, m *match.Match, next match.Setup) *match.Party {
	party := &match.Party{Matches: 1, Points: make([]int, len(next.Seats))}
	if m.Party != nil {
		party.Matches += m.Party.Matches
	}
	before, after := m.Setup().Humans().Seats(), next.Humans().Seats()
	for _, s := range Scores(g, m) {
		party.Points[after[slices.Index(before, s.Seat)]] = s.Points
	}
	return party
}
