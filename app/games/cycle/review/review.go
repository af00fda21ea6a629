// Package review is the replay and the coach of Prisoner's Cycle.
package review

import (
	"mainmatch/rules/cycle"

	"mainmatch/app/ui/game"
)

// Parts is the game's part in the replay and the coach.
var Parts = &game.Review{
	Rules: cycle.Game,
	Reel:  newReel,
	Stake: "winning no token", Success: "Tokens",
	When: coachWhen, Deed: coachDeed, Habits: habits,
	Moment: coachMoment,
}
