// Package live runs one match, for the table and the desk alike: its log, its bots' turns, saving and undo.
// It is plain Go. A match is not safe for concurrent use: every call and callback happens on one goroutine.
package live

import (
	"errors"
	"math/rand/v2"
	"slices"

	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Saver stores a match.
type Saver interface {
	Save(m *match.Match) error
}

// Config connects a running match to its surroundings.
type Config struct {
	// Thinker answers for the bots. Without one they never move.
	Thinker Thinker
	Saver   Saver
	// Rand draws all chance. Without one, a generator is seeded from the system's secure source.
	Rand *rand.Rand
	// Seed, unless it is 0, takes the place of Rand and makes the match repeatable.
	Seed uint64
	// Draws returns the outcomes of a move whose chance is settled elsewhere, or nil. It may be nil.
	Draws func(seat match.Seat, move match.Move) []match.Draw
}

// Keeper is whoever runs the match for its humans: the table or the desk.
type Keeper interface {
	// Stamp returns the time to put on an entry, in Unix seconds, or 0 for none.
	Stamp() int64
	// Due picks, of the bots that have something new to think about, those that may do so now.
	Due(restless match.Group) match.Group
	// BotMoved is told of each answer that was followed, with the entries that it added.
	BotMoved(seat match.Seat, added []match.Entry)
	// AtRest is called when no bot is due. It reports whether it has changed the match, so that the bots must look again.
	AtRest() (changed bool)
	// Waiting is called whenever nothing more can happen until a human or a bot has answered.
	Waiting()
}

// Match is a match that is being played.
type Match struct {
	*match.Match
	config Config
	keeper Keeper
	bots   botTurns

	// edits counts the changes that did not just add to the log.
	edits   int
	unsaved bool
	saveErr error
	stopped bool
}

// Open starts a match if need be, and from then on changes it in place. No bot is asked before [Match.Advance].
func Open(m *match.Match, config Config, keeper Keeper) (*Match, error) {
	if err := bots.CheckSeats(m.Game(), m.Setup().Seats); err != nil {
		return nil, err
	}
	if config.Rand == nil {
		config.Rand = NewRand()
	}
	l := &Match{Match: m, config: config, keeper: keeper}
	if m.Phase() == match.Unstarted {
		if err := l.Move(match.NoSeat, match.Start{}); err != nil {
			return nil, err
		}
		l.Save()
	}
	return l, nil
}

// Rand returns the generator of a match without a Seed.
func (l *Match) Rand() *rand.Rand { return l.config.Rand }

// Seeded reports whether the same moves meet the same luck.
func (l *Match) Seeded() bool { return l.config.Seed != 0 }

// Move adds a seat's move to the log, drawing any chance, or says why not and changes nothing.
func (l *Match) Move(seat match.Seat, move match.Move) error {
	if l.stopped {
		return errors.New("this match is no longer open here")
	}
	entry := match.Entry{Seat: seat, Move: move, At: l.keeper.Stamp()}
	if l.config.Draws != nil {
		entry.Drawn = l.config.Draws(seat, move)
	}
	err := l.Play(entry, l.luck(seat, forDraws))
	l.unsaved = l.unsaved || err == nil
	return err
}

// TakeBack removes the entry at an index, which no bot must have learnt of.
func (l *Match) TakeBack(index int) error {
	without, err := match.Replay(l.Setup(), slices.Delete(slices.Clone(l.Log()), index, index+1))
	if err == nil {
		l.become(without)
	}
	return err
}

// Replace puts another log, or other seats, in the place of the match's own. The bots look at it afresh.
func (l *Match) Replace(next *match.Match) {
	l.become(next)
	l.edits++
	l.bots.stage = 0
}

func (l *Match) become(next *match.Match) {
	meta := l.Meta
	*l.Match = *next
	l.Meta = meta
	l.unsaved = true
}

// Touch notes a change beside the log, which the next save must hold.
func (l *Match) Touch() { l.unsaved = true }

// Unsaved reports whether the match has changed since Save was last called.
func (l *Match) Unsaved() bool { return l.unsaved }

// Save stores the match.
func (l *Match) Save() {
	l.unsaved = false
	if l.config.Saver != nil {
		l.saveErr = l.config.Saver.Save(l.Match)
	}
}

// SaveFailed reports whether the last Save did.
func (l *Match) SaveFailed() bool { return l.saveErr != nil }

// Stop leaves the match: answers that are still on their way are dropped.
func (l *Match) Stop() { l.stopped = true }
