package series

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"mainmatch/rules/match"
)

// Corrected returns a match as it would be had it followed the one before as that now stands, or nil if nothing would change.
// g is the earlier match's game. If an entry would no longer be legal, the error says which.
func (g Game) Corrected(before, m *match.Match) (*match.Match, error) {
	if before.Phase() != match.Over {
		return nil, nil
	}
	setup, earlier := m.Setup(), before.Setup().Seats
	named := func(seats []match.Player, name string) bool {
		return slices.ContainsFunc(seats, func(p match.Player) bool { return strings.EqualFold(p.Name, name) })
	}
	// A seat that has changed hands since is matched by its first name in this match.
	first := slices.Clone(setup.Seats)
	for _, member := range m.Series.Members {
		if member.Seat != match.NoSeat {
			first[member.Seat].Name = member.Name
		}
	}
	leaving := match.AllSeats(len(earlier)).Where(func(seat match.Seat) bool { return !named(first, earlier[seat].Name) })
	seats, s, err := g.Next(before, leaving, first[min(len(earlier)-leaving.Len(), len(first)):])
	if err != nil || len(seats) != len(first) {
		return nil, err
	}
	changed := false
	for i, p := range seats {
		if !strings.EqualFold(p.Name, first[i].Name) {
			return nil, nil // someone left and came straight back, so the seats no longer line up
		}
		changed = changed || setup.Seats[i].Garnets != p.Garnets
		setup.Seats[i].Garnets = p.Garnets
		setup.Seats[i].History = p.History
	}
	for i := range min(len(s.Episodes), len(m.Series.Episodes)) {
		s.Episodes[i].Title = m.Series.Episodes[i].Title // a new title corrects nothing
	}
	for i := range min(len(s.Members), len(m.Series.Members)) {
		if m.Series.Members[i].Away == nil {
			s.Members[i].Away = nil // releases 1 and 2 kept none, which is no correction
		}
	}
	was, _ := json.Marshal(m.Series) // both hold nothing that JSON can't
	now, _ := json.Marshal(s)
	if !changed && bytes.Equal(was, now) {
		return nil, nil
	}
	corrected, err := match.Replay(setup, m.Log())
	if err != nil {
		return nil, err
	}
	corrected.Meta = m.Meta
	corrected.Series = s
	return corrected, nil
}
