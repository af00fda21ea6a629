package season

import (
	"slices"

	"mainmatch/app/host/series"
	"mainmatch/app/live"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Game is one game's part in a season.
type Game struct {
	live.Planner
	Series series.Game
	// AtRisk returns the two who did worst in an ended match. The first leaves if nothing else tells them apart.
	AtRisk func(public match.View, ties match.TieRule) [2]match.Seat
	// Learnt returns the viewer's deals, and those who they know for certain betrayed them besides.
	Learnt func(final match.View) (deal.Ledger, match.Group)
	// Highlight tells the middle of an ended match in a sentence, from what the viewer knows, or returns "".
	Highlight func(final match.View) string
}

// Show runs seasons of its games, which alternate so that the final is the first of them.
type Show []*Game

// GameOf returns an episode's game.
func (show Show) GameOf(episode int) *Game { return show[(Episodes-episode)%len(show)] }

func (show Show) playedIn(m *match.Match) *Game {
	return show[slices.IndexFunc(show, func(g *Game) bool { return g.Rules == m.Game() })]
}
