package series

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// published returns what everyone knows that a seat takes from a finished match.
func published(public match.View, seat match.Seat) (won match.Member) {
	switch v := public.(type) {
	case *cycle.View:
		won.Earned = v.Result.Earned[seat]
		if v.Result.Tokens.Has(seat) {
			won.Tokens = 1
		}
	case *dmer.View:
		r := v.Racers[seat]
		won = match.Member{Garnets: &r.FinalGarnets, Earned: v.Settings.Prizes[r.Place-1], Opals: int(r.Opals), ClearOpals: int(r.ClearOpals)}
	}
	return won
}

// Lost reports whether a finished match sends a seat to the Death Match.
func Lost(public match.View, seat match.Seat) bool {
	switch v := public.(type) {
	case *cycle.View:
		return v.Result.Candidate == seat
	case *dmer.View:
		return v.Lost(seat)
	}
	return false
}

// Balance returns the garnets of a view's own seat.
func Balance(view match.View) int {
	switch v := view.(type) {
	case *cycle.View:
		return v.Own.Garnets
	case *dmer.View:
		return v.Own.Garnets
	}
	return 0
}
