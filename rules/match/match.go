package match

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Setup is all that is fixed before a match starts.
type Setup struct {
	Settings Settings
	Seats    []Player
}

// Check says what is wrong with the set-up, if anything.
func (s Setup) Check() error {
	if err := s.Settings.Game().CheckSeats(len(s.Seats)); err != nil {
		return err
	}
	for i, p := range s.Seats {
		if err := p.Check(); err != nil {
			return fmt.Errorf("seat %d: %w", i, err)
		}
	}
	if err := s.Settings.Check(len(s.Seats)); err != nil {
		return fmt.Errorf("settings: %w", err)
	}
	return nil
}

// Match is a set-up, a log of legal entries, and the state that they lead to.
type Match struct {
	Meta
	setup Setup
	state State
	log   []Entry
	// encoded holds the first entries as the file has them, so that saving after each entry stays cheap.
	encoded []json.RawMessage
}

// New returns a match with an empty log. Its first entry must be [Start].
func New(setup Setup) (*Match, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	setup.Seats = slices.Clone(setup.Seats)
	return &Match{setup: setup, state: setup.Settings.NewState(setup.Seats)}, nil
}

// Replay returns the match that a log leads to. If an entry is refused, it returns the valid part
// together with an [*EntryError].
func Replay(setup Setup, log []Entry) (*Match, error) {
	m, err := New(setup)
	if err != nil {
		return nil, err
	}
	m.state.Clerk().events = make([]Event, 0, min(len(log), MaxEntries)*3/2) // about as many as a log leads to
	var chance Chance
	for i := range log {
		e := &log[i]
		chance.script = e.Drawn
		if i < MaxEntries {
			err = m.state.Apply(e.Seat, e.Move, &chance)
		} else {
			err = errTooManyEntries
		}
		if err != nil {
			m.log = slices.Clone(log[:i])
			return m, &EntryError{i, err}
		}
	}
	m.log = slices.Clone(log)
	return m, nil
}

// Apply adds an entry whose draws are recorded in it, or returns the reason why not and changes nothing.
func (m *Match) Apply(e Entry) error { return m.add(e, Recorded(e.Drawn)) }

// Play adds an entry, drawing its chance from rng, or returns the reason why not and changes nothing.
// Any draws already in the entry are kept where they are possible.
func (m *Match) Play(e Entry, rng *rand.Rand) error {
	return m.add(e, &Chance{rng: rng, script: e.Drawn, keep: true})
}

func (m *Match) add(e Entry, chance *Chance) error {
	if len(m.log) >= MaxEntries {
		return errTooManyEntries
	}
	if err := m.state.Apply(e.Seat, e.Move, chance); err != nil {
		return err
	}
	if chance.keep {
		e.Drawn = chance.drawn
	}
	m.log = append(m.log, e)
	return nil
}

// Prefix returns a separate match that holds the first n entries of this one.
func (m *Match) Prefix(n int) *Match {
	prefix, err := Replay(m.setup, m.log[:n])
	if err != nil {
		panic(err) // every entry was accepted once already
	}
	prefix.Meta = m.Meta
	return prefix
}

// Game returns the game being played.
func (m *Match) Game() *Game { return m.setup.Settings.Game() }

// Setup returns the settings and a copy of the seats.
func (m *Match) Setup() Setup { return Setup{m.setup.Settings, slices.Clone(m.setup.Seats)} }

// Log returns the entries so far. They must not be changed.
func (m *Match) Log() []Entry { return slices.Clip(m.log) }

// Phase returns the current phase.
func (m *Match) Phase() Phase { return m.state.Clerk().Phase() }

// Stage returns how many phases have begun.
func (m *Match) Stage() int { return m.state.Clerk().Stage() }

// View returns what a seat of this table knows, or what everyone knows for NoSeat.
func (m *Match) View(seat Seat) View { return m.state.View(seat) }

// Known returns how many events a seat has been told. Apart from its own pass, its view changes only when this does.
func (m *Match) Known(seat Seat) int { return m.state.Clerk().Known(seat) }

// Events returns every event so far, secret ones included.
func (m *Match) Events() []Event { return m.state.Clerk().Events() }

// Summary returns the standing of every seat, secrets included, as JSON.
func (m *Match) Summary() []byte { return m.state.Summary() }
