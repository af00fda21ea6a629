package review

import (
	"mainmatch/app/ui/game"
	"mainmatch/rules/dmer"
)

var Parts = &game.Review{
	Rules: dmer.Game,
	Reel:  newReel,
	Stake: "coming first or last", Success: "Survived",
	When: coachWhen, Deed: coachDeed, Habits: habits,
	Moment: coachMoment,
}
