package series

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/match"
)

// Next returns the seats and the series for the match after a finished one, without those who leave and with any newcomers.
func (g Game) Next(m *match.Match, leaving match.Group, newcomers []match.Player) ([]match.Player, *match.Series, error) {
	if m.Phase() != match.Over {
		return nil, nil, errors.New("this match is not over yet")
	}
	s := g.Standings(m)
	var seats []match.Player
	for seat := range (match.AllSeats(len(m.Setup().Seats)) &^ leaving).All() {
		seats = append(seats, g.playerAfter(m, seat))
	}
	for i := range s.Members {
		member := &s.Members[i]
		if member.Seat == match.NoSeat {
			continue
		}
		if leaving.Has(member.Seat) {
			member.Left = len(s.Episodes)
			if s.Season == "" { // nobody comes back to a season
				member.Away = new(g.playerAfter(m, member.Seat))
			}
		}
		member.Seat = SeatAfter(member.Seat, leaving)
	}
	for _, p := range newcomers {
		p.Name = strings.TrimSpace(p.Name)
		if err := p.Check(); err != nil {
			return nil, nil, fmt.Errorf("a newcomer: %w", err)
		}
		if slices.ContainsFunc(seats, func(other match.Player) bool { return strings.EqualFold(other.Name, p.Name) }) {
			return nil, nil, fmt.Errorf("two players are called %s; give each their own name", p.Name)
		}
		seats = append(seats, join(&s, p, match.Seat(len(seats))))
	}
	return seats, &s, nil
}

// playerAfter returns a seat's player with what they take from a finished match.
func (g Game) playerAfter(m *match.Match, seat match.Seat) match.Player {
	p := m.Setup().Seats[seat]
	// A history that holds a secret total stays secret, even once the balance has been published.
	p.Secret = p.Secret || g.Published(m.View(match.NoSeat), seat).Garnets == nil
	p.History = append([]int{p.Garnets}, p.History...)
	p.Garnets = min(g.Balance(m.View(seat)), match.MaxGarnets)
	return p
}

// join seats a newcomer. One who has sat matches out comes back with all that they had.
func join(s *match.Series, p match.Player, seat match.Seat) match.Player {
	back := absent(s.Members, p.Name)
	if back < 0 {
		s.Members = append(s.Members, match.Member{Name: p.Name, Seat: seat, Garnets: new(p.Garnets)})
		return p
	}
	member := &s.Members[back]
	switch {
	case member.Away != nil:
		returned := *member.Away
		returned.Name = p.Name
		returned.Bot = p.Bot
		p = returned
	case member.Garnets != nil:
		p.Garnets = *member.Garnets
	default:
		member.Garnets = new(p.Garnets)
	}
	member.Name = p.Name
	member.Seat = seat
	member.Left = 0
	member.Away = nil
	return p
}

func absent(members []match.Member, name string) int {
	return slices.IndexFunc(members, func(m match.Member) bool {
		return m.Seat == match.NoSeat && strings.EqualFold(m.Name, strings.TrimSpace(name))
	})
}

// KeepsGarnetsOf reports whether a newcomer of this name has left the series, and has garnets waiting.
func KeepsGarnetsOf(s match.Series, name string) bool {
	i := absent(s.Members, name)
	return i >= 0 && (s.Members[i].Away != nil || s.Members[i].Garnets != nil)
}

// SeatAfter returns a player's seat once some have left, or NoSeat for one of those.
func SeatAfter(seat match.Seat, leaving match.Group) match.Seat {
	if leaving.Has(seat) {
		return match.NoSeat
	}
	return seat - match.Seat((leaving & match.AllSeats(int(seat))).Len())
}

// NextDesk returns the desk that the next match starts with: the chat names that the host has matched, for all who stay.
func NextDesk(m *match.Match, leaving match.Group) *match.Desk {
	if m.Desk == nil {
		return nil
	}
	var accounts []match.Account
	for _, account := range m.Desk.Accounts {
		if account.Role == match.RolePlayer {
			account.Seat = SeatAfter(account.Seat, leaving)
		}
		if account.Role != match.RolePlayer || account.Seat != match.NoSeat {
			accounts = append(accounts, account)
		}
	}
	if accounts == nil {
		return nil
	}
	return &match.Desk{Accounts: accounts}
}
