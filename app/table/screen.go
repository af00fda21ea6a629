package table

import (
	"slices"

	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Screen is all that may be drawn now.
type Screen struct {
	// View is the holder's on a private screen, and the public's on the shared one.
	View match.View
	// Next is the seat that the cover names, or NoSeat when there is no cover.
	Next match.Seat
	// Again says that Next still has the device, and Called that they have asked for it out of turn.
	Again, Called bool
	// Waivable says that Next may do without this look.
	Waivable bool
	// Briefing says that the holder, or else Next, is only to see their secret. Looking says that the holder's moves are sealed.
	Briefing, Looking bool
	// Undeclared holds the friends who are still to say their move aloud. The first of them is speaking.
	Undeclared match.Group
	// Party is what friends have said openly, and Losers whom they may predict to lose.
	Party  match.Party
	Losers match.Group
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
	// Relayed says that moves go to a host, as lines of chat.
	Relayed bool
	// Stuck says why the phase can't close, or is nil.
	Stuck error
}

// Alone returns the screen of a view that has no table behind it.
func Alone(view match.View) Screen {
	basics := view.Common()
	humans := match.GroupOf(basics.Seat) & match.AllSeats(len(basics.Players))
	return Screen{View: view, Next: match.NoSeat, Humans: humans, Bots: make([]string, len(basics.Players))}
}

// Relayed is the screen of a player whose moves go to a host as lines of chat.
func Relayed(view match.View) Screen {
	s := Alone(view)
	s.Relayed = true
	return s
}

// Viewer returns the seat whose private screen this is, or NoSeat.
func (s Screen) Viewer() match.Seat { return s.View.Common().Seat }

// Private reports whether the screen is one player's.
func (s Screen) Private() bool { return s.Viewer() != match.NoSeat }

// Solo reports whether there is exactly one human, and so never a cover.
func (s Screen) Solo() bool { return s.Humans.Len() == 1 }

// Screen returns what may be drawn now.
func (t *Table) Screen() Screen {
	names := prose.Each(t.seats, func(seat match.Player) string { return seat.Bot })
	now := t.status()
	return Screen{
		View: t.match.View(t.holder), Next: now.next, Again: now.again, Humans: t.humans, Waiting: now.waiting, Bots: names,
		Busy: now.busy, Thinking: now.thinking, Skipping: now.skipping, CanUndo: now.canUndo, Stuck: t.stuck,
		Called: now.called && now.next != t.due(), Waivable: t.routine.Waivable && now.next != match.NoSeat && !now.called, Party: t.party(), Losers: t.routine.Losers,
		Briefing: t.briefing(t.holder) || t.briefing(now.next), Looking: t.looking(), Undeclared: t.undeclared,
	}
}

// next returns who is to be handed the device.
func (t *Table) next() match.Seat {
	switch {
	case t.holder != match.NoSeat || t.closing:
		return match.NoSeat
	case t.called != match.NoSeat:
		return t.called
	}
	return t.due()
}

// due returns whose turn with the device it is, if nobody asks for it.
func (t *Table) due() match.Seat {
	if unbriefed := t.unbriefed(); unbriefed != match.Nobody {
		return unbriefed.First()
	}
	if !t.routine.Leisurely {
		return (t.waiting() &^ t.config.Remote).First()
	}
	round := (t.humans & t.routine.Private).Seats()
	if len(round) == 0 {
		return match.NoSeat
	}
	return round[max(slices.IndexFunc(round, func(s match.Seat) bool { return s > t.last }), 0)]
}

// status is enough of a screen to tell whether it has changed.
type status struct {
	holder, next        match.Seat
	waiting, undeclared match.Group
	known               int
	party               *match.Party // it is replaced, never changed

	again, called, busy, thinking, skipping, canUndo, saveFailed, stuck bool
}

func (t *Table) status() status {
	next := t.next()
	return status{
		holder: t.holder, next: next, waiting: t.waiting(), undeclared: t.undeclared, known: t.match.Known(t.holder),
		party: t.match.Party, called: t.called != match.NoSeat,
		again: next == t.inHand && t.called == match.NoSeat, busy: t.humansDone(), thinking: t.match.Thinking(),
		skipping: t.skipping && t.humans&t.deciding == match.Nobody, canUndo: t.canUndo(), saveFailed: t.match.SaveFailed(), stuck: t.stuck != nil,
	}
}

// announce saves, and then tells of any change on the screen. Bots' moves that change nothing there
// share one save, since each save writes the whole match.
func (t *Table) announce() {
	if t.match.Unsaved() && (!t.match.Thinking() || t.status() != t.shown) {
		t.Save()
	}
	if now := t.status(); now != t.shown {
		t.shown = now
		if t.config.Changed != nil {
			t.config.Changed(t.Screen())
		}
	}
}
