// Package setup is what comes before a match of Prisoner's Cycle: its settings, first matches and rulebook.
package setup

import (
	"slices"
	"time"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"

	"mainmatch/app/live"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/rules/bots"
)

// Planner makes plans of the game's named tables.
var Planner = live.Planner{Rules: cycle.Game}

// Parts is the game's part in set-up and in the lab.
var Parts = &game.Setup{
	Planner: Planner,
	Pitch:   "Trust or betray, one duel each. Outscore your secret target.",
	Settings: func(plan live.Plan, _ int, change func(live.Plan)) h.Node {
		return settingsEditor(plan.Settings.(cycle.Settings), func(edited match.Settings) { change(live.Plan{Settings: edited}) })
	},
	Length: length,
	Party:  partyParts,
	Lineup: append(slices.Repeat([]string{bots.Normal}, 11), bots.Easy, bots.Expert, "cooperator", "betrayer", "insurer"),
}

var partyParts = game.Party{
	Pitch: "Three rounds: talk aloud, seal your duels with those near you, and hear how many betrayed.",
}

// What is assumed for a round's talk, and for each choice.
const (
	talkTime   = 2 * time.Minute
	choiceTime = 5 * time.Second
)

// length allows free duels three laps too: to offer, to read a report, and to act on it.
func length(plan live.Plan, seats, humans int) game.Length {
	laps := plan.Settings.(cycle.Settings).RoundsAt(seats)
	briefings := humans
	if laps == 0 {
		laps = 3
		briefings = 0
	}
	choosing := time.Duration(humans*(seats-1)) * choiceTime
	return game.Length{Passes: laps*humans + briefings, Briefings: briefings, Together: time.Duration(laps)*talkTime + choosing, Choosing: choosing}
}
