package game

import (
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/h"
)

// Phone is a game's part on a player's own phone.
type Phone struct {
	phones.Game
	// Ask draws the question that follows the phone's picks so far.
	Ask func(p *phones.Phone) h.Node
	// Onward labels the button that leaves a code for the next step.
	Onward func(p *phones.Phone) string
}
