package study

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func cycleScorer() scorer {
	return scorer{hasTokens: true, lossWords: "Candidate rate", score: scoreCycle, measures: append([]Figure{
		{ID: "pairs_duelled", Label: "Pairs that duelled", Share: true},
		{ID: "mutual_cooperation", Label: "Duels of mutual cooperation", Share: true},
		{ID: "lots", Label: "Candidates picked by lot", Share: true},
	}, dealFigures...)}
}

func scoreCycle(over match.State) outcome {
	duels := 0
	friendly := 0
	lots := 0
	for _, e := range over.Clerk().Events() {
		if _, drawn := e.Fact.(cycle.LotDrawn); drawn {
			lots++
		}
		if scored, ok := e.Fact.(cycle.Scored); ok {
			duels++
			if scored.Choices[0] != cycle.Betray && scored.Choices[1] != cycle.Betray {
				friendly++
			}
		}
	}
	public := over.View(match.NoSeat).(*cycle.View)
	n := len(public.Players)
	return outcome{
		losers: match.GroupOf(public.Result.Candidate), tokens: public.Result.Tokens,
		measures: append([]part{{duels, n * (n - 1) / 2}, {friendly, duels}, {lots, 1}}, scoreDeals(cycle.DealsIn(over.Clerk().Events()))...),
	}
}
