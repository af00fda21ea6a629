package dmer

import "mainmatch/rules/match"

// CopyTo makes another state the same as this one, for a search: the copy keeps no events, and its views have
// no history. It allocates nothing, and neither does a turn of plain throws played on the copy.
func (s *State) CopyTo(other *State) {
	*other = *s
	other.clerk, other.table.Racers, other.published = s.clerk.Silenced(), other.racers[:s.seats()], nil
}

// Glance fills in a seat's view without copying anything, so the next move spoils it.
func (s *State) Glance(seat match.Seat, into *View) {
	into.Basics, into.Table, into.Own = s.clerk.Basics(seat), &s.table, &s.owns[seat]
	into.Deciding = s.deciding
}
