package study

import (
	"math/rand/v2"
	"slices"

	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// duelWorlds is how many worlds each way to meet an opponent is tried in.
const duelWorlds = 4000

func cycleCoach() coach {
	return coach{weigh: weighCycle, hints: hintsForCycle, talk: talkForCycle}
}

func cycleSpotter() spotter {
	return spotter{note: noteCycle, lost: func(final match.View, seat match.Seat) bool {
		return !final.(*cycle.View).Result.Tokens.Has(seat)
	}}
}

// opponentOf returns whose duel a move decides, or NoSeat.
func opponentOf(move match.Move) match.Seat {
	switch move := move.(type) {
	case cycle.Submit:
		return move.Target
	case cycle.Decline:
		return move.Target
	}
	return match.NoSeat
}

// noteCycle keeps the last word on each duel and the last vote, and notes duels that were still to be had at the close.
func noteCycle(list []Decision, view match.View, d Decision, closing bool) []Decision {
	v, move := view.(*cycle.View), d.Played.Move
	switch move := move.(type) {
	case cycle.Submit, cycle.Vote:
	case cycle.Decline:
		if !v.Own.Duels[move.Target].TheyAgreed {
			return list // it only takes an offer back
		}
	default:
		if closing && v.Phase == cycle.PhaseDuels && len(unsought(v.Rewind(d.Known).(*cycle.View))) > 0 {
			return append(list, d)
		}
		return list
	}
	return append(slices.DeleteFunc(list, func(earlier Decision) bool {
		return earlier.Played.Move != match.Pass{} && opponentOf(earlier.Played.Move) == opponentOf(move)
	}), d)
}

// unsought lists the opponents whose duel lacks the viewer's part although neither has turned it down: first those
// who wait for an answer, and in each group the target last, as the expert would have it.
func unsought(v *cycle.View) []match.Seat {
	var declined match.Group
	for _, e := range v.History {
		acted, _ := e.Fact.(match.Acted)
		if decline, ok := acted.Move.(cycle.Decline); ok {
			declined = declined.With(acted.Seat).With(decline.Target)
		}
	}
	var ranks [4][]match.Seat
	for i, duel := range v.Own.Duels {
		other, rank := match.Seat(i), 0
		if other == v.Seat || !v.Meets(other) || duel.Played || duel.Agreed && duel.Choice != cycle.NoChoice || declined.Has(other) && !duel.TheyAgreed {
			continue
		}
		if !duel.TheyAgreed {
			rank = 2
		}
		if other == v.Own.Target {
			rank++
		}
		ranks[rank] = append(ranks[rank], other)
	}
	return slices.Concat(ranks[:]...)
}

func weighCycle(view match.View, played match.Move, rng func() *rand.Rand) ([]bots.Valuation, error) {
	v := view.(*cycle.View)
	if v.Phase != cycle.PhaseDuels {
		return nil, nil // the tokens are given out before the vote
	}
	if opponent := opponentOf(played); opponent != match.NoSeat {
		return weighDuel(v, opponent, rng())
	}
	open := unsought(v)
	if played != (match.Pass{}) || len(open) == 0 {
		return nil, nil
	}
	valuations, err := bots.WeighDuel(v, open[0], duelWorlds, rng())
	return slices.DeleteFunc(valuations, func(val bots.Valuation) bool { return v.Check(val.Move) != nil }), err
}

// weighDuel values the ways to meet one opponent. With no offer to decline, a pass stands for doing without the duel.
func weighDuel(v *cycle.View, opponent match.Seat, rng *rand.Rand) ([]bots.Valuation, error) {
	valuations, err := bots.WeighDuel(v, opponent, duelWorlds, rng)
	valuations = slices.DeleteFunc(valuations, func(val bots.Valuation) bool { return val.Move == match.Pass{} })
	for i, val := range valuations {
		if v.Check(val.Move) != nil {
			valuations[i].Move = match.Pass{}
		}
	}
	return valuations, err
}

// talkForCycle returns the expert's next move against the target outside a duel.
func talkForCycle(view match.View, rng *rand.Rand) []Suggestion {
	v := view.(*cycle.View)
	expert, _ := bots.Find(cycle.Game, bots.Expert)
	for _, move := range expert(v, rng) {
		if reason := whyTalk(v, move); reason != "" && v.Check(move) == nil {
			return []Suggestion{{Move: match.Entry{Seat: v.Seat, Move: move}, Why: reason}}
		}
	}
	return nil
}

// hintsForCycle weighs the offers that wait for an answer or, with none, the next duel to seek.
func hintsForCycle(view match.View, rng *rand.Rand) ([][]bots.Valuation, error) {
	hints := [][]bots.Valuation{}
	const most = 4
	v := view.(*cycle.View)
	if v.Phase != cycle.PhaseDuels {
		return nil, nil
	}
	for i, other := range unsought(v) {
		if i == most || i > 0 && !v.Own.Duels[other].TheyAgreed {
			break
		}
		valuations, err := weighDuel(v, other, rng)
		if err != nil {
			return nil, err
		}
		hints = append(hints, valuations)
	}
	return hints, nil
}
