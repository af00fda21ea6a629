// Package series carries players, garnets and prizes from one finished match into the next.
package series

import (
	"cmp"
	"slices"

	"mainmatch/rules/match"
)

// Game is what a series needs to know of one game.
type Game struct {
	// Published returns what everyone knows that a seat takes from a finished match.
	Published func(public match.View, seat match.Seat) match.Member
	// Lost reports whether a finished match sends a seat to the Death Match.
	Lost func(public match.View, seat match.Seat) bool
	// Balance returns the garnets of a view's own seat.
	Balance func(view match.View) int
}

// Standings returns the series as it stands with a match: counting it once it is over. It holds only what
// has been published. A match that follows no other is the first of a series.
func (g Game) Standings(m *match.Match) match.Series {
	var s match.Series
	if m.Series != nil {
		s = match.Series{Episodes: slices.Clone(m.Series.Episodes), Members: slices.Clone(m.Series.Members), Season: m.Series.Season}
	}
	public := m.View(match.NoSeat)
	episode := match.Episode{Game: m.Game().ID, Title: m.Title, Match: m.ID}
	for i, profile := range public.Common().Players {
		seat := match.Seat(i)
		at := slices.IndexFunc(s.Members, func(member match.Member) bool { return member.Seat == seat })
		if at < 0 {
			at = len(s.Members)
			s.Members = append(s.Members, match.Member{Seat: seat, Garnets: profile.Garnets})
		}
		member := &s.Members[at]
		member.Name = profile.Name
		if m.Phase() != match.Over {
			continue
		}
		won := g.Published(public, seat)
		member.Garnets = won.Garnets
		member.Earned += won.Earned
		member.Tokens += won.Tokens
		member.Opals += won.Opals
		member.ClearOpals += won.ClearOpals
		if g.Lost(public, seat) {
			episode.Losers = append(episode.Losers, profile.Name)
		}
	}
	if m.Phase() == match.Over {
		s.Episodes = append(s.Episodes, episode)
	}
	return s
}

// Ranked orders members for a table: those still in first, then by what is published of their garnets.
func Ranked(members []match.Member) []match.Member {
	balance := func(m match.Member) int {
		if m.Garnets == nil {
			return -1
		}
		return *m.Garnets
	}
	ranked := slices.Clone(members)
	slices.SortStableFunc(ranked, func(a, b match.Member) int {
		return cmp.Or(min(a.Left, 1)-min(b.Left, 1), b.Left-a.Left, balance(b)-balance(a), b.Earned-a.Earned, b.Tokens-a.Tokens)
	})
	return ranked
}
