package words

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Nobody moves, so every claim is the truth and each set that ends is fined.
func TestALieIsOwedOnlyInASetThatCanEnd(t *testing.T) {
	settings := dmer.Game.Tables[match.PartyTable].Settings(6)
	lastTurns := 0
	for seed := range uint64(10) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m, err := apptest.Started(match.NewSetup(settings, make([]string, 6)...), match.Meta{})
		apptest.Must(t, err)
		for m.Phase() != match.Over {
			apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, rng))
			for seat := range m.View(match.NoSeat).(*dmer.View).Racing().All() {
				v := m.View(seat).(*dmer.View)
				_, text := LiesOwed(v.Set())
				want := v.Turn <= 8
				if strings.Contains(text, "or pay") != want || v.Trail(seat).MustLie != want {
					t.Fatalf("turn %d, %s: a racer reads %q, and the others %+v", v.Turn, v.Phase, text, v.Trail(seat))
				}
				if v.Phase == dmer.PhaseRoll && v.Gear().Set(v.Settings, v.Turn) != v.Set() {
					t.Fatalf("turn %d: a phone has another set than %+v", v.Turn, v.Set())
				}
				if !want {
					lastTurns++
				}
			}
		}
	}
	if lastTurns == 0 {
		t.Error("no race reached its last set")
	}
}
