package dmer

import "mainmatch/rules/match"

// Powers that change a walk or a ride, or push other pieces.

const (
	errAfterLie    match.Refusal = "it needs a true claim"
	errLeapAndLoop match.Refusal = "Leap and Loop can't be used together"
	errOffBoard    match.Refusal = "it can't be used before the piece is on the board"
)

var leap = power{
	is: Leap, id: "leap", name: "Leap", purple: true,
	text:      "After a true claim of an even number, you may secretly walk it backward.",
	finePrint: "Sealed, in the bluff phase, with a number above 0. Not together with Loop. A penalty replaces it.",
	order:     &orderRule{Usage: Usage{Phase: PhaseBluff}, all: only(UseLeap{})},
	route: func(_ *Race, _ match.Seat, way route) route {
		way.number = -way.number
		return way
	},
}

// UseLeap walks this turn's number backward.
type UseLeap struct{}

// Do implements [match.Move].
func (UseLeap) Do() string { return "leap" }

// Uses implements [Order].
func (UseLeap) Uses() Power { return Leap }

func (UseLeap) check(a actor) error {
	switch turn := &a.own.Turn; {
	case !turn.Threw():
		return errNoThrow
	case turn.Lying():
		return errAfterLie
	case turn.Number <= 0 || turn.Number%2 != 0:
		return match.Refusal("it needs an even number above 0")
	case turn.Used.Has(Loop):
		return errLeapAndLoop
	}
	return nil
}

const loopCost = 2

var loop = power{
	is: Loop, id: "loop", name: "Loop", purple: true,
	text: "Pay 2 garnets to stay in your row: your walk wraps from its last square to its first.",
	finePrint: "Sealed, in the bluff phase, once you are on the board and with a number above 0. " +
		"Not together with Leap. A penalty replaces it, and nothing is refunded.",
	order: &orderRule{Usage: Usage{Phase: PhaseBluff, Cost: "2 garnets"}, all: only(UseLoop{})},
	route: func(_ *Race, _ match.Seat, way route) route {
		way.wraps = true
		return way
	},
}

// UseLoop makes this turn's walk wrap round its row.
type UseLoop struct{}

// Do implements [match.Move].
func (UseLoop) Do() string { return "loop" }

// Uses implements [Order].
func (UseLoop) Uses() Power { return Loop }

func (UseLoop) check(a actor) error {
	switch turn := &a.own.Turn; {
	case a.racer().Square == 0:
		return errOffBoard
	case turn.Number <= 0:
		return match.Refusal("it needs a number above 0")
	case turn.Used.Has(Leap):
		return errLeapAndLoop
	case a.own.Garnets < loopCost:
		return match.Refusal("it costs 2 garnets")
	}
	return nil
}

func (UseLoop) now(s *State, holder match.Seat, _ *match.Chance) {
	s.pay(holder, -loopCost, ForPower, Loop)
}

var slow = power{
	is: Slow, id: "slow", name: "Slow", purple: true,
	text: "You move after everyone else, and anyone who walks past you loses a step.",
	finePrint: "So you are placed behind all who finish in the same move. A walker loses the step, once a turn, " +
		"on the square where you began the turn, if they still have steps left.",
	movesLast: true,
	hinder: func(holder *Racer, way route) route {
		way.hinderBy = Slow
		way.hinderAt = holder.Square
		return way
	},
}

var shove = power{
	is: Shove, id: "shove", name: "Shove", purple: true,
	text:      "Anyone who moves and ends up on your square is pushed back one.",
	finePrint: "After all moves, while you are a racer, and not from the lowest square or from 0. They may then ride an elevator.",
	at:        afterFinish,
	effect: func(s *State, holder match.Seat) {
		here := s.racers[holder].Square
		for seat := range (s.moved & s.race.Racing()).Without(holder).All() {
			if s.racers[seat].Square == here {
				s.push(seat, s.race.back(here, 1), Shove)
			}
		}
	},
}

var one = power{
	is: One, id: "one", name: "One", purple: true,
	text: "When you roll a 1, everyone else who rolled a 1 is pushed one square toward you.",
	finePrint: "True rolls count, not claims, so the push gives their roll away. It comes after Shove, " +
		"while you are a racer, and moves the penalised too. A Double's sum of 1 counts.",
	at: afterFinish,
	effect: func(s *State, holder match.Seat) {
		if !s.racers[holder].Racing() || s.owns[holder].Turn.Roll != 1 {
			return
		}
		here := s.racers[holder].Square
		for seat := range s.race.Racing().Without(holder).All() {
			switch from := s.racers[seat].Square; {
			case s.owns[seat].Turn.Roll != 1:
			case from < here:
				s.push(seat, from+1, One)
			case from > here:
				s.push(seat, s.race.back(from, 1), One)
			}
		}
	},
}

// push moves a piece by one square. One that can't budge says nothing, since that could give a roll away.
func (s *State) push(seat match.Seat, to Square, by Power) {
	if trip := s.race.jump(seat, to, Push, by); trip.Moves() {
		s.travel(seat, trip)
	}
}

var reverse = power{
	is: Reverse, id: "reverse", name: "Reverse", purple: true,
	text:      "Elevators run the opposite way for you.",
	finePrint: "Opposite to how they would otherwise run for you, after the flip and Dash.",
	elevator:  func(up, _ bool) (bool, bool) { return !up, true },
}

var climber = power{
	is: Climber, id: "climber", name: "Climber", purple: true,
	text:      "You never ride elevators, and you may give your lives to other racers.",
	finePrint: "Giving is open, in either phase, as often as you like, to a racer with fewer than 3.",
	elevator:  func(up, _ bool) (bool, bool) { return up, false },
	order: &orderRule{
		Usage: Usage{Open: true, Cost: "1 life"}, repeatable: true,
		all: func(t *Race) (orders []Order) {
			for target := range t.Racing().All() {
				orders = append(orders, UseClimber{target})
			}
			return orders
		},
	},
}

// UseClimber gives a life to another racer.
type UseClimber struct {
	Target match.Seat `json:"target"`
}

// Do implements [match.Move].
func (UseClimber) Do() string { return "give_life" }

// Uses implements [Order].
func (UseClimber) Uses() Power { return Climber }

func (o UseClimber) check(a actor) error {
	switch err := a.checkOtherRacer(o.Target); {
	case a.racer().Lives < 1:
		return match.Refusal("there is no life to give")
	case err != nil:
		return err
	case a.race.Racers[o.Target].Lives >= MaxLives:
		return match.Refusal("the target already has 3 lives")
	}
	return nil
}

func (o UseClimber) now(s *State, holder match.Seat, _ *match.Chance) {
	s.changeLives(holder, -1, ForPower, Climber)
	s.changeLives(o.Target, 1, ForPower, Climber)
}
