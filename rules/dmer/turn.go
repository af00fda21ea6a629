package dmer

import (
	"cmp"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// closeRoll makes the missing throws and publishes the claims. A missing claim is already the truth.
func (s *State) closeRoll(chance *match.Chance) {
	s.began = s.race.Racing()
	for seat := range s.began.All() {
		if own := &s.owns[seat]; !own.Turn.Acted() {
			roller := own.Hand.Draw(chance)
			shown := Shown{roller, own.Pool(&s.racers[seat], roller).draw(chance)}
			confide(s, seat, Threw{Seat: seat, First: shown, Forced: true})
		}
	}
	for seat := range s.began.All() {
		if turn := &s.owns[seat].Turn; turn.Threw() {
			announce(s, Claimed{seat, turn.Claim})
		}
	}
	s.callPowers(afterThrows)
	s.begin(PhaseBluff)
	s.callPowers(bluffBegins)
}

// closeBluff is the rulebook's seven steps.
func (s *State) closeBluff() {
	s.began = s.race.Racing()
	s.moved = match.Nobody

	s.move(s.judge())
	s.finish()
	s.callPowers(afterFinish)
	s.hands()
	s.resets()
	s.collapse()
	s.callPowers(turnEnds)
	if s.race.Racing().Len() <= 1 {
		s.end()
		return
	}
	if !s.race.Flipped && s.race.Racing().Len() < s.seats() {
		announce(s, Flipped{})
	}
	s.begin(PhaseRoll)
}

// judge gives the verdicts, and returns who is penalised.
func (s *State) judge() (penalised match.Group) {
	var challenged match.Group
	for seat := range s.began.All() {
		if target := s.racers[seat].Challenging; target != match.NoSeat {
			challenged = challenged.With(target)
		}
	}
	s.caught = match.Nobody
	for seat := range challenged.All() {
		verdict := Judged{seat, s.owns[seat].Turn.Lying(), s.race.Challengers(seat)}
		announce(s, verdict)
		if verdict.Lied {
			s.caught = s.caught.With(seat)
		} else {
			penalised |= verdict.Challengers
		}
	}
	return penalised | s.caught
}

// move is step 1. Every trip is worked out before any is made, since all move at once.
func (s *State) move(penalised match.Group) {
	var trips [MaxSeats]Trip
	for seat := range s.began.All() {
		if penalised.Has(seat) {
			trips[seat] = s.race.Penalty(seat)
		} else {
			trips[seat] = s.asSeen(seat, s.race.course(seat, &s.owns[seat].Turn))
		}
	}
	for seat := range penalised.All() {
		announce(s, Penalised{seat, s.caught.Has(seat)})
		if s.racers[seat].Lives > 0 {
			s.changeLives(seat, -1, ForPenalty, NoPower)
		} else {
			s.travel(seat, trips[seat])
		}
	}
	s.callPowers(afterPenalties)
	last := s.movingLast()
	for _, group := range [...]match.Group{s.began &^ last, last} {
		for seat := range (group &^ penalised).All() {
			s.travel(seat, trips[seat])
			if s.owns[seat].Turn.Number == Bust {
				s.pay(seat, -BustFine, ForBust, NoPower)
			}
		}
	}
}

// asSeen lets a walk name what slowed it only if the claim alone explains it. Otherwise the cause
// would say more of a sealed order than the path does.
func (s *State) asSeen(seat match.Seat, trip Trip) Trip {
	if turn := &s.owns[seat].Turn; turn.Used != 0 && trip.How == Walk {
		trip.Slowed = NoPower
		if claimed := s.race.Walk(seat, turn.Claim); claimed.Steps == trip.Steps && claimed.Stop == trip.Stop {
			trip.Slowed = claimed.Slowed
		}
	}
	return trip
}

func (s *State) movingLast() match.Group {
	return s.began.Where(func(seat match.Seat) bool { return s.racers[seat].Active()&hooked.movesLast != 0 })
}

// travel moves a piece, with its ride and the lives for its borders.
func (s *State) travel(seat match.Seat, trip Trip) {
	borders := s.race.BordersPassed(seat, trip)
	announce(s, Moved{seat, trip.How, trip.From, trip.Stop, trip.Steps, cmp.Or(trip.Power, trip.Slowed)})
	if trip.End != trip.Stop {
		announce(s, Moved{Seat: seat, How: Ride, From: trip.Stop, To: trip.End})
	}
	for range borders {
		s.changeLives(seat, 1, ForBorder, NoPower)
	}
	if trip.Moves() {
		s.moved = s.moved.With(seat)
	}
}

// finish is step 2.
func (s *State) finish() {
	arrived := s.began.Where(func(seat match.Seat) bool { return s.racers[seat].Square == s.race.Finish() })
	if arrived != match.Nobody {
		s.place(s.race.ranked(arrived, false))
	}
}

func (s *State) place(seats []match.Seat) {
	for _, seat := range seats {
		announce(s, Finished{seat, int8(s.seats() - s.race.Racing().Len() + 1)})
	}
}

// hands is step 4. Each player is told only the net change, which hides how many orders were aimed at them.
func (s *State) hands() {
	if !s.race.Settings.Powers {
		return
	}
	var before [MaxSeats]Stock
	for seat := range s.began.All() {
		before[seat] = s.owns[seat].Stock
	}
	s.callPowers(handsLose)
	s.callPowers(handsGain)
	for seat := range s.began.All() {
		s.restocked(seat, before[seat])
	}
}

// restocked tells a player of a change that has been made to their stock, if any.
func (s *State) restocked(seat match.Seat, before Stock) {
	if after := s.owns[seat].Stock; after != before {
		confide(s, seat, Restocked{seat, before, after})
	}
}

// resets is step 5.
func (s *State) resets() {
	for seat := range s.began.All() {
		rule, lies := s.racers[seat].SetRule(), s.owns[seat].Lies
		if s.owns[seat].Hand.Len() > rule.ResetAt {
			continue
		}
		confide(s, seat, Reset{seat, lies})
		if rule.fines(int(lies)) {
			s.pay(seat, -LiesFine, ForLies, NoPower)
		}
	}
}

// collapse is step 6.
func (s *State) collapse() {
	if s.race.Turn%s.race.Settings.RowTurns() != 0 || s.race.Racing().Len() < 2 {
		return
	}
	announce(s, Collapsed{})
	racers, lowest := s.race.Racing(), s.race.Lowest()
	var finishers []match.Seat
	if lowest == s.race.Finish() {
		finishers = s.race.ranked(racers, true)
	}
	for seat := range racers.All() {
		if r := &s.racers[seat]; r.Square < lowest {
			announce(s, Moved{Seat: seat, How: Lift, From: r.Square, To: lowest})
			if r.Lifts <= FinedLifts {
				s.pay(seat, -LiftFine, ForLift, NoPower)
			}
		}
	}
	s.place(finishers)
}

// end is step 7.
func (s *State) end() {
	s.place(s.race.Racing().Seats())
	n := s.seats()
	for seat := range match.Seat(n) {
		r, own := &s.racers[seat], &s.owns[seat]
		if rule := r.SetRule(); rule.Judged && int(own.Lies) > rule.MostLies {
			s.pay(seat, -LiesFine, ForLies, NoPower)
		}
		s.pay(seat, s.race.Settings.Prizes[r.Place-1], ForPrize, NoPower)
		s.pay(seat, max(-own.Garnets, 0), ForDebt, NoPower)
		settled := Settled{Seat: seat, Garnets: own.Garnets}
		if r.Place == 2 || int(r.Place) == n-1 {
			settled.ClearOpals = 1
		}
		announce(s, settled)
		if own.Temperament != deal.NoTemperament {
			announce(s, Unmasked{seat, own.Temperament})
		}
	}
	s.begin(match.Over)
}

// remove takes a roller that a player owns out of the game.
func (s *State) remove(seat match.Seat, roller Roller, by Power) {
	announce(s, Removed{seat, roller, by, s.racers[seat].Owned.Len() == 1})
}
