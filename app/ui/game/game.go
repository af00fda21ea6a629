// Package game says what the screens need from each game's home.
package game

import (
	"mainmatch/app/host/series"
	"mainmatch/app/solo"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Home holds a game's parts. A screen takes only the one that it uses. Every field of every part is needed, unless it says otherwise.
type Home struct {
	Rules    *match.Game
	Play     *Play
	Review   *Review
	Setup    *Setup
	Solo     *solo.Game
	Phone    *Phone
	Desk     *Desk
	Rulebook *Rulebook
}

// Play is a game's part in a match at the screen.
type Play struct {
	Rules *match.Game
	// Routine says how a phase is played at the screen.
	Routine func(public match.View) table.Routine
	// Screen returns a screen for one match.
	Screen func(frame Frame) Screen
	// Talks reports whether friends are to talk before the device goes round. It may be nil.
	Talks func(public match.View) bool
	// Lessons returns the cards that teach friends a party format, or nil for any other.
	Lessons func(public match.View) []Lesson
	// Moments picks the three that tell an ended match best, in order, from what the viewer knows.
	Moments func(final match.View) []Moment
	// Truth turns an ended match's secrets over, for its one human or, with NoSeat, for the table.
	Truth  func(ended *match.Match, me match.Seat) Truth
	Series series.Game
}

// Lesson is one short card of the rules.
type Lesson struct {
	Title, Text string
	Picture     func() h.Node
}

// Rulebook is a game's rules as the app tells them.
type Rulebook struct {
	Rules *match.Game
	// Credit names the designer, and Text is Markdown.
	Credit, Text string
	// Figures draws what the text names in "![name]".
	Figures map[string]func() h.Node
}
