package solo

import (
	"mainmatch/app/live"
	"mainmatch/rules/match"
)

// Rung is one of the solo matches that lead a newcomer up to the original. Each is a real match, and none is locked.
type Rung struct {
	// Title names what it brings in, to follow "Next:".
	Title string
	Seats int
	// Level is the bots'.
	Level string
	Plan  func() live.Plan
	// Teach picks advice from the player's view alone, so it follows whatever really happened. It may be nil.
	Teach func(view match.View) Advice
}

// Advice is what a newcomer is told now.
type Advice struct {
	Title, Text string
	// Spot is a CSS selector for the controls to point at, or "". It never holds a user's text.
	Spot string
	// Opening says that nothing has happened yet which it could give away, so it also shows beside a line-up.
	Opening bool
}

// Advise returns advice.
func Advise(title, text, spot string) Advice { return Advice{Title: title, Text: text, Spot: spot} }
