package host

import (
	"mainmatch/app/host/series"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Series says what a series carries over from the game.
var Series = series.Game{
	Published: func(public match.View, seat match.Seat) (won match.Member) {
		result := public.(*cycle.View).Result
		won.Earned = result.Earned[seat]
		if result.Tokens.Has(seat) {
			won.Tokens = 1
		}
		return won
	},
	Lost:    func(public match.View, seat match.Seat) bool { return public.(*cycle.View).Result.Candidate == seat },
	Balance: func(view match.View) int { return view.(*cycle.View).Own.Garnets },
}
