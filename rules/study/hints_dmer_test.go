package study

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

// followsDMERHints takes the first suggestion at each throw, claim and chance to challenge, and never talks.
func followsDMERHints(view match.View, _ *rand.Rand) []match.Move {
	v := view.(*dmer.View)
	if v.Passed || v.Me().Challenging != match.NoSeat || v.Phase == dmer.PhaseRoll && v.Own.Turn.Claimed {
		return nil
	}
	return []match.Move{must(Hint(v))[0][0].Move.Move}
}

// BenchmarkFollowingDMERHints plays one party race among normal bots for each iteration, and reports how often it loses.
func BenchmarkFollowingDMERHints(b *testing.B) {
	table := dmer.Game.Tables[match.PartyTable]
	setup := match.NewSetup(table.Settings(table.Seats), make([]string, table.Seats)...)
	matches, losses := 0, 0
	for b.Loop() {
		seat := match.Seat(matches % table.Seats)
		players := slices.Repeat([]bots.Bot{must(bots.Find(dmer.Game, bots.Normal))}, table.Seats)
		players[seat] = followsDMERHints
		state := setup.Settings.NewState(setup.Seats)
		ruletest.Must(b, bots.PlayState(state, players, Rand(90210, matches)))
		matches++
		if Failed(state.View(seat), seat) {
			losses++
		}
	}
	b.ReportMetric(100*float64(losses)/float64(matches), "%lost")
}
