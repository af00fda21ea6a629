// Package cycle is the home of Prisoner's Cycle in the app.
package cycle

import (
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Front is Prisoner's Cycle as the app offers it.
var Front = &game.Front{
	Rules:   cycle.Game,
	Pitch:   "Trust or betray, one duel each. Outscore your secret target.",
	Routine: routine,
	Study:   studyParts,
	Screen:  newScreen,
	Settings: func(plan table.Plan, _ int, change func(table.Plan)) h.Node {
		return settingsEditor(plan.Settings.(cycle.Settings), func(edited match.Settings) { change(table.Plan{Settings: edited}) })
	},
	Party:    partyParts,
	Length:   length,
	Moments:  moments,
	Season:   seasonParts,
	Rulebook: rulebookParts,
	Ladder:   ladder,
	Desk:     deskParts,
	Series:   seriesParts,
}

func routine(public match.View) table.Routine {
	v := public.(*cycle.View)
	free := v.Phase == cycle.PhaseDuels && !inRounds(v)
	r := table.Routine{Private: v.Deciding, Together: free, Leisurely: free}
	if v.Phase == cycle.PhaseDuels {
		r.Losers = v.Deciding
	}
	return r
}
