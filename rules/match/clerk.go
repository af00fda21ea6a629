package match

import "slices"

// Clerk keeps a state's phase, its passes and its events, and hands each seat its own history.
// Assigning an earlier copy back undoes what was told since, provided that no view was taken in between.
type Clerk struct {
	game    string
	players []Player
	phase   Phase
	stage   int
	passed  Group
	silent  bool
	events  []Event
	// readers has the public first, then each seat. Histories are caught up only when asked for.
	readers []reader
}

type reader struct {
	profiles []Profile
	history  []Event
	sorted   int // how many of the clerk's events have been looked at
	seen     int
}

// NewClerk returns the clerk of a match that has not started.
func NewClerk(game string, players []Player) Clerk {
	c := Clerk{game: game, players: players, phase: Unstarted, readers: make([]reader, len(players)+1)}
	public := profilesFor(NoSeat, players)
	for i := range c.readers {
		c.readers[i].profiles = public
		if i > 0 && players[i-1].Secret {
			c.readers[i].profiles = profilesFor(Seat(i-1), players)
		}
	}
	return c
}

// ClerkFrom returns a clerk that goes on from a view, for a world sampled to fit it.
// Its past is the viewer's history, of which every other seat knows its share.
func ClerkFrom(view *Basics, players []Player) Clerk {
	c := NewClerk(view.Game, players)
	c.phase, c.stage, c.events = view.Phase, view.Stage, slices.Clip(view.History)
	c.readers[view.Seat+1].seen = view.Seen
	if view.Passed {
		c.passed = GroupOf(view.Seat)
	}
	return c
}

// Silenced returns a copy that keeps no events, for a search. Its views have no history.
func (c *Clerk) Silenced() Clerk {
	silent := *c
	silent.silent, silent.events = true, nil
	return silent
}

// Silent reports whether the clerk drops what it is told.
func (c *Clerk) Silent() bool { return c.silent }

// Players returns the set-up of every seat.
func (c *Clerk) Players() []Player { return c.players }

// Phase returns the current phase.
func (c *Clerk) Phase() Phase { return c.phase }

// Stage returns how many phases have begun.
func (c *Clerk) Stage() int { return c.stage }

// Events returns every event so far, secret ones included.
func (c *Clerk) Events() []Event { return slices.Clip(c.events) }

// Tell records a fact for an audience.
func (c *Clerk) Tell(audience Group, fact Fact) {
	if !c.silent {
		c.events = append(c.events, Event{audience, fact})
	}
}

// Begin opens a phase and tells everyone.
func (c *Clerk) Begin(phase Phase) {
	c.phase, c.passed = phase, Nobody
	c.stage++
	if !c.silent {
		c.Tell(Everyone, Began{phase})
	}
}

// Pass records a seat's pass.
func (c *Clerk) Pass(seat Seat) {
	c.passed = c.passed.With(seat)
	if !c.silent {
		c.readers[seat+1].seen = len(c.History(seat))
	}
}

// History returns the events that a seat has been told, or the public ones for NoSeat.
func (c *Clerk) History(seat Seat) []Event {
	if c.silent {
		return nil
	}
	r := &c.readers[seat+1]
	for _, e := range c.events[r.sorted:] {
		if e.Audience.Has(seat) {
			r.history = append(r.history, e)
		}
	}
	r.sorted = len(c.events)
	return slices.Clip(r.history)
}

// Outline returns the part of a view that checking a move needs: it has no history, and seat may be any value.
func (c *Clerk) Outline(seat Seat) Basics {
	return Basics{Game: c.game, Seat: seat, Players: c.readers[0].profiles, Phase: c.phase, Stage: c.stage}
}

// Basics returns the shared part of a seat's view. The caller fills in Deciding.
func (c *Clerk) Basics(seat Seat) Basics {
	r := &c.readers[seat+1]
	b := c.Outline(seat)
	b.Players, b.Passed = r.profiles, c.passed.Has(seat)
	if !c.silent {
		b.History, b.Seen = c.History(seat), r.seen
	}
	return b
}
