package table

import (
	"slices"

	"mainmatch/rules/match"
)

// Screen is all that may be drawn now.
type Screen struct {
	// View is the holder's on a private screen, and the public's on the shared one.
	View match.View
	// Next is the seat that the cover names, or NoSeat when there is no cover.
	Next match.Seat
	// Again says that Next is also who last handed the device on.
	Again bool
	// Humans holds the seats that no bot plays, and Waiting those of them whose turn in this phase is still to come.
	Humans, Waiting match.Group
	// Bots names each seat's bot, with "" for a human.
	Bots []string
	// Busy says that the humans are done and the phase will close when the bots are.
	Busy bool
	// Thinking says that the bots are in the middle of a round.
	Thinking bool
	// Skipping says that the bots are playing on to the result, or have done so.
	Skipping bool
	CanUndo  bool
}

// Private reports whether the screen is one player's.
func (s Screen) Private() bool { return s.View.Common().Seat != match.NoSeat }

// Solo reports whether there is exactly one human, and so never a cover.
func (s Screen) Solo() bool { return s.Humans.Len() == 1 }

// Controls is what a game's screen can do at a table. See [Table] for each method.
type Controls interface {
	Play(moves ...match.Move) error
	PlayOpenly(seat match.Seat, move match.Move) error
	Call(seat match.Seat)
	Wait()
	Close()
	SkipToResult()
	Undo() error
}

// Screen returns what may be drawn now.
func (t *Table) Screen() Screen {
	names := make([]string, len(t.seats))
	for i, seat := range t.seats {
		names[i] = seat.Bot
	}
	return Screen{
		View: t.match.View(t.holder), Next: t.next(), Again: t.next() == t.last && t.called == match.NoSeat,
		Humans: t.humans, Waiting: t.waiting(), Bots: names,
		Busy: t.humansDone(), Thinking: t.crowd.thinking, Skipping: t.skipping && t.humans&t.deciding == match.Nobody, CanUndo: t.canUndo(),
	}
}

// next returns who is to be handed the device.
func (t *Table) next() match.Seat {
	switch {
	case t.holder != match.NoSeat || t.closing:
		return match.NoSeat
	case t.called != match.NoSeat:
		return t.called
	case !t.routine.Leisurely:
		return t.waiting().First()
	}
	round := (t.humans & t.routine.Private).Seats()
	if len(round) == 0 {
		return match.NoSeat
	}
	return round[max(slices.IndexFunc(round, func(s match.Seat) bool { return s > t.last }), 0)]
}

// glimpse is enough of a screen to tell whether it has changed.
type glimpse struct {
	holder, next              match.Seat
	waiting                   match.Group
	known                     int
	busy, canUndo, saveFailed bool
	thinking                  bool
}

func (t *Table) glimpse() glimpse {
	return glimpse{t.holder, t.next(), t.waiting(), t.match.Known(t.holder), t.humansDone(), t.canUndo(), t.saveErr != nil, t.crowd.thinking}
}

// announce saves, and then tells of any change on the screen. Bots' moves that change nothing there
// share one save, since each save writes the whole match.
func (t *Table) announce() {
	if t.unsaved && (!t.crowd.thinking || t.glimpse() != t.shown) {
		t.Save()
	}
	if now := t.glimpse(); now != t.shown {
		t.shown = now
		if t.config.Changed != nil {
			t.config.Changed()
		}
	}
}

// Holder returns the seat whose private screen is open, or NoSeat.
func (t *Table) Holder() match.Seat { return t.holder }
