package season

import (
	"slices"

	"mainmatch/rules/match"
)

// Who is a player's seat in the first episode. It names them all season, while their seat at the table shifts as others leave.
type Who = match.Seat

// Human is the one whose season it is.
const Human Who = 0

// table lists everyone of a season by [Who], each with their seat in one episode.
type table []match.Member

func (t table) who(seat match.Seat) Who {
	return Who(slices.IndexFunc(t, func(member match.Member) bool { return member.Seat == seat }))
}

func (t table) seatOf(who Who) match.Seat { return t[who].Seat }

// in returns those who play in the episode.
func (t table) in() match.Group {
	return match.AllSeats(len(t)).Where(func(who Who) bool { return t.seatOf(who) != match.NoSeat })
}

// human returns NoSeat for an episode that the cast plays alone.
func (t table) human(m *match.Match) Who {
	if m.Setup().Humans() == match.Nobody {
		return match.NoSeat
	}
	return t.who(m.Setup().Humans().First())
}

func (t table) profiles(m *match.Match) (all []match.Profile) {
	seats := m.Setup().Seats
	for _, member := range t {
		profile := match.Profile{Name: member.Name}
		if member.Seat != match.NoSeat {
			profile.Portrait = seats[member.Seat].Portrait
		}
		all = append(all, profile)
	}
	return all
}
