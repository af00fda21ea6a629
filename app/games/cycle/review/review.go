package review

import (
	"mainmatch/rules/cycle"

	"mainmatch/app/ui/game"
)

var Parts = &game.Review{
	Rules: cycle.Game,
	Reel:  newReel,
	Stake: "winning no token", Success: "Tokens",
	When: coachWhen, Deed: coachDeed, Habits: habits,
	Moment: coachMoment,
}
