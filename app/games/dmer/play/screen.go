// Package play is the screen of a match of DMER.
package play

import (
	"mainmatch/app/browser"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// situation is what every model is worked out from: one view, and who is around the screen.
type situation struct {
	table.Screen
	view     *dmer.View
	readOnly bool
	// episode is nil outside a season.
	episode *match.Series
}

// live reports whether anyone at the screen can still act.
func (s situation) live() bool { return !s.readOnly && !s.Busy }

// deciding reports whether this is the private screen of a player with a part in the phase.
func (s situation) deciding() bool { return s.live() && s.view.Deciding.Has(s.view.Seat) }

func (s situation) name(seat match.Seat) string { return kit.Isolate(s.view.Name(seat)) }

func (s situation) player(seat match.Seat) player { return player{seat, s.view.Name(seat)} }

// focus returns the token with which a step's heading takes the focus, unless a cover has it.
func (s situation) focus(step string) string {
	if s.readOnly || s.Next != match.NoSeat {
		return ""
	}
	return step + words.Number(s.view.Stage) + "/" + words.Number(s.view.Seat)
}

type player struct {
	Seat match.Seat
	Name string
}

// action is what a control does. Any action closes the sheet that was open.
type action struct {
	Moves []match.Move
	Asks  table.Request
	Opens sheet
	// Read says that the draft's result has been read.
	Read bool
}

func play(moves ...match.Move) action { return action{Moves: moves} }

func ask(request table.Request) action { return action{Asks: request} }

// finish makes the viewer's moves and ends their turn.
func finish(moves ...match.Move) action { return play(append(moves, match.Pass{})...) }

func open(dialog sheet) action { return action{Opens: dialog} }

// screen is a match of DMER in whatever phase. It holds what the view does not, and its page is a function of the two.
type screen struct {
	frame game.Frame
	now   situation

	scene     scenePlayer
	reactions reactions
	readStage int // the last stage whose result of the draft has been read
	// trails is the evidence as it stood in trailStage. It is worked out once a phase, not once a tap.
	trails     *trails
	trailStage int
	viewerState
}

// viewerState ends when the device changes hands.
type viewerState struct {
	sheet      sheet
	amount     int // the garnets to bid or give, in the open sheet
	column     int // the draft's column that a phone shows
	picks      map[pickKey]dmer.Choose
	heard      int  // how much of the history the viewer has heard the talk of
	plainRides bool // draw the elevators as they run for a player without powers
}

const readMark = "draft read"

// NewScreen returns the screen of one match.
func NewScreen(frame game.Frame) game.Screen {
	_, fast := device.Notes.Get(fastKey)
	return &screen{frame: frame, readStage: frame.Marks.Get(readMark), scene: scenePlayer{after: frame.After, sound: frame.Play, fast: fast}}
}

func (c *screen) Show(now table.Screen) {
	before, v := c.now.view, now.View.(*dmer.View)
	c.now = situation{now, v, c.frame.Send == nil, c.frame.Episode}
	newViewer := before == nil || before.Seat != v.Seat
	if !newViewer && v.Own != nil && v.Own.Turn.Threw() && !before.Own.Turn.Threw() && v.Phase == dmer.PhaseRoll {
		c.frame.Play(browser.CueThrow) // the same for every roller
	}
	if before != nil && before.Phase == dmer.PhaseBluff && before.Stage != v.Stage {
		c.reactions.toTurn(c.now, before, c.evidence(before))
	}
	if !newViewer && before.Stage == v.Stage {
		return
	}
	heard := c.frame.Marks.Get(heardMark(v.Seat))
	if !newViewer {
		heard = c.heard
	}
	c.viewerState = viewerState{heard: heard, column: firstColumnToBidIn(v), picks: map[pickKey]dmer.Choose{}, plainRides: c.plainRides && !newViewer}
	switch {
	case newViewer || now.Skipping:
		c.scene.stop()
	case turnEnd(v) != turnEnd(before) && c.frame.PlaysScenes():
		c.scene.start(sceneOf(v))
	}
}

func (c *screen) evidence(v *dmer.View) *trails {
	if c.trails == nil || c.trailStage != v.Stage {
		c.trails = trailsOf(v)
		c.trailStage = v.Stage
	}
	return c.trails
}

func (c *screen) Playing() bool {
	return c.scene.playing() || c.showsDraftResult() || c.now.declaring()
}

func (c *screen) showsDraftResult() bool {
	return c.readStage != c.now.view.Stage && draftResultIsNews(c.now)
}

func (c *screen) do(a action) {
	if _, talks := c.sheet.(racerSheet); talks {
		c.hearAll()
	}
	c.sheet, c.amount = a.Opens, 0
	if a.Read {
		c.readStage = c.now.view.Stage
		c.frame.Marks.Set(readMark, c.readStage)
		browser.ScrollToTop()
	}
	if len(a.Moves) > 0 {
		c.frame.Send(a.Moves...)
	}
	if a.Asks != nil {
		c.frame.Ask(a.Asks)
	}
}

// does returns a control's handler.
func (c *screen) does(a action) func() { return func() { c.do(a) } }
