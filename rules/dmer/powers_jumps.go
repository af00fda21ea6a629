package dmer

import (
	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Powers that jump in place of a throw, and the one that is jumped to.

const teleportLives = 2

var teleport = power{
	is: Teleport, id: "teleport", name: "Teleport", purple: true, partner: Receiver,
	text: "Instead of throwing, pay 2 lives or a roller to jump to the holder of Receiver.",
	finePrint: "Open, while Receiver's holder is a racer. The roller is removed from the game, and can't be a replacement Dice. " +
		"You land where they began the turn. You make no claim, and a penalty for a wrong challenge replaces the jump.",
	order: &orderRule{
		Usage: Usage{Phase: PhaseRoll, Open: true, Cost: "2 lives or a roller"}, inPlaceOfThrow: true,
		all: func(*Race) []Order {
			orders := []Order{UseTeleport{}}
			for _, roller := range oneOfEach.List() {
				orders = append(orders, UseTeleport{&roller})
			}
			return orders
		},
	},
	route: func(t *Race, _ match.Seat, way route) route {
		if host := t.Holder(Receiver); host != match.NoSeat {
			way.jumpBy = Teleport
			way.jumpTo = t.Racers[host].Square
		}
		return way
	},
}

// UseTeleport jumps to Receiver's holder in place of a throw.
type UseTeleport struct {
	// Roller is the one to pay with, or nil to pay with lives.
	Roller *Roller `json:"roller,omitempty"`
}

// Do implements [match.Move].
func (UseTeleport) Do() string { return "teleport" }

// Uses implements [Order].
func (UseTeleport) Uses() Power { return Teleport }

func (o UseTeleport) check(a actor) error {
	switch r := a.racer(); {
	case a.checkRacer(a.race.Holder(Receiver)) != nil:
		return match.Refusal("no racer holds Receiver")
	case o.Roller == nil && r.Lives < teleportLives:
		return match.Refusal("it costs 2 lives, or a roller")
	case o.Roller == nil:
		return nil
	case o.Roller.check() != nil || !r.Owned.Has(*o.Roller):
		return errNotOwned
	case r.Replacement:
		return match.Refusal("a replacement Dice can't pay for it")
	}
	return nil
}

func (o UseTeleport) now(s *State, holder match.Seat, _ *match.Chance) {
	if o.Roller == nil {
		s.changeLives(holder, -teleportLives, ForPower, Teleport)
	} else {
		s.remove(holder, *o.Roller, Teleport)
	}
}

var receiver = power{
	is: Receiver, id: "receiver", name: "Receiver", purple: true, partner: Teleport,
	text: "When someone teleports to you, your discards come back, with a life for each.",
	finePrint: "It happens when that roll phase closes, after Sniper's removal. It is no reset: your set goes on. " +
		"Teleport still works while you are silenced, but you gain nothing.",
	at: afterThrows,
	effect: func(s *State, holder match.Seat) {
		teleporter := s.race.Holder(Teleport)
		if teleporter == match.NoSeat || !s.racers[teleporter].Used.Has(Teleport) {
			return
		}
		own := &s.owns[holder]
		before := own.Stock
		for _, roller := range before.Discards.List() {
			own.Discards.moveOne(roller, &own.Hand)
		}
		s.restocked(holder, before)
		s.changeLives(holder, int8(before.Discards.Len()), ForPower, Receiver)
	},
}

// Direction is up or down the board.
type Direction int8

// The two directions, after the zero value that stands for neither.
const (
	Up Direction = iota + 1
	Down
)

var directionWords = enum.Words{"", "up", "down"}

// String returns the file's word for the direction.
func (d Direction) String() string { return directionWords.Of(int8(d)) }

// MarshalText implements [encoding.TextMarshaler].
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Direction) UnmarshalText(text []byte) error { return directionWords.Parse(text, (*int8)(d)) }

var skip = power{
	is: Skip, id: "skip", name: "Skip",
	text: "Instead of throwing, pay a life to jump one row straight up or down.",
	finePrint: "Open, once you are on the board. Up from the top row finishes; there is no way down from the bottom row. " +
		"You make no claim, and a penalty for a wrong challenge replaces the jump.",
	order: &orderRule{
		Usage: Usage{Phase: PhaseRoll, Open: true, Cost: "1 life"}, inPlaceOfThrow: true,
		all: only(UseSkip{Up}, UseSkip{Down}),
	},
	route: func(t *Race, holder match.Seat, way route) route {
		r, rows := &t.Racers[holder], 1
		if r.Skipping == Down {
			rows = -1
		}
		way.jumpBy = Skip
		way.jumpTo = r.Square.rowsUp(rows)
		return way
	},
}

// UseSkip jumps one row in place of a throw.
type UseSkip struct {
	Direction Direction `json:"direction"`
}

// Do implements [match.Move].
func (UseSkip) Do() string { return "skip" }

// Uses implements [Order].
func (UseSkip) Uses() Power { return Skip }

func (o UseSkip) check(a actor) error {
	switch r := a.racer(); {
	case o.Direction.String() == "":
		return match.Refusal("the direction must be up or down")
	case r.Square == 0:
		return errOffBoard
	case r.Lives < 1:
		return match.Refusal("it costs a life")
	case o.Direction == Down && r.Square.Row() == a.race.Fallen:
		return match.Refusal("there is no row below")
	}
	return nil
}

func (o UseSkip) note(t *Race, holder match.Seat, _ *Own) { t.Racers[holder].Skipping = o.Direction }

func (UseSkip) now(s *State, holder match.Seat, _ *match.Chance) {
	s.changeLives(holder, -1, ForPower, Skip)
}
