package cycle

import (
	"mainmatch/app/games/cycle/host"
	"mainmatch/app/games/cycle/play"
	"mainmatch/app/games/cycle/setup"
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/game"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var seasonParts = season.Game{
	Planner:   setup.Planner,
	Series:    host.Series,
	Highlight: func(final match.View) string { return game.Highlight(words.Moments(final)) },
	AtRisk:    play.AtRisk,
	Learnt: func(final match.View) (deal.Ledger, match.Group) {
		v := final.(*cycle.View)
		verdicts := v.Notebook().Verdicts
		return v.Deals(), match.AllSeats(len(verdicts)).Where(func(seat match.Seat) bool { return verdicts[seat] == cycle.Betrayed })
	},
}
