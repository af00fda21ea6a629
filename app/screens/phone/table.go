package phone

import (
	"errors"
	"time"

	"mainmatch/app/games"
	"mainmatch/app/live"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/table"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Frame is what the table's part needs of the match's frame.
type Frame struct {
	Ask func(table.Request) error
	// After calls f after a delay, and draws the screen again.
	After func(delay time.Duration, f func())
	// Changed says that the roll call has changed, although the match has not.
	Changed func()
}

// Table is the part of a match's screen that deals with phones. Without keys it draws nothing.
type Table struct {
	frame Frame
	match *match.Match
	ring  *phones.Keyring
	now   table.Screen

	invited *invitation
	helped  match.Seat // whose dialog is open
	typed   string
	// answer is what came of the last code, and refused says which way.
	answer  string
	refused bool
}

// NewTable returns the part for a match, with any keys that are stored beside it.
func NewTable(m *match.Match, frame Frame) *Table {
	return &Table{frame: frame, match: m, ring: phones.Load(device.Notes, games.Phones, m), helped: match.NoSeat}
}

// Remote returns the friends who are not handed the device.
func (t *Table) Remote() match.Group {
	if t.ring == nil {
		return match.Nobody
	}
	return t.ring.OnPhones()
}

// Chance returns what a friend's key draws for a move that they are making, or nil.
func (t *Table) Chance(seat match.Seat, move match.Move) []match.Draw {
	if t.ring == nil {
		return nil
	}
	return t.ring.Draw(seat, move)
}

// Show takes the latest screen.
func (t *Table) Show(now table.Screen) {
	if t.now.View != nil && t.now.View.Common().Stage != now.View.Common().Stage {
		t.invited = nil
		t.helped = match.NoSeat
		t.typed = ""
		t.answer = ""
	}
	t.now = now
}

// awaited returns the friends whose phones are still to move in this step.
func (t *Table) awaited() match.Group {
	if t.ring == nil || t.now.Busy || t.ring.Step() == 0 {
		return match.Nobody
	}
	return t.now.Waiting & t.ring.OnPhones()
}

// Listening reports whether the shared screen is waiting for codes, and for nothing else.
func (t *Table) Listening() bool {
	return !t.now.Private() && t.now.Next == match.NoSeat && t.awaited() != match.Nobody
}

// TimeUp says who has run out of time while the table listens, and returns the move that ends the phase.
func (t *Table) TimeUp() (what string, moves []match.Move) {
	late := prose.List(prose.Each(t.awaited().Seats(), t.name), "or")
	return "No code came from " + late + ", so the rules fill in what is missing.", []match.Move{match.Close{}}
}

func (t *Table) name(seat match.Seat) string { return kit.Isolate(t.now.View.Common().Name(seat)) }

func (t *Table) useTable(seat match.Seat, atTable bool) {
	t.invited = nil
	t.helped = match.NoSeat
	t.ring.UseTable(seat, atTable)
	_ = t.frame.Ask(table.Remote{Seats: t.ring.OnPhones()}) // it is never refused
	t.frame.Changed()
}

// MenuButton offers phones to the friends who use the table's device, if the match allows. It calls done first.
func (t *Table) MenuButton(done func()) h.Node {
	setup := t.match.Setup()
	unfit := phones.Unfit(games.Phones(t.match.Game().ID), setup.Settings, len(setup.Seats))
	offered := unfit == nil && !t.now.Solo() && !t.now.Private() && t.match.Phase() != match.Over && t.now.Humans != t.Remote()
	return h.If(offered, kit.Button("Use own phones", func() {
		done()
		if t.ring == nil {
			t.ring = phones.Begin(device.Notes, games.Phones, t.match, live.NewRand())
		}
		for seat := range t.now.Humans.All() {
			t.useTable(seat, false)
		}
	}, kit.Icon(kit.IconPeople)))
}

func (t *Table) enter(digits string) {
	t.typed = digits
	t.answer = ""
	code, whole := numberOf(digits)
	if !whole {
		return
	}
	t.typed = ""
	stage := t.match.Stage()
	seat, err := t.ring.Take(code, t.now.Waiting, func(seat match.Seat, moves []match.Move) error {
		return t.frame.Ask(table.Relay{Seat: seat, Moves: moves})
	})
	t.refused = err != nil
	switch {
	case err != nil:
		t.answer = t.explain(code, err)
	case stage == t.match.Stage():
		t.answer = t.name(seat) + " is in."
	}
}

func (t *Table) explain(code codes.Number, err error) string {
	var refusal phones.Refusal
	if !errors.As(err, &refusal) {
		return kit.Sentence(err.Error())
	}
	name := t.name(refusal.Seat)
	switch refusal.Fault {
	case phones.Early:
		return code.String() + " looks like " + name + "'s next code. The one before it is needed."
	case phones.Late:
		return code.String() + " looks like " + name + "'s last code. That phone must go on first."
	case phones.Repeated:
		return name + " has no move left to make now."
	case phones.Stale:
		return name + "'s phone is out of step. Tap the name for a new link."
	case phones.BegunHere:
		return name + " has thrown here. Tap the name, and finish the move here."
	case phones.WrongSign:
		return name + "'s phone seems to have another sign. Change it there, or get a new link."
	case phones.Uncalled:
		return name + "'s code comes later. Take one of the others first."
	case phones.Illegal:
		return name + " can't make that move now. Change it on the phone."
	}
	for _, c := range t.RollCall().Callers {
		if c.News != 0 && c.News == code {
			return code.String() + " goes into " + t.name(c.Seat) + "'s phone, not in here."
		}
	}
	return code.String() + " is nobody's code. Say it again."
}
