package dmer

import (
	"mainmatch/app/games/dmer/host"
	"mainmatch/app/games/dmer/setup"
	"mainmatch/app/solo/season"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

var seasonParts = season.Game{
	Planner: setup.Planner,
	Series:  host.Series,
	AtRisk: func(public match.View) (match.Seat, []match.Seat) {
		order := public.(*dmer.View).Standings()
		return order[len(order)-1], order[:1]
	},
	NextWorst: func(public match.View) match.Seat { return public.(*dmer.View).Standings()[0] },
	Tied:      func(match.View) int { return 0 },
	Lead:      func(match.View, match.Seat) int { return 0 },
	Worst:     "came last",
	Rival:     "_ came first",
	Learnt: func(final match.View) (deal.Ledger, []match.Deed) {
		v := final.(*dmer.View)
		return v.Deals(), raceDeeds(v)
	},
}

// raceDeeds lists those who caught the viewer in a lie.
func raceDeeds(v *dmer.View) (deeds []match.Deed) {
	for _, e := range v.History {
		if judged, ok := e.Fact.(dmer.Judged); ok && judged.Seat == v.Seat && judged.Lied {
			for seat := range judged.Challengers.All() {
				deeds = append(deeds, match.Deed{Kind: match.Caught, By: seat})
			}
		}
	}
	return deeds
}
