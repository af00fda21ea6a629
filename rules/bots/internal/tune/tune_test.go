package tune

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestClimbFindsAPeakThroughNoise(t *testing.T) {
	type Inner struct{ Odds float64 }
	type bot struct {
		Chance, Idle float64
		Inner
	}
	skill := func(b bot) float64 { return -math.Abs(b.Chance-0.6) - math.Abs(b.Odds-2)/4 }
	contest := func(a, b bot, rng *rand.Rand) float64 { return skill(a) - skill(b) + rng.NormFloat64()/2 }
	start := bot{Chance: 0.2, Idle: 0.5, Inner: Inner{Odds: 5}}
	got := Climb(start, 10_000, contest)
	if math.Abs(got.Chance-0.6) > 0.1 || math.Abs(got.Odds-2) > 0.4 || math.Abs(got.Idle-0.5) > 0.15 {
		t.Errorf("got %+v", got)
	}
	if lead, margin := Lead(got, start, 1000, contest); math.Abs(lead-skill(got)+skill(start)) > margin || margin > 0.04 {
		t.Errorf("it leads by %.3f ± %.3f", lead, margin)
	}
}
