package study

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// scorer reads one game's finished matches.
type scorer struct {
	hasTokens bool
	// measures names the figures that an outcome holds, in its order.
	measures []Figure
	score    func(over match.State) outcome
}

// outcome is what a tally keeps of one match.
type outcome struct {
	losers, tokens match.Group
	measures       []part
}

func scorerOf(game *match.Game) scorer {
	switch game {
	case cycle.Game:
		return cycleScorer()
	case dmer.Game:
		return dmerScorer()
	}
	return scorer{}
}
