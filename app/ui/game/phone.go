package game

import (
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Phone is a game's part on a player's own phone.
type Phone struct {
	phones.Game
	// Ask draws the question that follows the phone's picks so far.
	Ask func(p *phones.Phone) h.Node
	// Onward labels the button that leaves a code for the next step.
	Onward func(p *phones.Phone) string
	// Overheard draws, for the table, what bots have said that a private screen would show. It may be nil.
	Overheard func(public match.View) h.Node
}
