package codes

import (
	"slices"

	"mainmatch/rules/match"
)

// MaxMoves is how many moves a code tells apart, and MaxSeats how many seats.
const (
	MaxMoves = 81
	MaxSeats = 12
)

// MostOpen is how many codes a table may be ready to take at once, so that less than one number in 200 is among them.
const MostOpen = 9*lowest/200 - 1

// Sign is a picture that the table draws for a step with chance, and that a phone needs for its roll. Other steps have sign 0.
type Sign int

// Signs is how many there are. Each has a lane of its own at the largest table.
const Signs Sign = lanes / MaxSeats

// The slots are dealt into lanes of MaxMoves each. The lane says who is speaking, and the place in it hides the move.
const lanes = 101

// Moment is one step of one match. It is public, and the same for every phone at the table.
type Moment struct {
	// Evening tells one table's codes from another's, and Match counts its matches.
	Evening, Match int
	Step, Seats    int
	Sign           Sign
}

// Speaker is a seat's phone. Its Edition goes up whenever the table has had to put its hand right.
type Speaker struct {
	Seat    match.Seat
	Edition int
}

// remainder differs between any two steps that are less than eleven apart.
func (m Moment) remainder() int {
	return (Key{}.Luck("remainder", m.Evening, m.Match).IntN(modulus) + m.Step) % modulus
}

func (m Moment) lane(who Speaker) int {
	first := Key{}.Luck("lane", m.Evening, m.Match, m.Step).IntN(lanes)
	editions := lanes / m.Seats
	return (first + int(who.Seat) + (who.Edition%editions+int(m.Sign))%editions*m.Seats) % lanes
}

func (m Moment) places(who Speaker, key Key) []int {
	return key.Luck("move", m.Match, m.Step, int(m.Sign), who.Edition).Perm(MaxMoves)
}

// Code returns the number for a move, which is below [MaxMoves].
func (m Moment) Code(who Speaker, key Key, move int) Number {
	return numberAt(m.places(who, key)[move]*lanes+m.lane(who), m.remainder())
}

// SaidBy reports whether a number is one of a speaker's at this moment. No two seats share one.
func (m Moment) SaidBy(who Speaker, code Number) bool {
	slot, ok := code.slot(m.remainder())
	return ok && slot%lanes == m.lane(who)
}

// Move undoes Code, for a number that was said by the speaker.
func (m Moment) Move(who Speaker, key Key, code Number) int {
	slot, _ := code.slot(m.remainder())
	return slices.Index(m.places(who, key), slot/lanes)
}

// SignIn returns the sign under which a number would be one of a speaker's, if there is any.
func (m Moment) SignIn(who Speaker, code Number) (Sign, bool) {
	slot, ok := code.slot(m.remainder())
	for m.Sign = 0; ok && m.Sign < Signs; m.Sign++ {
		if slot%lanes == m.lane(who) {
			return m.Sign, true
		}
	}
	return 0, false
}
