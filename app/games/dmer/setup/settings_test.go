package setup

import (
	"context"
	"math"
	"slices"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

func TestPresetsSayHowLongAMatchLasts(t *testing.T) {
	for _, p := range presets {
		setup := match.NewSetup(onBoard(dmer.DefaultSettings(dmer.Game.UsualSeats, dmer.MaxRows), p.board), slices.Repeat([]string{bots.Normal}, dmer.Game.UsualSeats)...)
		sim, err := study.NewDealtSim(setup, 1)
		apptest.Must(t, err)
		tally, err := sim.Run(context.Background(), 32, 2, nil)
		apptest.Must(t, err)
		if turns := tally.Report().Figures[0]; turns.ID != "turns" || math.Abs(turns.Value-float64(usualTurns(p.board))) > 1.5 {
			t.Errorf("%s promises about %d turns, but the bots play %+v", p.name, usualTurns(p.board), turns)
		}
	}
}
