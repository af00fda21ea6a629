package game

import (
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Review is a game's part in the replay and the coach.
type Review struct {
	Rules *match.Game
	// Reel cuts a story into steps, and draws them.
	Reel func(story Story) Reel

	// Stake names losing as the coach counts it, to follow "chance of". Success heads the count of the opposite.
	Stake, Success string
	// When names the point of a match at which a seat's view stands.
	When func(view match.View) string
	// Deed names a move that is open to the viewer, starting with a verb in its plain form.
	Deed func(view match.View, move match.Move) string
	// Moment draws a decision, with the move made and the expert's.
	Moment func(view match.View, played, best match.Move) h.Node

	// Habits names what a seat does again and again to its cost, from its latest view.
	Habits func(view match.View) []string
}

// Story is a match as one viewpoint knows it.
type Story struct {
	// View is the viewpoint's latest view. With all secrets open it is the public's.
	View match.View
	// Events is the view's history or, with all secrets open, every event.
	Events []match.Event
	// Seats is the whole set-up if all secrets are open, and otherwise nil.
	Seats []match.Player
}

// Open reports whether all secrets are open.
func (s Story) Open() bool { return s.Seats != nil }

// Knows reports whether the story holds a seat's secrets.
func (s Story) Knows(seat match.Seat) bool { return s.Open() || seat == s.View.Common().Seat }

// Step is one stop of a replay.
type Step struct {
	Title string
	// End counts the story's events that have happened by then.
	End int
}

// Reel is a story made ready to be drawn at any step.
type Reel interface {
	// Steps returns at least one step, in order.
	Steps() []Step
	// Stage draws the table as it stood.
	Stage(step int) h.Node
	// Panels lists what goes beside the stage, one tab each.
	Panels() []Panel
}

// Panel is one tab of a replay.
type Panel struct {
	Name string
	// Draw may call seek to go to another step.
	Draw func(step int, seek func(step int)) h.Node
}
