package dmer

import (
	"math/rand/v2"
	"slices"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// garnetWorth is about what a garnet takes off a chance of losing. It is a guess.
const garnetWorth = 0.004

// BidTrials closes a cycle of the draft in worlds where the others bid as normal bots do. It tries the given moves, no bid and
// the expert's bids, and returns for each the chance of losing in every world, by the worth of the powers then held.
func BidTrials(v *dmer.View, worlds int, rng *rand.Rand, given []match.Move) (moves []match.Move, losses [][]float64) {
	moves = slices.Clone(given)
	ideas := []match.Move{match.Pass{}}
	for range shortlist {
		ideas = append(ideas, apprentice.bid(v, rng)[0])
	}
	for _, idea := range ideas {
		if !slices.Contains(moves, idea) {
			moves = append(moves, idea)
		}
	}
	losses = make([][]float64, len(moves))
	sampled := v.Sample(rng)
	var world, board dmer.State
	var glance dmer.View
	for range worlds {
		sampled.CopyTo(&world)
		for seat := range v.Deciding.Without(v.Seat).All() {
			world.Glance(seat, &glance)
			_ = world.Apply(seat, normal.bid(&glance, rng)[0], match.Random(rng)) // a bot's bid is legal
		}
		seed := rng.Uint64()
		for i, move := range moves {
			chance := match.Random(rand.New(rand.NewPCG(seed, 0)))
			world.CopyTo(&board)
			_, _ = board.Apply(v.Seat, move, chance), board.Apply(match.NoSeat, match.Close{}, chance) // the caller has checked the move
			board.Glance(v.Seat, &glance)
			losses[i] = append(losses[i], lossAfterDraft(&glance, v.Own.Garnets-glance.Own.Garnets))
		}
	}
	return moves, losses
}

// lossAfterDraft guesses a chance of losing from how far the viewer's powers are above their columns' average.
func lossAfterDraft(v *dmer.View, spent int) float64 {
	loss := 2/float64(len(v.Racers)) + garnetWorth*float64(spent)
	for p := range v.Me().Drafted.All() {
		loss -= worth(p)
		for other := range dmer.Column(p.Column()).All() {
			loss += worth(other) / dmer.PowersPerColumn
		}
	}
	return min(max(loss, 0), 1)
}
