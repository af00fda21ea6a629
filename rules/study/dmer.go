package study

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func dmerScorer() scorer {
	return scorer{score: scoreDMER, measures: []Figure{{ID: "turns", Label: "Turns in a match"}}}
}

func scoreDMER(over match.State) outcome {
	public := over.View(match.NoSeat).(*dmer.View)
	o := outcome{measures: []part{{public.Turn, 1}}}
	for seat := range match.Seat(len(public.Racers)) {
		if public.Lost(seat) {
			o.losers = o.losers.With(seat)
		}
	}
	return o
}
