// Package trials sums up moves that were tried in the same sampled worlds.
package trials

import (
	"cmp"
	"math"
	"slices"

	"mainmatch/rules/match"
)

// Valuation has the fields of bots.Valuation, which describes them.
type Valuation struct {
	Move                match.Move
	Loss, LossError     float64
	Regret, RegretError float64
}

// Rank values each move by its losses in every world, and returns the best first.
func Rank(moves []match.Move, losses [][]float64) []Valuation { return RankBy(sumGap, moves, losses) }

// RankBy is [Rank] with another way to average, which may round differently.
func RankBy(gap func(a, b []float64) (mean, stdErr float64), moves []match.Move, losses [][]float64) []Valuation {
	valuations, best := make([]Valuation, len(moves)), 0
	none := make([]float64, len(losses[0]))
	for i, move := range moves {
		v := &valuations[i]
		v.Move = move
		v.Loss, v.LossError = gap(losses[i], none)
		if v.Loss < valuations[best].Loss {
			best = i
		}
	}
	for i := range valuations {
		valuations[i].Regret, valuations[i].RegretError = gap(losses[i], losses[best])
	}
	slices.SortStableFunc(valuations, func(a, b Valuation) int { return cmp.Compare(a.Loss, b.Loss) })
	return valuations
}

// sumGap returns the mean of the differences between two series, and its standard error.
func sumGap(a, b []float64) (mean, stdErr float64) {
	var sum, squares float64
	for i := range a {
		sum += (a[i] - b[i])
		squares += (a[i] - b[i]) * (a[i] - b[i])
	}
	n := float64(len(a))
	return sum / n, math.Sqrt(max(squares-sum*sum/n, 0) / (n * (n - 1)))
}
