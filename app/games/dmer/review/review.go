// Package review is the replay and the coach of DMER.
package review

import (
	"mainmatch/app/ui/game"
	"mainmatch/rules/dmer"
)

// Parts is the game's part in the replay and the coach.
var Parts = &game.Review{
	Rules: dmer.Game,
	Reel:  newReel,
	Stake: "coming first or last", Success: "Survived",
	When: coachWhen, Deed: coachDeed, Habits: habits,
	Moment: coachMoment,
}
