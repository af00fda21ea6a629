package racer

import (
	"math/rand/v2"
	"slices"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// handiest plays like normal, but always claims the number that would serve it best, whatever it rolled.
// If it is sly, it keeps to the numbers on its rollers.
func handiest(sly bool) bot {
	return func(v *dmer.View, rng *rand.Rand) []match.Move {
		if v.Phase != dmer.PhaseRoll || settled(v) || !v.Own.Turn.Threw() {
			return Normal(v, rng)
		}
		r := study(v, match.Nobody, match.Nobody)
		best := r.offer(v.Seat, v.Own.Turn.Roll)
		for _, claim := range v.Claims() {
			believable := slices.ContainsFunc(v.Me().Faces[:], func(f dmer.Faces) bool { return f.Has(claim) })
			if o := r.offer(v.Seat, claim); o.loss < best.loss && (believable || !sly) {
				best = o
			}
		}
		return []match.Move{dmer.Claim{Value: best.claim}, match.Pass{}}
	}
}
