package game

import (
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Phone is a game's part on a player's own phone.
type Phone struct {
	phones.Game
	// Brief draws what is to be read before a step's first question. It may be nil.
	Brief func(p *phones.Phone, ways PhoneWays) h.Node
	// Ask draws the question that follows the phone's picks so far.
	Ask func(p *phones.Phone) h.Node
	// Recap words the move that the phone's code stands for.
	Recap func(p *phones.Phone) string
	// Onward labels the button that leaves a code for the next step.
	Onward func(p *phones.Phone) string
	// Overheard draws, for the table, what bots have said that a private screen would show. It may be nil.
	Overheard func(public match.View) h.Node
}

// PhoneWays lead on from a brief: to the step's questions, or to another match.
type PhoneWays struct{ Ask, NewMatch func() }
