package game

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Season is one game's part in a season.
type Season struct {
	// AtRisk returns the two who did worst in an ended match. The first leaves if nothing else tells them apart.
	AtRisk func(public match.View, ties match.TieRule) [2]match.Seat
	// Learnt returns the viewer's deals, and those who they know for certain betrayed them besides.
	Learnt func(final match.View) (deal.Ledger, match.Group)
}
