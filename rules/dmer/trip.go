package dmer

import "mainmatch/rules/match"

// Trip is where one move takes a piece.
type Trip struct {
	// How is Walk, Jump or Push. Power names the power behind a jump or push, if any.
	How   Motion
	Power Power
	// Stop is where the piece stops, and End where it stands after any elevator.
	From, Stop, End Square
	// Steps counts the steps of a walk, and is negative for one backward.
	Steps int8
	// Slowed names the power that cost the walk a step, if any.
	Slowed Power
	// peak is the highest square touched before the ride.
	peak Square
}

// Moves reports whether the piece moves at all, even if it comes back.
func (t Trip) Moves() bool { return t.Steps != 0 || t.Stop != t.From }

// route is an intended move, before the edges and elevators apply. Powers change it.
type route struct {
	number Face
	wraps  bool
	// jumpBy names the power that makes it a jump to jumpTo.
	jumpBy Power
	jumpTo Square
	// hinderBy names the power that costs a step on hinderAt.
	hinderBy Power
	hinderAt Square
}

// course returns the trip that a racer's claim and orders lead to, if they are not penalised.
func (t *Race) course(seat match.Seat, turn *Turn) Trip {
	way := route{number: turn.Number}
	for p := range (turn.Used & t.Racers[seat].Active() & hooked.route).All() {
		way = registry[p].route(t, seat, way)
	}
	if way.jumpBy != NoPower {
		return t.jump(seat, way.jumpTo, Jump, way.jumpBy)
	}
	return t.walk(seat, way)
}

// Walk returns where a plain walk of a number would take a racer.
func (t *Race) Walk(seat match.Seat, number Face) Trip { return t.walk(seat, route{number: number}) }

func (t *Race) walk(seat match.Seat, way route) Trip {
	from := t.Racers[seat].Square
	trip := Trip{How: Walk, From: from, Stop: from, End: from, peak: from}
	if way.number == Bust || way.number == 0 {
		return trip
	}
	for i := range t.Racers {
		other := &t.Racers[i]
		if hinders := other.Active() & hooked.hinder; hinders != 0 && other.Racing() && match.Seat(i) != seat {
			way = registry[hinders.First()].hinder(other, way)
		}
	}
	// Most walks are forward, with nothing in the way, and need not be taken step by step.
	if to := from + Square(way.number); to > from && !way.wraps && (way.hinderAt <= from || way.hinderAt >= to) {
		to = min(to, t.Finish())
		trip.Stop = to
		trip.Steps = int8(to - from)
		trip.peak = to
		return t.ride(seat, trip)
	}
	left, step := way.number, int8(1)
	if left < 0 {
		left = -left
		step = -1
	}
	for lowest, finish := t.Lowest(), t.Finish(); left > 0 && trip.Stop < finish && (step > 0 || trip.Stop > lowest); {
		trip.Stop = trip.Stop.next(step, way.wraps)
		trip.Steps += step
		trip.peak = max(trip.peak, trip.Stop)
		left--
		if left > 0 && trip.Stop == way.hinderAt && trip.Slowed == NoPower {
			left--
			trip.Slowed = way.hinderBy
		}
	}
	return t.ride(seat, trip)
}

// next returns the square one step on. A wrapping step forward stays in its row.
func (q Square) next(step int8, wraps bool) Square {
	if wraps && step > 0 && q%RowLength == 0 {
		return q + 1 - RowLength
	}
	return q + Square(step)
}

func (t *Race) jump(seat match.Seat, to Square, how Motion, by Power) Trip {
	from := t.Racers[seat].Square
	to = min(to, t.Finish())
	return t.ride(seat, Trip{How: how, Power: by, From: from, Stop: to, peak: max(from, to)})
}

// back returns where a racer stops who is sent some squares backward.
func (t *Race) back(from, squares Square) Square { return min(from, max(from-squares, t.Lowest())) }

// Penalty returns where a penalty would take a racer. One who has a life loses it instead, and stays put.
func (t *Race) Penalty(seat match.Seat) Trip {
	r := &t.Racers[seat]
	to := r.Square
	switch {
	case r.Lives > 0:
	case t.Flipped:
		to = t.back(to, PenaltyJump)
	default:
		to += PenaltyJump
	}
	return t.jump(seat, to, Jump, NoPower)
}

func (t *Race) ride(seat match.Seat, trip Trip) Trip {
	trip.End = trip.Stop
	if !trip.Moves() {
		return trip
	}
	for _, shaft := range t.Shafts {
		if shaft[0] == trip.Stop || shaft[1] == trip.Stop {
			if e, rides := t.runs(shaft, t.Racers[seat].Active()); rides && e.From() == trip.Stop {
				trip.End = e.To()
			}
			break
		}
	}
	return trip
}

// runs returns how a shaft runs for the holder of some powers, and whether they ride it at all.
func (t *Race) runs(shaft Elevator, powers PowerSet) (e Elevator, rides bool) {
	up, rides := shaft.Up() != t.Flipped, true
	for p := range (powers & hooked.elevator).All() {
		up, rides = registry[p].elevator(up, t.Flipped)
		if !rides {
			break
		}
	}
	return shaft.running(up), rides
}

// Elevators returns the elevators as they run now for a seat, or for a player without powers if seat is NoSeat.
func (t *Race) Elevators(seat match.Seat) []Elevator {
	var powers PowerSet
	if seat != match.NoSeat {
		powers = t.Racers[seat].Active()
	}
	elevators := make([]Elevator, 0, len(t.Shafts))
	for _, shaft := range t.Shafts {
		if e, rides := t.runs(shaft, powers); rides {
			elevators = append(elevators, e)
		}
	}
	return elevators
}

// BordersPassed counts the borders that a trip would pass for the first time. Each is worth a life.
func (t *Race) BordersPassed(seat match.Seat, trip Trip) int {
	return t.bordersBetween(t.Racers[seat].Farthest, max(trip.peak, trip.End))
}

func (t *Race) bordersBetween(after, upTo Square) int {
	passed := 0
	for _, border := range t.Settings.Borders {
		if after < border && border <= upTo {
			passed++
		}
	}
	return passed
}

// standingAfter returns the shafts that are left when a row has fallen.
func standingAfter(shafts []Elevator, row int) []Elevator {
	standing := make([]Elevator, 0, len(shafts))
	for _, e := range shafts {
		for end, q := range e {
			if q.Row() == row {
				e[end] = q.rowsUp(1)
			}
		}
		if e.From() != e.To() {
			standing = append(standing, e)
		}
	}
	return standing
}
