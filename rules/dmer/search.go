package dmer

import "mainmatch/rules/match"

// CopyTo makes another state the same as this one, for a search: the copy keeps no events, and its views have
// no history. It allocates nothing, and neither does a turn of plain throws played on the copy.
func (s *State) CopyTo(other *State) {
	*other = *s
	other.clerk = s.clerk.Silenced()
	other.race.Racers = other.racers[:s.seats()]
	other.published = nil
}

// Glance fills in a seat's view without copying anything, so the next move spoils it.
func (s *State) Glance(seat match.Seat, into *View) {
	into.Basics = s.clerk.Basics(seat)
	into.Race = &s.race
	into.Own = &s.owns[seat]
	into.Deciding = s.deciding
}
