package duels

import (
	"slices"

	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
)

var studyParts = &game.Study{
	Reel:   newReel,
	Lineup: append(slices.Repeat([]string{bots.Normal}, 11), bots.Easy, bots.Expert, "cooperator", "betrayer", "insurer"),
}
