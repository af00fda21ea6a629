package dmer

import (
	"mainmatch/app/series"
	"mainmatch/app/ui/game"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

var seriesParts = series.Game{
	Published: func(public match.View, seat match.Seat) match.Member {
		v := public.(*dmer.View)
		r := v.Racers[seat]
		return match.Member{Garnets: &r.FinalGarnets, Earned: v.Settings.Prizes[r.Place-1], Opals: int(r.Opals), ClearOpals: int(r.ClearOpals)}
	},
	Lost:    func(public match.View, seat match.Seat) bool { return public.(*dmer.View).Lost(seat) },
	Balance: func(view match.View) int { return view.(*dmer.View).Own.Garnets },
}

var seasonParts = game.Season{
	AtRisk: func(public match.View, _ match.TieRule) [2]match.Seat {
		order := public.(*dmer.View).Standings()
		return [2]match.Seat{order[len(order)-1], order[0]}
	},
	Learnt: func(final match.View) (deal.Ledger, match.Group) { return final.(*dmer.View).Deals(), match.Nobody },
}
