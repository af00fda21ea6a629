// Package dmer is DMER's home in the app.
package dmer

import (
	"mainmatch/app/games/dmer/host"
	"mainmatch/app/games/dmer/phone"
	"mainmatch/app/games/dmer/play"
	"mainmatch/app/games/dmer/review"
	"mainmatch/app/games/dmer/setup"
	"mainmatch/app/games/dmer/truth"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/solo"
	"mainmatch/app/ui/game"
	"mainmatch/rules/dmer"
)

// Home is DMER as the app offers it.
var Home = &game.Home{
	Rules:    dmer.Game,
	Play:     &game.Play{Rules: dmer.Game, Routine: play.Routine, Screen: play.NewScreen, Lessons: setup.Lessons, Moments: words.Moments, Truth: truth.Tell, Series: host.Series},
	Review:   review.Parts,
	Setup:    setup.Parts,
	Solo:     &solo.Game{Game: seasonParts, Ladder: setup.Ladder, Trial: setup.Trial, EarlyDaily: dmer.ThreeRowRace(6)},
	Phone:    phone.Parts,
	Desk:     host.Desk,
	Rulebook: setup.Rulebook,
}
