package cycle

import (
	"mainmatch/app/games/cycle/host"
	"mainmatch/app/games/cycle/play"
	"mainmatch/app/games/cycle/setup"
	"mainmatch/app/solo/season"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var seasonParts = season.Game{
	Planner: setup.Planner,
	Series:  host.Series,
	AtRisk: func(public match.View) (match.Seat, []match.Seat) {
		result := public.(*cycle.View).Result
		return result.Candidate, play.Rivals(result)
	},
	NextWorst: func(public match.View) match.Seat { return play.NextLowest(public.(*cycle.View).Result) },
	Tied:      func(public match.View) int { return public.(*cycle.View).Result.Lowest.Len() - 1 },
	Lead: func(public match.View, rival match.Seat) int {
		result := public.(*cycle.View).Result
		return result.Scores[rival] - result.Scores[result.Candidate]
	},
	Worst: "scored lowest",
	Rival: "only _ could be picked",
	Learnt: func(final match.View) (deal.Ledger, []match.Deed) {
		v := final.(*cycle.View)
		return v.Deals(), duelDeeds(v)
	},
}

// duelDeeds lists what the viewer's reports prove of each opponent.
func duelDeeds(v *cycle.View) (deeds []match.Deed) {
	for seat, verdict := range v.Notebook().Verdicts {
		switch by := match.Seat(seat); {
		case verdict == cycle.Betrayed && play.TargetOf(v, by) == v.Seat:
			deeds = append(deeds, match.Deed{Kind: match.Hunted, By: by})
		case verdict == cycle.Betrayed:
			deeds = append(deeds, match.Deed{Kind: match.Betrayed, By: by})
		case verdict == cycle.Cooperated:
			deeds = append(deeds, match.Deed{Kind: match.PlayedFair, By: by})
		}
	}
	return deeds
}
