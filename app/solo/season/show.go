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
	// AtRisk returns who did worst in an ended match, and those among whom they pick an opponent, the worst first.
	AtRisk func(public match.View) (worst match.Seat, rivals []match.Seat)
	// NextWorst returns the opponent where nobody picks one: in the final, and in an episode that ended in release 2.
	NextWorst func(public match.View) match.Seat
	// Tied counts the others who did as badly as the one who did worst.
	Tied func(public match.View) int
	// Lead returns the points by which a rival beat the one who did worst.
	Lead func(public match.View, rival match.Seat) int
	// Worst says what put that one at risk, after their name. Rival does so for the only possible opponent, whose name takes the place of a _.
	Worst, Rival string
	// Learnt returns the viewer's deals, and what else they know for certain that others did to them. Those deeds need only a kind and a doer.
	Learnt func(final match.View) (deal.Ledger, []match.Deed)
}

// Show runs seasons of its games, which alternate so that the final is the first of them.
type Show []*Game

// GameOf returns an episode's game.
func (show Show) GameOf(episode int) *Game { return show[(Episodes-episode)%len(show)] }

func (show Show) playedIn(m *match.Match) *Game {
	return show[slices.IndexFunc(show, func(g *Game) bool { return g.Rules == m.Game() })]
}
