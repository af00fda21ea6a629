package game

import (
	"mainmatch/app/host/desk"
	"mainmatch/app/host/outbox"
	"mainmatch/app/host/series"
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Desk is one game's part of the host's desk.
type Desk struct {
	Rules  *match.Game
	Series series.Game
	Chat   *desk.Game
	Teller outbox.Teller
	// Phase titles the open phase, and Examples shows what may be pasted in it, given three players' names.
	Phase    func(public match.View) string
	Examples func(phase match.Phase, a, b, c string) string
	// Deed names one of the game's moves, starting with a verb in its plain form.
	Deed func(public match.View, move match.Move) string
	// Drawn names something that was drawn.
	Drawn func(public match.View, draw match.Draw) string
	// Outcomes lists what a dice bot could answer to a move, each with the view that follows. It may be nil.
	Outcomes func(view match.View, move match.Move) []Outcome
	// Unplayed sums up what closing the phase would leave undone, or returns "". It may be nil.
	Unplayed func(m *match.Match) string
	// Panel shows where every player stands, and opens the forms for their entries.
	Panel func(s DeskScreen) h.Node
	// Options draws the options that only this game has.
	Options func(s DeskScreen) h.Node
	// Aside goes under the outbox, and Attachments inside it. Both may be nil.
	Aside, Attachments func(s DeskScreen) h.Node
}

// Outcome is one way in which a throw can fall.
type Outcome struct {
	Label string
	Drawn []match.Draw
	Then  match.View
}

// DeskScreen is the desk's screen, as a game's panel and forms use it.
type DeskScreen interface {
	Desk() *desk.Desk
	Match() *match.Match
	Public() match.View
	Title() string
	// Name is ready to stand in a sentence, and Player shows it with the piece.
	Name(seat match.Seat) string
	Player(seat match.Seat) h.Node
	// Say puts an entry into words, and ThisPhase lists the open phase's.
	Say(e match.Entry) string
	ThisPhase() []match.Entry

	// Open shows a form, which Dialog draws. SentAt is its field for the time.
	Open(form func() h.Node)
	Dialog(title string, body h.Node, buttons ...h.Node) h.Node
	SentAt() h.Node
	// Enter adds entries to the log at that time, or shows why not. The label names them, as in "Undo the vote".
	Enter(label string, entries ...match.Entry)
	// Report shows a problem, or clears it with nil.
	Report(problem error)
	// Copy puts a text on the clipboard, and CopyPNG a picture.
	Copy(text string)
	CopyPNG(png []byte)
	// ShowLog goes to a seat's entries in the log.
	ShowLog(seat match.Seat)
}
