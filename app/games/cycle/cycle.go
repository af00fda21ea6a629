// Package cycle is the home of Prisoner's Cycle in the app.
package cycle

import (
	"mainmatch/app/games/cycle/host"
	"mainmatch/app/games/cycle/phone"
	"mainmatch/app/games/cycle/play"
	"mainmatch/app/games/cycle/review"
	"mainmatch/app/games/cycle/setup"
	"mainmatch/app/games/cycle/truth"
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/solo"
	"mainmatch/app/ui/game"
	"mainmatch/rules/cycle"
)

// Home is Prisoner's Cycle as the app offers it.
var Home = &game.Home{
	Rules:    cycle.Game,
	Play:     &game.Play{Rules: cycle.Game, Routine: play.Routine, Screen: play.NewScreen, Talks: play.Talks, Lessons: setup.Lessons, Moments: words.Moments, Truth: truth.Tell, Series: host.Series},
	Review:   review.Parts,
	Setup:    setup.Parts,
	Solo:     &solo.Game{Game: seasonParts, Ladder: setup.Ladder},
	Phone:    phone.Parts,
	Desk:     host.Desk,
	Rulebook: setup.Rulebook,
}
