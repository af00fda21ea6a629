// Package game says what the app needs from each game's screens.
package game

import (
	"mainmatch/app/series"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Front is all that the app knows of one game. Every part is needed, unless it says otherwise.
type Front struct {
	Rules *match.Game
	// Pitch says in one line what the game is.
	Pitch string
	// Routine says how a phase is played at the screen.
	Routine func(public match.View) table.Routine
	// Screen returns a screen for one match.
	Screen func(host Host) Screen
	// Settings draws the editor of the game's settings at set-up.
	Settings func(plan table.Plan, seats int, change func(table.Plan)) h.Node
	// Resize fits a plan to another table size. It is nil if none of them depends on the size.
	Resize func(plan table.Plan, seats int) table.Plan
	// Rematch returns the plan for another match like an ended one. It is nil if the same settings are all of it.
	Rematch func(final match.View) table.Plan
	// Handout draws the set-up's editor of what each of the named seats starts with. It may be nil.
	Handout func(plan table.Plan, names []string, change func(table.Plan)) h.Node
	// Trial returns a short practice of the thing with an id, such as a power, if there is one. It may be nil.
	Trial  func(id string) (Rung, bool)
	Season Season
	// Ladder lists the solo matches from the first to the original.
	Ladder []Rung
	Party  Party
	// Moments picks the three that tell an ended match best, in order, from what the viewer knows.
	Moments func(final match.View) []Moment
	// Length estimates a match that so many humans play around one screen.
	Length   func(plan table.Plan, seats, humans int) Length
	Study    *Study
	Rulebook Rulebook
	Desk     *Desk
	Series   series.Game
}

// Plan returns one of the game's named tables, for a number of seats.
func (f *Front) Plan(name match.TableName, seats int) table.Plan {
	named := f.Rules.Tables[name]
	if named.Dealt {
		return f.Study.Deal(named.Settings(seats))
	}
	return table.Plan{Settings: named.Settings(seats)}
}

// Rulebook is a game's rules as the app tells them.
type Rulebook struct {
	// Credit names the designer, and Text is Markdown.
	Credit, Text string
	// Figures draws what the text names in "![name]".
	Figures map[string]func() h.Node
}
