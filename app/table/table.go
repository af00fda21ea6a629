// Package table seats people at one screen: who holds it, who is next, and when a phase ends.
// It is plain Go. A table is not safe for concurrent use: every call and callback happens on one goroutine.
package table

import (
	"errors"

	"mainmatch/app/live"
	"mainmatch/rules/match"
)

// Routine says how one phase is played at the screen. It is worked out from the public view,
// so that who is asked never depends on a secret.
type Routine struct {
	// Private holds the seats that are handed the device, one after another.
	Private match.Group
	// Waivable says that they are handed it for a second look, which they may openly do without.
	Waivable bool
	// Briefs says that friends first take the device in turn only to see their secret, so that the talk has something to be about.
	Briefs bool
	// Declares holds those whose moves were published as the phase began. Friends say theirs aloud, one at a time.
	Declares match.Group
	// Losers holds those whom friends may now predict to lose.
	Losers match.Group
	// Together says that friends end the phase on the shared screen, so it waits for [Table.Close].
	Together bool
	// SealsAtPass says that a friend's pass seals their moves, so that a later look only shows them. Only a close may end such a phase.
	SealsAtPass bool
	// Leisurely says that players take the device as often as they like, and that bots move only between their moves.
	Leisurely bool
	// Open reports whether a move may be made on the shared screen. It may be nil.
	Open func(move match.Move) bool
	// Alarms reports whether a bot's move, which came after the lone human's pass, gives them a reason to think again.
	// It gets that human's view, and may be nil.
	Alarms func(view match.View, move match.Move) bool
}

// Config connects a table to its surroundings.
type Config struct {
	live.Config
	Routine func(public match.View) Routine
	// Remote holds the friends who move on their own phones, until a [Remote] request says otherwise.
	Remote match.Group
	// Changed is given the first screen, and each new one.
	Changed func(now Screen)
}

// Table is one match, as it is played at the screen.
type Table struct {
	config Config
	match  *live.Match
	seats  []match.Player
	humans match.Group

	stage      int
	routine    Routine
	deciding   match.Group
	passed     match.Group // humans who have passed in this phase
	undeclared match.Group // friends who are still to say their move aloud
	holder     match.Seat  // whose private screen is open
	called     match.Seat  // who asked for the device out of turn
	last       match.Seat  // who last passed
	inHand     match.Seat  // who has the device, unless the whole table has used it since
	closing    bool
	skipping   bool
	undoable   []step
	held       []heldBack

	rounds botRounds
	stuck  error
	shown  status
}

// Open seats the players at a match, starting it if need be. With two or more humans it opens on the cover.
func Open(m *match.Match, config Config) (*Table, error) {
	t := &Table{config: config, seats: m.Setup().Seats, humans: m.Setup().Humans(), last: match.NoSeat, inHand: match.NoSeat, stage: -1}
	running, err := live.Open(m, config.Config, keeper{t})
	if err != nil {
		return nil, err
	}
	t.match = running
	t.followPhase()
	t.undeclared = match.Nobody // they may have been said before a reload
	for _, e := range m.Log() {
		if _, passed := e.Move.(match.Pass); passed && t.humans.Has(e.Seat) {
			t.last = e.Seat
		}
	}
	t.match.Advance()
	return t, nil
}

// Match returns the match itself, for saving and export. Screens get a [Screen] instead.
func (t *Table) Match() *match.Match { return t.match.Match }

// Save stores the match. The table does so by itself before an entry shows, and whenever the bots come to rest.
// Call it to try again after a failure.
func (t *Table) Save() { t.match.Save() }

// Stop leaves the table: answers that are still on their way are dropped, and so are bots' moves that
// nobody has seen and that were not yet saved.
func (t *Table) Stop() { t.match.Stop() }

func (t *Table) solo() bool { return t.humans.Len() == 1 }

// followPhase starts afresh when a new phase has begun.
func (t *Table) followPhase() {
	if t.stage == t.match.Stage() {
		return
	}
	public := t.match.View(match.NoSeat)
	t.stage = t.match.Stage()
	t.routine = t.config.Routine(public)
	t.deciding = public.Common().Deciding
	t.holder = match.NoSeat
	t.called = match.NoSeat
	t.closing = false
	t.undoable = nil
	t.undeclared = t.routine.Declares & t.humans
	if t.solo() {
		t.holder = t.humans.First()
		t.undeclared = match.Nobody
	}
	t.passed = t.humans.Where(func(seat match.Seat) bool { return t.match.View(seat).Common().Passed })
	if !t.solo() && t.routine.SealsAtPass {
		t.passed = t.passedInPhase()
	}
	t.rounds = botRounds{left: match.Everyone}
}

// waiting returns the humans whose turn with the device is still to come.
func (t *Table) waiting() match.Group {
	if t.solo() {
		return t.humans & t.deciding &^ t.passed
	}
	if t.routine.Waivable {
		return t.humans & t.routine.Private &^ t.passed &^ t.party().Waived
	}
	return t.humans & t.routine.Private &^ t.passed
}

// humansDone reports whether only the bots keep the phase open.
func (t *Table) humansDone() bool {
	switch {
	case t.match.Phase() == match.Over:
		return false
	case t.closing, t.skipping && t.humans&t.deciding == match.Nobody:
		return true
	case t.routine.Leisurely:
		return t.humans == match.Nobody // a pass never ends it
	case t.waiting() != match.Nobody, !t.solo() && (t.holder != match.NoSeat || t.called != match.NoSeat):
		return false
	}
	return !t.routine.Together || t.solo() && t.humans&t.deciding != match.Nobody
}

// Play makes the holder's moves in order, and stops at the first that is refused or that ends the phase.
// [match.Pass] says that they are done, and hands the device on.
func (t *Table) Play(moves ...match.Move) error {
	if t.holder == match.NoSeat {
		return errors.New("nobody is holding the device")
	}
	return t.playAs(t.holder, moves)
}

// PlayOpenly makes one human's move on the shared screen.
func (t *Table) PlayOpenly(seat match.Seat, move match.Move) error {
	if !t.humans.Has(seat) || t.routine.Open == nil || !t.routine.Open(move) {
		return errors.New("that move can't be made on the shared screen")
	}
	return t.playAs(seat, []match.Move{move})
}

func (t *Table) playAs(seat match.Seat, moves []match.Move) (err error) {
	for _, move := range moves {
		before := t.mark()
		err = t.match.Move(seat, move)
		if err != nil || t.stage != t.match.Stage() {
			break
		}
		t.remember(seat, before)
		if _, passed := move.(match.Pass); passed {
			t.passed = t.passed.With(seat)
			t.last = seat
			t.putDown()
		}
		if t.toldOthers(seat, before) {
			t.rounds.granted = true
		}
	}
	t.match.Advance()
	return err
}

// Call asks for a human to be handed the device next, out of turn. NoSeat takes that back.
func (t *Table) Call(seat match.Seat) {
	if !t.solo() && (seat == match.NoSeat || t.humans.Has(seat)) {
		t.putDown()
		t.called = seat
		t.match.Advance()
	}
}

// Uncover opens the private screen of the seat that the cover names, and of no other.
func (t *Table) Uncover(seat match.Seat) {
	if seat != match.NoSeat && seat == t.next() {
		t.holder = seat
		t.inHand = seat
		t.called = match.NoSeat
		t.match.Advance()
	}
}

// Cover hides the private screen without ending its holder's turn.
func (t *Table) Cover() {
	if !t.solo() && t.holder != match.NoSeat {
		t.Call(t.holder)
	}
}

func (t *Table) putDown() {
	t.undoable = nil
	if !t.solo() {
		t.holder = match.NoSeat
	}
}

// Close ends the phase as soon as the bots are done. Humans who have not moved get the rulebook's defaults.
func (t *Table) Close() {
	t.closing = true
	t.inHand = match.NoSeat
	t.putDown()
	t.match.Advance()
}
