package dmer

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"

	"mainmatch/rules/bots/internal/trials"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// shortlist is how many of the expert's bids are weighed, and half as many as of its other ideas.
const shortlist = 4

func asApprentice(v *dmer.View) player {
	return player{apprentice.study(v, match.Everyone, match.GroupOf(v.Seat)), apprentice.sharpened(), v}
}

// claims prices every claim, and challenges every challenge and the pass.
func (p player) claims() (ideas []idea) {
	own := p.v.Own
	for _, claim := range p.v.Claims() {
		o := p.offer(p.v.Seat, claim)
		cost := p.costOfTruth(o)
		if claim != own.Turn.Roll {
			cost = p.costOfLie(o, p.liePrice(own.Hand.Len()))
		}
		ideas = append(ideas, idea{move: dmer.Claim{Value: claim}, cost: cost})
	}
	return ideas
}

func (p player) challenges(s *scene) []idea {
	ideas := []idea{{move: match.Pass{}}}
	if p.v.Me().Challenging == match.NoSeat {
		for target := range s.claimants.Without(p.v.Seat).All() {
			ideas = append(ideas, idea{dmer.Challenge{Target: target}, -p.gain(s, target, p.risked(s))})
		}
	}
	return ideas
}

func bestFirst(ideas []idea, most int) []idea {
	slices.SortStableFunc(ideas, func(a, b idea) int { return cmp.Compare(a.cost, b.cost) })
	return ideas[:min(len(ideas), most)]
}

// meanGap returns the mean of some results, less the same worlds' results in base, and its standard error.
func meanGap(results, base []float64) (mean, stdErr float64) {
	var squares float64
	for i, x := range results {
		x -= base[i]
		step := x - mean
		mean += step / float64(i+1)
		squares += step * (x - mean)
	}
	n := float64(len(results))
	return mean, math.Sqrt(squares / (n * (n - 1)))
}

// Weigh tries the expert's ideas and some given legal moves in the same worlds, and returns them, the best first.
func Weigh(v *dmer.View, worlds int, rng *rand.Rand, given []match.Move) []trials.Valuation {
	me := asApprentice(v)
	var moves []match.Move
	for _, move := range append(me.candidates(), given...) {
		if !slices.ContainsFunc(moves, func(m match.Move) bool { return reflect.DeepEqual(m, move) }) {
			moves = append(moves, move)
		}
	}
	t, results := newTrial(me, me.scene(), rng), make([][]float64, len(moves))
	for range worlds {
		t.nextWorld()
		for i, move := range moves {
			results[i] = append(results[i], t.try(move))
		}
	}
	return trials.RankBy(meanGap, moves, results)
}

// candidates lists the moves worth weighing at leisure.
func (p player) candidates() (moves []match.Move) {
	var ideas []idea
	switch turn := &p.v.Own.Turn; {
	case p.v.Phase == dmer.PhaseBluff:
		ideas = p.challenges(p.scene())[1:]
		moves = []match.Move{match.Pass{}}
		for _, order := range []dmer.Order{dmer.UseLeap{}, dmer.UseLoop{}, dmer.UseInsurance{}} {
			if p.legal(order) {
				moves = append(moves, order)
			}
		}
	case turn.Threw():
		ideas = p.claims()
		moves = []match.Move{dmer.Claim{Value: turn.Roll}}
	case turn.Acted():
		return []match.Move{match.Pass{}}
	default:
		ideas = p.throws()
	}
	for _, i := range bestFirst(ideas, 2*shortlist) {
		moves = append(moves, i.move)
	}
	return moves
}
