package solo

import (
	"mainmatch/app/solo/season"
	"mainmatch/rules/match"
)

// Game is what playing alone needs to know of one game.
type Game struct {
	season.Game
	// Ladder lists the solo matches from the first to the original.
	Ladder []Rung
	// Trial returns a short practice of the thing with an id, such as a power, if there is one. It may be nil.
	Trial func(id string) (Rung, bool)
	// EarlyDaily holds the settings of the daily matches before [partyDailiesFrom]. It is nil if they are the party's.
	EarlyDaily match.Settings
}

// Games lists the games in the order in which they take turns.
type Games []*Game

// Season returns the season that alternates between the games.
func (all Games) Season() (show season.Show) {
	for _, g := range all {
		show = append(show, &g.Game)
	}
	return show
}
