package dmer

import (
	"math"
	"slices"
	"testing"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// lossChances returns each seat's chance of coming first or last at a moment, by the bots' own odds.
func lossChances(l *learner, m *moment, first match.Seat) (chances [dmer.MaxSeats]float64) {
	l.score(m)
	for i, e := range m.entrants {
		chances[e.seat] = float64(l.shares[m.lastWay()][i])
		if !m.flipped {
			chances[e.seat] += float64(l.shares[forFirst][i])
		}
	}
	if m.flipped {
		chances[first] = 1
	}
	return chances
}

// swings returns, for each turn of a match of normal bots, how much chance of losing changed hands in it.
func swings(t *testing.T, settings match.Settings, seats, seed int) (byTurn []float64) {
	t.Helper()
	var moments []moment
	over := playOn(t, settings, slices.Repeat([]bot{Normal}, seats), seeded(seed), func(s *dmer.State, e match.Entry) {
		if e.Seat == match.NoSeat && s.Clerk().Phase() == dmer.PhaseRoll {
			moments = append(moments, watch(s, match.Nobody))
		}
	})
	l, order := learner{network: fitted[shortRace]}, over.Standings()
	var after [dmer.MaxSeats]float64
	after[order[0]] = 1
	after[order[seats-1]] = 1
	for _, m := range slices.Backward(moments) {
		before, swing := lossChances(&l, &m, order[0]), 0.0
		for seat := range seats {
			swing += math.Abs(after[seat]-before[seat]) / 2
		}
		byTurn = append(byTurn, swing)
		after = before
	}
	slices.Reverse(byTurn)
	return byTurn
}

func TestThePartyRaceGrowsTenser(t *testing.T) {
	t.Parallel()
	const matches, seats = 200, 6
	settings := dmer.Game.Tables[match.PartyTable].Settings(seats).(dmer.Settings)
	sums, counts := make([]float64, settings.LastTurn()), make([]float64, settings.LastTurn())
	for seed := range matches {
		for i, swing := range swings(t, settings, seats, seed) {
			sums[i] += swing
			counts[i]++
		}
	}
	mean := func(turn int) float64 { return sums[turn-1] / counts[turn-1] }
	for turn := 1; turn <= settings.LastTurn(); turn++ {
		t.Logf("turn %d moves %.2f of a loss, in %.0f matches", turn, mean(turn), counts[turn-1])
	}
	if mean(7) <= mean(2) {
		t.Errorf("turn 7 moves %.2f of a loss, and turn 2 %.2f", mean(7), mean(2))
	}
}
