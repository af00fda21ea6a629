package play

import (
	"mainmatch/app/table"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Routine says how a phase is played at the screen.
func Routine(public match.View) table.Routine {
	v := public.(*cycle.View)
	free := v.Phase == cycle.PhaseDuels && !inRounds(v)
	r := table.Routine{Private: v.Deciding, Together: free, Leisurely: free, Briefs: inRounds(v) && v.Stage == 1}
	if v.Phase == cycle.PhaseDuels {
		r.Losers = v.Deciding
	}
	return r
}

// Talks reports whether friends talk before the device goes round.
func Talks(public match.View) bool { return inRounds(public.(*cycle.View)) }
