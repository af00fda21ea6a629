package study

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Decision is one thing that a seat decided.
type Decision struct {
	// Index is that of its entry, from 0, or that of the close if the seat made none.
	Index int `json:"index"`
	// Known counts the events that the seat had been told by then.
	Known int `json:"known"`
	// Played is the entry without its draws. It is a pass if the seat made none.
	Played match.Entry `json:"played"`
}

// Verdict is what the coach makes of a decision.
type Verdict struct {
	Decision
	// Best is what the expert would have done.
	Best match.Entry `json:"best"`
	Price
}

// Price says what a decision did to the chance of losing.
type Price struct {
	// Cost is the added chance of losing, from 0 to 1. It is 0 for a difference within Noise.
	Cost float64 `json:"cost"`
	// Noise is the largest difference that the sampling alone could have made.
	Noise float64 `json:"noise"`
	// Chance is that of losing after the best move. It is nil for a decision that the coach can't put a price on.
	Chance *float64 `json:"chance"`
	// Forced says that there was nothing else to do.
	Forced bool `json:"forced,omitempty"`
	// Why gives the reason for a cost, in the game's own terms.
	Why string `json:"why,omitempty"`
}

// noiseErrors is how many standard errors count as noise. The best of a dozen moves looks better than it is, so two would be too few.
const noiseErrors = 3

// coach is one game's part in a review.
type coach struct {
	// weigh values a move and those to compare it with, the best first. It returns none if they have no price.
	weigh func(view match.View, played match.Move, rng func() *rand.Rand) ([]bots.Valuation, error)
	// hints values the moves for each decision that is open. It returns nil in a phase whose moves have no price.
	hints func(view match.View, rng *rand.Rand) ([][]bots.Valuation, error)
	// talk, if the game has it, returns the one thing to say or pay before deciding, or nil.
	talk func(view match.View, rng *rand.Rand) []Suggestion
}

// spotter finds a game's decisions and losers. It stands apart from the coach, so that the page carries no bot.
type spotter struct {
	// note adds to the decisions so far, given one of the seat's own entries or a close, and the view just before it.
	note func(list []Decision, view match.View, d Decision, closing bool) []Decision
	lost func(final match.View, seat match.Seat) bool
}

// Decisions lists what a seat has decided in a match, in order. A move that the seat replaced does not count.
func Decisions(m *match.Match, seat match.Seat) []Decision {
	note := spotterOf(m.Game().ID).note
	var list []Decision
	// done is what the seat knew when it last passed in this phase, if it has not moved since.
	again, done := m.Prefix(0), -1
	for i, e := range m.Log() {
		_, closing := e.Move.(match.Close)
		_, passes := e.Move.(match.Pass)
		if e.Seat == seat && passes {
			done = again.Known(seat)
		} else if e.Seat == seat || closing {
			view := again.View(seat)
			d := Decision{i, again.Known(seat), match.Entry{Seat: seat, Move: e.Move}}
			if closing {
				d.Played.Move = (match.Pass{})
				if done >= 0 {
					d.Known = done
				}
			}
			done = -1
			if view.Common().Deciding.Has(seat) {
				list = note(list, view, d, closing)
			}
		}
		stage := again.Stage()
		_ = again.Apply(e)
		if again.Stage() != stage { // every entry was accepted once already
			done = -1
		}
	}
	return list
}

// Judge reviews a decision, given any later view of its seat. It uses only what the seat knew at the time,
// and always comes to the same verdict.
func Judge(view match.View, d Decision) (Verdict, error) {
	basics := view.Common()
	if d.Known < 0 || d.Known > len(basics.History) || !basics.HasSeat(basics.Seat) || d.Played.Seat != basics.Seat {
		return Verdict{}, errors.New("the decision does not belong to this view")
	}
	then, draws := view.Rewind(d.Known), uint64(0)
	if err := then.Check(d.Played.Move); err != nil {
		return Verdict{}, fmt.Errorf("entry %d: %w", d.Index, err)
	}
	rng := func() *rand.Rand {
		draws++
		return Rand(draws, d.Known)
	}
	valuations, err := coachOf(basics.Game).weigh(then, d.Played.Move, rng)
	if err != nil {
		return Verdict{}, fmt.Errorf("entry %d: %w", d.Index, err)
	}
	verdict := Verdict{Decision: d, Best: d.Played}
	if len(valuations) == 0 {
		verdict.Best.Move = expertMove(then, rng(), d.Played.Move)
		return verdict, nil
	}
	best, played := valuations[0], valuationOf(valuations, d.Played.Move)
	verdict.Chance = new(rounded(best.Loss))
	verdict.Forced = len(valuations) == 1
	// The best of the moves compared need not be the best of those weighed, from which both errors are measured.
	verdict.Noise = rounded(noiseErrors * math.Hypot(played.RegretError, best.RegretError))
	if played.Loss > best.Loss {
		verdict.Best.Move = best.Move
	}
	if cost := rounded(played.Loss - best.Loss); cost > verdict.Noise {
		verdict.Cost = cost
		verdict.Why = why(then, d.Played.Move, best.Move)
	}
	return verdict, nil
}

// rounded drops the digits in which one computer's arithmetic may differ from another's.
func rounded(chance float64) float64 { return math.Round(chance*1e4) / 1e4 }

// sameMove compares two moves by their entries, since some hold slices.
func sameMove(a, b match.Move) bool {
	first, _ := match.Entry{Move: a}.MarshalJSON() // every move encodes
	second, _ := match.Entry{Move: b}.MarshalJSON()
	return slices.Equal(first, second)
}

func valuationOf(valuations []bots.Valuation, move match.Move) bots.Valuation {
	return valuations[slices.IndexFunc(valuations, func(v bots.Valuation) bool { return sameMove(v.Move, move) })]
}

// expertMove returns the first move of the expert's plan, or else a fallback.
func expertMove(view match.View, rng *rand.Rand, fallback match.Move) match.Move {
	expert, _ := bots.Find(rules.Find(view.Common().Game), bots.Expert) // every game has one
	if plan := expert(view, rng); len(plan) > 0 {
		return plan[0]
	}
	return fallback
}

// Costliest returns up to so many of the verdicts that cost at least a point in a hundred, the costliest first.
func Costliest(verdicts []Verdict, most int) []Verdict {
	costly := slices.DeleteFunc(slices.Clone(verdicts), func(v Verdict) bool { return v.Cost < 0.01 })
	slices.SortStableFunc(costly, func(a, b Verdict) int { return cmp.Compare(b.Cost, a.Cost) })
	return costly[:min(len(costly), most)]
}

// Accuracy sums verdicts up, from 0 to 1. A sound decision counts 1, and one that cost a tenth or more counts 0.
func Accuracy(verdicts []Verdict) float64 {
	lost, priced := 0.0, 0.0
	for _, v := range verdicts {
		if v.Chance != nil && !v.Forced {
			lost += min(10*v.Cost, 1)
			priced++
		}
	}
	return 1 - lost/max(priced, 1)
}

// Suggestion is a move that is open to a seat.
type Suggestion struct {
	Move match.Entry `json:"move"`
	// Chance is that of losing after it, or nil if the coach can't tell.
	Chance *float64 `json:"chance"`
	// Why is the reason that a verdict on the move would give. For the best move it is held against the next best.
	// For talk, which has no price, it also says what to do.
	Why string `json:"why,omitempty"`
}

// Hint returns a few moves for each decision that the viewer faces now, the best first.
func Hint(view match.View) ([][]Suggestion, error) {
	const most = 4
	basics := view.Common()
	if !basics.HasSeat(basics.Seat) || !basics.Deciding.Has(basics.Seat) {
		return nil, nil
	}
	rng := Rand(0, len(basics.History))
	open, err := coachOf(basics.Game).hints(view, rng)
	if err == nil && open == nil {
		return [][]Suggestion{{{Move: match.Entry{Seat: basics.Seat, Move: expertMove(view, rng, match.Pass{})}}}}, nil
	}
	hints := make([][]Suggestion, len(open))
	for i, valuations := range open {
		for rank, v := range valuations[:min(len(valuations), most)] {
			s := Suggestion{Move: match.Entry{Seat: basics.Seat, Move: v.Move}, Chance: new(rounded(v.Loss))}
			if len(valuations) > 1 {
				s.Why = why(view, valuations[max(rank, 1)].Move, valuations[0].Move)
			}
			hints[i] = append(hints[i], s)
		}
	}
	if talk := coachOf(basics.Game).talk; talk != nil {
		if advice := talk(view, rng); advice != nil {
			hints = slices.Insert(hints, 0, advice)
		}
	}
	return hints, err
}

// Failed reports whether a seat missed its aim in a finished match, as the coach counts it: by coming first or last in DMER,
// and by winning no token in Prisoner's Cycle.
func Failed(final match.View, seat match.Seat) bool {
	return spotterOf(final.Common().Game).lost(final, seat)
}
