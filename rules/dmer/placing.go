package dmer

import (
	"slices"

	"mainmatch/rules/match"
)

// Way is how a player came by a place. Within a turn, the ways are placed in this order.
type Way int8

// The ways.
const (
	// Arrived is reaching the finish, and ArrivedLate doing so with a power that moves last.
	Arrived Way = iota
	ArrivedLate
	// Lifted is standing on the last row when it fell.
	Lifted
	// Stranded is being the only racer left.
	Stranded
)

// Ground is what put one player ahead of another.
type Ground int8

// The grounds. Each counts only if those before it do not part the two.
const (
	NoGround Ground = iota
	ByTurn
	ByWay
	BySquare
	// ByTiePower holds if both have a [Racer.TiePower], ByTieOrder if neither has, and ByPowerAndOrder if one has.
	ByTiePower
	ByTieOrder
	ByPowerAndOrder
	// BySeat parts a power and a place in the tie order that have the same [Race.Precedence].
	BySeat
)

// Placing says how one place was given.
type Placing struct {
	Seat match.Seat
	Turn int
	Way  Way
	// Square is where the player stood, before any lift to the finish.
	Square Square
	// Ahead is what put the player before the next one. It is NoGround for the latest place.
	Ahead Ground
}

// compare is the rule for places. Its order is negative if a comes before b.
func (t *Race) compare(a, b Placing) (order int, by Ground) {
	precedence := t.Precedence(a.Seat) - t.Precedence(b.Seat)
	aHolds := t.Racers[a.Seat].TiePower() != NoPower
	bHolds := t.Racers[b.Seat].TiePower() != NoPower
	switch {
	case a.Turn != b.Turn:
		return a.Turn - b.Turn, ByTurn
	case a.Way != b.Way:
		return int(a.Way - b.Way), ByWay
	case a.Square != b.Square:
		return int(b.Square - a.Square), BySquare
	case precedence == 0:
		return int(a.Seat - b.Seat), BySeat
	case aHolds != bHolds:
		return precedence, ByPowerAndOrder
	case aHolds:
		return precedence, ByTiePower
	}
	return precedence, ByTieOrder
}

// placing describes a racer who is placed now, from where they stand.
func (t *Race) placing(seat match.Seat, lifted bool) Placing {
	r := &t.Racers[seat]
	p := Placing{Seat: seat, Turn: t.Turn, Square: r.Square}
	switch {
	case lifted:
		p.Way = Lifted
	case r.Square != t.Finish():
		p.Way = Stranded
	case r.Active()&hooked.movesLast != 0:
		p.Way = ArrivedLate
	}
	return p
}

// ranked orders racers who finish together: by arriving or, if lifted, by the last row's fall.
func (t *Race) ranked(racers match.Group, lifted bool) []match.Seat {
	seats := racers.Seats()
	slices.SortFunc(seats, func(a, b match.Seat) int {
		order, _ := t.compare(t.placing(a, lifted), t.placing(b, lifted))
		return order
	})
	return seats
}

// Placings lists the places given so far, the first first, each with why it fell as it did.
func (v *View) Placings() []Placing {
	var placings []Placing
	var beforeLastFall *Race
	s := newState(v.Settings, len(v.Players))
	for _, e := range v.History {
		s.replay(e.Fact)
		switch f := e.Fact.(type) {
		case Collapsed:
			if s.race.Lowest() == s.race.Finish() {
				beforeLastFall = s.race.clone()
			}
		case Finished:
			if beforeLastFall != nil {
				placings = append(placings, beforeLastFall.placing(f.Seat, true))
			} else {
				placings = append(placings, s.race.placing(f.Seat, false))
			}
		}
	}
	for i := 1; i < len(placings); i++ {
		_, placings[i-1].Ahead = v.compare(placings[i-1], placings[i])
	}
	return placings
}
