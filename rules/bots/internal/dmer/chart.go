package dmer

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A chart rates every square of the board in play, for the way in which its elevators run for one racer.
// So a square just short of a ride up is nearer to the finish than it looks, and one just short of a ride down
// is a safer place to wait.
type chart [squares]struct {
	// before and after are the square roots of the turns that a hurried racer needs from here, before and after the flip.
	before, after float32
	// danger runs from 0 to 1 as it gets harder to keep from finishing.
	danger float32
}

const (
	// squares counts those of the largest board, with the start and the finish.
	squares = 8*dmer.RowLength + 2
	// reach is the longest step that is easily believed, and stride a hurried racer's usual one.
	reach  = 6
	stride = 3.4
	// unit stands for 1 in the whole numbers that charts are worked out in, which is quicker.
	unit = 1 << 12
)

// track is the stretch of board that matters, with the exit of each elevator at its entrance.
type track struct {
	from, finish dmer.Square
	exits        [squares]dmer.Square
}

type ratings [squares + reach]int32

func newTrack(t dmer.Race, seat match.Seat, flipped bool) *track {
	t.Flipped = flipped
	tr := &track{from: t.Lowest() - 1, finish: t.Finish()}
	for _, e := range t.Elevators(seat) {
		tr.exits[e.From()] = e.To()
	}
	return tr
}

// hurry rates each square by the turns to the finish, for one who gets the step that they want three times in ten.
func (tr *track) hurry() (turns ratings) {
	var landed ratings
	for q := tr.finish - 1; q >= tr.from; q-- {
		ahead := (*[reach]int32)(landed[q+1:])
		best := min(ahead[0], ahead[1], ahead[2], ahead[3], ahead[4], ahead[5])
		usual := (ahead[0] + ahead[1] + ahead[2] + ahead[3] + ahead[4] + ahead[5]) / reach
		usual = min(usual, turns[q+1]) // nobody takes a long ride down who can lie instead
		turns[q] = unit + (3*best+7*usual)/10
		switch exit := tr.exits[q]; {
		case exit == 0:
			landed[q] = turns[q]
		case exit > q:
			landed[q] = turns[exit]
		default:
			landed[q] = turns[q] + int32(q-exit)*(unit*10/int32(stride*10))
		}
	}
	return turns
}

// dawdle rates each square by how soon the finish comes to one who tries to put it off.
func (tr *track) dawdle() (danger ratings) {
	var landed ratings
	for q := tr.finish; q < tr.finish+reach; q++ {
		landed[q] = unit
	}
	for range 2 { // the second sweep knows the foot of each ride down
		for q := tr.finish - 1; q >= tr.from; q-- {
			ahead := (*[reach]int32)(landed[q+1:])
			best := min(ahead[0], ahead[1], ahead[2], ahead[3], ahead[4])
			usual := (2*ahead[0] + ahead[1] + ahead[2] + ahead[3]) / 5
			danger[q] = (best + min(usual, 2*best+unit/8)) * 45 / 100
			landed[q] = danger[q]
			if tr.exits[q] != 0 {
				landed[q] = danger[tr.exits[q]]
			}
		}
	}
	return danger
}

func newChart(t *dmer.Race, seat match.Seat) *chart {
	c := &chart{}
	rootOf := func(turns int32) float32 { return root(float32(max(turns, unit)) / unit) }
	after := newTrack(*t, seat, true).hurry()
	for q := range c {
		c[q].after = rootOf(after[q])
	}
	if !t.Flipped {
		now := newTrack(*t, seat, false)
		before, danger := now.hurry(), now.dawdle()
		for q := t.Lowest() - 1; q < now.finish; q++ {
			c[q].before, c[q].danger = rootOf(before[q]), float32(danger[q])/unit
		}
	}
	return c
}

// chartCache keeps the charts that one decision has needed.
type chartCache []atlasPage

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

func (a *chartCache) chart(t *dmer.Race, seat match.Seat) *chart {
	key := chartKey{t.Racers[seat].Active() & ridingPowers, t.Fallen, t.Flipped}
	for _, page := range *a {
		if page.key == key {
			return page.chart
		}
	}
	c := newChart(t, seat)
	*a = append(*a, atlasPage{key, c})
	return c
}
