package study

import (
	"testing"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestATurnIsParkedIfMostBeginItOnTheLastFourSquares(t *testing.T) {
	final := &dmer.View{Race: &dmer.Race{Settings: dmer.DefaultSettings(6, dmer.MinRows), Racers: make([]dmer.Racer, 6)}}
	for _, squares := range [][]dmer.Square{
		{20, 21, 22, 24, 0, 9},   // only three are near enough
		{21, 21, 22, 24, 0, 9},   // parked
		{21, 22, 23, 24, 24, 24}, // parked
		{25, 25, 25, 24, 24, 24}, // finishers are not parked
	} {
		for seat, q := range squares {
			final.History = append(final.History, match.Event{Fact: dmer.Moved{Seat: match.Seat(seat), To: q}})
		}
		final.History = append(final.History, match.Event{Fact: match.Began{Phase: dmer.PhaseRoll}}, match.Event{Fact: match.Began{Phase: dmer.PhaseBluff}})
	}
	if got := parkedTurns(final); got != 2 {
		t.Errorf("%d turns are parked, want 2", got)
	}
}
