// Package setup is what comes before a match of DMER: its settings, first matches and rulebook.
package setup

import (
	"slices"

	"mainmatch/app/live"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// Planner makes plans of the game's named tables.
var Planner = live.Planner{Rules: dmer.Game, Deal: dealPowers}

// Parts is the game's part in set-up and in the lab.
var Parts = &game.Setup{
	Planner:  Planner,
	Pitch:    "Roll, bluff and race for the middle. First and last both lose.",
	Settings: settingsEditor,
	Resize:   resize,
	Rematch:  rematch,
	Handout:  editHandout,
	Length:   length,
	Party:    partyParts,
	Lineup:   slices.Repeat([]string{bots.Normal}, dmer.Game.UsualSeats),
	Chart: func(table study.Chart, settings match.Settings) h.Node {
		switch table.ID {
		case "length":
			return chart.Columns(table)
		case "squares":
			return heatMap(table, settings.(dmer.Settings))
		}
		return nil
	},
}
