package cycle

import (
	"mainmatch/app/series"
	"mainmatch/app/ui/game"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var seriesParts = series.Game{
	Published: func(public match.View, seat match.Seat) (won match.Member) {
		result := public.(*cycle.View).Result
		if won.Earned = result.Earned[seat]; result.Tokens.Has(seat) {
			won.Tokens = 1
		}
		return won
	},
	Lost:    func(public match.View, seat match.Seat) bool { return public.(*cycle.View).Result.Candidate == seat },
	Balance: func(view match.View) int { return view.(*cycle.View).Own.Garnets },
}

var seasonParts = game.Season{
	AtRisk: atRisk,
	Learnt: func(final match.View) (deal.Ledger, match.Group) {
		v := final.(*cycle.View)
		verdicts := v.Notebook().Verdicts
		return v.Deals(), match.AllSeats(len(verdicts)).Where(func(seat match.Seat) bool { return verdicts[seat] == cycle.Betrayed })
	},
}
