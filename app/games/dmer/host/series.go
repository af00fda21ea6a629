package host

import (
	"mainmatch/app/host/series"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Series says what a series carries over from the game.
var Series = series.Game{
	Published: func(public match.View, seat match.Seat) match.Member {
		v := public.(*dmer.View)
		r := v.Racers[seat]
		return match.Member{Garnets: &r.FinalGarnets, Earned: v.Settings.Prizes[r.Place-1], Opals: int(r.Opals), ClearOpals: int(r.ClearOpals)}
	},
	Lost:    func(public match.View, seat match.Seat) bool { return public.(*dmer.View).Lost(seat) },
	Balance: func(view match.View) int { return view.(*dmer.View).Own.Garnets },
}
