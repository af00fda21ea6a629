package live

import (
	"math/rand/v2"
	"slices"
	"time"

	"mainmatch/rules/match"
)

// Plan is how a match is to be played, whoever sits down to it.
type Plan struct {
	Settings  match.Settings
	HeadStart HeadStart
}

// HeadStart is what happens before anyone moves: some entries, and then the close of so many phases, whose defaults apply.
type HeadStart struct {
	Entries []match.Entry
	Closes  int
}

// Any reports whether anything happens.
func (h HeadStart) Any() bool { return len(h.Entries) > 0 || h.Closes > 0 }

// Begin returns a started match.
func (p Plan) Begin(seats []match.Player, meta match.Meta, rng *rand.Rand) (*match.Match, error) {
	m, err := match.New(match.Setup{Settings: p.Settings, Seats: seats})
	if err != nil {
		return nil, err
	}
	if err := meta.Check(); err != nil {
		return nil, err
	}
	m.Meta = meta
	m.Created = time.Now().Unix()
	opening := []match.Entry{{Seat: match.NoSeat, Move: match.Start{}}}
	closes := slices.Repeat([]match.Entry{{Seat: match.NoSeat, Move: match.Close{}}}, p.HeadStart.Closes)
	for _, e := range slices.Concat(opening, p.HeadStart.Entries, closes) {
		if err := m.Play(e, rng); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// Planner makes plans of one game.
type Planner struct {
	Rules *match.Game
	// Deal returns the plan in which any powers of the settings are dealt at random. It is nil if the game has none.
	Deal func(settings match.Settings) Plan
}

// Plan returns one of the game's named tables, for a number of seats.
func (p Planner) Plan(name match.TableName, seats int) Plan {
	named := p.Rules.Tables[name]
	if named.Dealt {
		return p.Deal(named.Settings(seats))
	}
	return Plan{Settings: named.Settings(seats)}
}

// PartySeats returns the size to which bots fill a party, unless the friends would rather play without.
func (p Planner) PartySeats() int { return p.Rules.Tables[match.PartyTable].Seats }
