package racer

import (
	"math"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A chart says how far each square is from the finish, in turns. It is worked out for the board in play
// and for the way its elevators run for one racer, so a square just short of a ride up counts as nearer than it looks.
type chart struct {
	turns, root [squares]float64
}

const (
	// squares counts those of the largest board, with the start and the finish.
	squares = 8*dmer.RowLength + 2
	// stride is a hurried racer's usual step, reach the longest that is easily believed,
	// and steering how often they get the step that they want.
	stride   = 3.4
	reach    = 6
	steering = 0.3
)

func newChart(finish, lowest dmer.Square, elevators []dmer.Elevator) *chart {
	c := &chart{}
	var landing [squares + reach]dmer.Square
	for q := range finish + reach {
		landing[q] = min(q, finish)
	}
	for _, e := range elevators {
		landing[e.From()] = e.To()
	}
	for q := range finish {
		c.turns[q] = 0.6 + float64(finish-q)/stride // stands in for the foot of a ride down
	}
	for q := finish - 1; q >= lowest-1; q-- {
		best, sum := math.MaxFloat64, 0.0
		for _, to := range landing[q+1 : q+1+reach] {
			turns := c.turns[to]
			if sum += turns; turns < best {
				best = turns
			}
		}
		// Nobody takes a long ride down who can lie instead.
		usual := min(sum/reach, c.turns[q+1])
		c.turns[q] = 1 + steering*best + (1-steering)*usual
		c.root[q] = math.Sqrt(c.turns[q])
	}
	return c
}

// atlas keeps the charts that one decision has needed.
type atlas []atlasPage

type atlasPage struct {
	key   chartKey
	chart *chart
}

type chartKey struct {
	riding  dmer.PowerSet
	fallen  int
	flipped bool
}

var ridingPowers = dmer.PowersOf(dmer.Dash, dmer.Reverse, dmer.Climber)

func (a *atlas) chart(t *dmer.Table, seat match.Seat, flipped bool) *chart {
	key := chartKey{t.Racers[seat].Active() & ridingPowers, t.Fallen, flipped}
	for _, page := range *a {
		if page.key == key {
			return page.chart
		}
	}
	board := *t
	board.Flipped = flipped
	c := newChart(t.Finish(), t.Lowest(), board.Elevators(seat))
	*a = append(*a, atlasPage{key, c})
	return c
}
