package dmer

import (
	"mainmatch/app/games/dmer/host"
	"mainmatch/app/games/dmer/setup"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/game"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

var seasonParts = season.Game{
	Planner:   setup.Planner,
	Series:    host.Series,
	Highlight: func(final match.View) string { return game.Highlight(words.Moments(final)) },
	AtRisk: func(public match.View, _ match.TieRule) [2]match.Seat {
		order := public.(*dmer.View).Standings()
		return [2]match.Seat{order[len(order)-1], order[0]}
	},
	Learnt: func(final match.View) (deal.Ledger, match.Group) { return final.(*dmer.View).Deals(), match.Nobody },
}
