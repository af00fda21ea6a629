package game

import "mainmatch/rules/match"

// Moment is one turning point of a match.
type Moment struct {
	// Seat is whom it is about, or NoSeat.
	Seat match.Seat
	Text string
	// End counts the events of the viewer's history that have happened by then.
	End int
}
