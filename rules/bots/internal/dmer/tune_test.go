package dmer

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/bots/internal/tune"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

var tuning = flag.Int("tune", 0, "rewrite tuned.go, after so many matches")

// TestTune is the program that writes tuned.go. Its tables have four experts among normal bots, in silence.
// It leaves the style alone: an expert that may change that learns to leave challenging to the others.
func TestTune(t *testing.T) {
	if *tuning == 0 {
		t.Skip("it runs only with -tune")
	}
	const pairs = 2
	contest := func(a, b judgement, rng *rand.Rand) (lead float64) {
		bots := slices.Repeat([]bot{normal.silent}, dmer.Game.UsualSeats)
		seats := rng.Perm(len(bots))[:2*pairs]
		for i, seat := range seats {
			bots[seat] = apprentice.judgingBy([]judgement{a, b}[i%2]).silent
		}
		over := play(t, bots, rng, nil)
		for i, seat := range seats {
			if over.Lost(match.Seat(seat)) {
				lead += float64(i%2*2 - 1)
			}
		}
		return lead
	}
	best := tune.Climb(commonSense, *tuning, contest)
	lead, margin := tune.Lead(best, commonSense, *tuning/8, contest)
	t.Logf("a tuned seat loses %.1f ± %.1f points less often than an untuned one", 100*lead/pairs, 100*margin/pairs)
	if lead <= 0 {
		t.Fatal("that is no better, so tuned.go stays")
	}
	ruletest.Must(t, tune.Write(best))
}

func TestEveryNumberOfTheExpertsIsTuned(t *testing.T) {
	if tuned(judgement{}) != tuned(commonSense) {
		t.Error("tuned.go leaves some out: run TestTune with -tune")
	}
}
