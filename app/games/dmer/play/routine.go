package play

import (
	"mainmatch/app/table"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Routine says how a phase is played at the screen.
func Routine(public match.View) table.Routine {
	v := public.(*dmer.View)
	r := table.Routine{Private: v.Deciding, Open: madeOpenly, SealsAtPass: v.Phase == dmer.PhaseRoll}
	if v.Turn > 0 && v.Turn < v.Settings.LastTurn() && v.Phase != match.Over {
		r.Losers = v.Racing()
	}
	if v.Phase == dmer.PhaseBluff {
		r.Private = v.Lookers()
		r.Waivable = true
		r.Together = true
		r.Declares = v.Racing().Where(func(seat match.Seat) bool { return v.Racers[seat].HasClaim })
		r.Alarms = func(view match.View, move match.Move) bool {
			own := view.(*dmer.View)
			challenge, challenges := move.(dmer.Challenge)
			return challenges && challenge.Target == own.Seat && lifeWouldHelp(own)
		}
	}
	return r
}

// lifeWouldHelp reports whether the viewer is about to be caught with no life to lose, and can still buy one.
func lifeWouldHelp(v *dmer.View) bool {
	return v.Challengers(v.Seat) != match.Nobody && v.Own.Turn.Lying() && v.Me().Lives == 0 && v.Check(dmer.BuyLife{}) == nil
}

// madeOpenly picks the moves that may be made on the shared screen: whether they are legal is no secret.
func madeOpenly(move match.Move) bool {
	switch move.(type) {
	case dmer.Challenge, dmer.Convert:
		return true
	}
	return false
}
