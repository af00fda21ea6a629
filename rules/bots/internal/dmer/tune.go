package dmer

import (
	"errors"
	"math/rand/v2"
	"slices"

	"mainmatch/rules/bots/internal/tune"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Tune searches for the expert's numbers over so many matches, and returns the source of tuned.go.
// Its tables have four experts among normal bots, in silence.
// It leaves the style alone: an expert that may change that learns to leave challenging to the others.
func Tune(matches int, logf func(format string, args ...any)) ([]byte, error) {
	const pairs = 2
	var failure error
	contest := func(a, b judgement, rng *rand.Rand) (lead float64) {
		bots := slices.Repeat([]bot{normal.silent}, dmer.Game.UsualSeats)
		seats := rng.Perm(len(bots))[:2*pairs]
		for i, seat := range seats {
			bots[seat] = apprentice.judgingBy([]judgement{a, b}[i%2]).silent
		}
		over, err := playWatched(dmer.Game.DefaultSettings(len(bots)), bots, rng, nil)
		if err != nil {
			failure = err
			return 0
		}
		for i, seat := range seats {
			if over.Lost(match.Seat(seat)) {
				lead += float64(i%2*2 - 1) // a loss of b's counts for a
			}
		}
		return lead
	}
	best := tune.Climb(commonSense, matches, contest)
	lead, margin := tune.Lead(best, commonSense, matches/8, contest)
	if failure != nil {
		return nil, failure
	}
	logf("a tuned seat loses %.1f ± %.1f points less often than an untuned one", 100*lead/pairs, 100*margin/pairs)
	if lead <= 0 {
		return nil, errors.New("that is no better, so tuned.go stays")
	}
	return tune.Source(best), nil
}
