package play

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/room"
	"mainmatch/app/store"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// A step that the whole table argues over gets debateClocks times as long.
const debateClocks = 3

// clock counts down one stay at the screen. It counts ticks rather than reading the time, so it stands still
// while the page is hidden or closed, and while it is Paused. A reload goes on from the same second.
type clock struct {
	app.Compo
	Stay   int
	Paused bool

	left int
	// viewer keeps this count apart from that of anyone who takes the device meanwhile.
	viewer match.Seat
	marks  *store.Marks
	sender *room.Sender
	timeUp func()
}

func (l *frame) clock() h.Node {
	b := l.now.View.Common()
	// A stay is one viewer's in one phase, until they pass the device on.
	stay := (b.Stage*(match.MaxSeats+1)+int(b.Seat)+1)*match.MaxEntries + b.Seen
	timed := l.match.Clock > 0 && b.Phase != match.Over && !l.now.Busy && l.now.Next == match.NoSeat && (!l.now.Private() || b.Deciding.Has(b.Seat))
	timed = timed && !l.now.Briefing && !l.now.Looking && l.lesson == 0
	seconds := l.match.Clock
	if !l.now.Private() {
		seconds *= debateClocks
	}
	return h.When(timed && l.sheet != timeUpSheet, func() h.Node {
		return &clock{
			Stay: stay, Paused: l.game.Playing() || l.sheet != noSheet || l.phones.Joining(),
			left: seconds, viewer: b.Seat, marks: l.marks, sender: l.sender, timeUp: func() { l.sheet = timeUpSheet },
		}
	})
}

// timeUp says what the rules fill in. However it is closed, the turn ends.
func (l *frame) timeUp() h.Node {
	timeUp := l.game.TimeUp
	if l.phones.Listening() {
		timeUp = l.phones.TimeUp
	}
	what, moves := timeUp()
	end := func() {
		l.closeSheet()
		l.send(moves...)
	}
	return kit.Dialog("Time is up", end, h.P("", what), kit.Actions(kit.Button("Go on", end, kit.Primary)))
}

func (c *clock) CompoID() string { return strconv.Itoa(c.Stay) }

func (c *clock) mark(name string) string { return name + " " + strconv.Itoa(int(c.viewer)) }

func (c *clock) OnDismount() { c.sender.ShowClock(0) }

func (c *clock) OnMount(ctx app.Context) {
	if c.marks.Get(c.mark("timed stay")) == c.Stay {
		c.left = min(c.left, max(c.marks.Get(c.mark("seconds left")), 1))
	}
	c.sender.ShowClock(c.left)
	ctx.After(time.Second, c.tick)
}

func (c *clock) tick(ctx app.Context) {
	if !browser.Hidden() && !c.Paused {
		c.left--
		c.marks.Set(c.mark("timed stay"), c.Stay)
		c.marks.Set(c.mark("seconds left"), c.left)
	}
	c.sender.ShowClock(c.left)
	if c.left <= 0 {
		c.timeUp()
		return
	}
	ctx.After(time.Second, c.tick)
}

func (c *clock) Render() app.UI { return room.Clock(c.left) }
