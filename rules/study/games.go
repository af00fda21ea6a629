package study

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// scorer reads one game's finished matches.
type scorer struct {
	hasTokens bool
	lossWords string
	// measures and charts name the figures that an outcome holds, in its order.
	measures []Figure
	charts   []Chart
	score    func(over match.State) outcome
}

// outcome is what a tally keeps of one match.
type outcome struct {
	losers, tokens match.Group
	measures       []part
	charts         [][]part
}

func scorerOf(settings match.Settings, dealt bool) scorer {
	switch settings := settings.(type) {
	case cycle.Settings:
		return cycleScorer()
	case dmer.Settings:
		return dmerScorer(settings, dealt)
	}
	return scorer{}
}

func coachOf(game string) coach {
	switch game {
	case cycle.Game.ID:
		return cycleCoach()
	case dmer.Game.ID:
		return dmerCoach()
	}
	panic("study: no coach is listed for " + game)
}

func spotterOf(game string) spotter {
	switch game {
	case cycle.Game.ID:
		return cycleSpotter()
	case dmer.Game.ID:
		return dmerSpotter()
	}
	panic("study: no spotter is listed for " + game)
}

// why says what speaks against the move played and for the best, using only what the view holds.
func why(view match.View, played, best match.Move) string {
	switch v := view.(type) {
	case *cycle.View:
		return whyCycle(v, played, best)
	case *dmer.View:
		return whyDMER(v, played, best)
	}
	return ""
}
