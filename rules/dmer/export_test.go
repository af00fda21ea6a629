package dmer

import "mainmatch/rules/match"

// Put sets a piece down on a square, as if it had passed every border before it.
func (s *State) Put(seat match.Seat, q Square) {
	s.racers[seat].Square, s.racers[seat].Farthest, s.published = q, q, nil
}

// Deal ends the draft with each seat holding just the powers listed for it.
func (s *State) Deal(powers [][]Power) {
	for seat, held := range powers {
		for _, p := range held {
			announce(s, Drafted{Seat: match.Seat(seat), Power: p})
		}
	}
	s.begin(PhaseChoices)
}
