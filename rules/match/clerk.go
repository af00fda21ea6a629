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
	// public counts the events told to everyone, and private each seat's others.
	public  int
	private [MaxSeats]int32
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
	c.phase = view.Phase
	c.stage = view.Stage
	c.events = slices.Clip(view.History)
	for _, e := range c.events {
		c.count(e.Audience)
	}
	c.readers[view.Seat+1].seen = view.Seen
	if view.Passed {
		c.passed = GroupOf(view.Seat)
	}
	return c
}

// Silenced returns a copy that keeps no events, for a search. Its views have no history.
func (c *Clerk) Silenced() Clerk {
	silent := *c
	silent.silent = true
	silent.events = nil
	silent.public = 0
	silent.private = [MaxSeats]int32{}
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
		c.count(audience)
	}
}

func (c *Clerk) count(audience Group) {
	if audience == Everyone {
		c.public++
		return
	}
	for seat := range audience.All() {
		c.private[seat]++
	}
}

// Known returns how long a seat's history is, or the public's for NoSeat.
func (c *Clerk) Known(seat Seat) int {
	if seat == NoSeat {
		return c.public
	}
	return c.public + int(c.private[seat])
}

// Begin opens a phase and tells everyone.
func (c *Clerk) Begin(phase Phase) {
	c.phase = phase
	c.passed = Nobody
	c.stage++
	if !c.silent {
		c.Tell(Everyone, Began{phase})
	}
}

// Pass records a seat's pass.
func (c *Clerk) Pass(seat Seat) {
	c.passed = c.passed.With(seat)
	if !c.silent {
		c.readers[seat+1].seen = c.Known(seat)
	}
}

// history returns the events that a seat has been told, or the public ones for NoSeat.
func (c *Clerk) history(seat Seat) []Event {
	if c.silent {
		return nil
	}
	r := &c.readers[seat+1]
	if known := c.Known(seat); known > len(r.history) {
		if known > cap(r.history) {
			r.history = slices.Grow(r.history, 2*known-len(r.history))
		}
		history := r.history
		for _, e := range c.events[r.sorted:] {
			if e.Audience.Has(seat) {
				history = append(history, e)
			}
		}
		r.history = r.history[:len(history)]
		r.sorted = len(c.events)
	}
	return slices.Clip(r.history)
}

// Outline returns the part of a view that checking a move needs: it has no history, and seat may be any value.
func (c *Clerk) Outline(seat Seat) Basics {
	return Basics{Game: c.game, Seat: seat, Players: c.readers[0].profiles, Phase: c.phase, Stage: c.stage}
}

// Basics returns the shared part of a seat's view. The caller fills in Deciding.
func (c *Clerk) Basics(seat Seat) Basics {
	r := &c.readers[seat+1]
	history, seen := c.history(seat), r.seen
	if c.silent {
		seen = 0
	}
	return Basics{
		Game: c.game, Seat: seat, Players: r.profiles, Phase: c.phase, Stage: c.stage,
		Passed: c.passed.Has(seat), Seen: seen, History: history,
	}
}
