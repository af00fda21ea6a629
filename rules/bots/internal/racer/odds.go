package racer

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// The chance of losing is guessed as a raffle. Each racer holds tickets for first place and for last, more or fewer
// by a weighted sum of their traits, and their chance of either is their share of its tickets. The weights are fitted
// to matches between normal bots: see weights.go.

// standing is what a racer has going for them between two turns.
type standing struct {
	square, farthest dmer.Square
	lives            int8
	garnets          int
	// surplus is how many squares the hand holds beyond as many average rollers.
	surplus float64
}

// The traits.
const (
	traitRoot = iota
	traitTurns
	traitLives
	traitLivesNear
	traitNoLife
	traitBrink
	traitPurse
	traitPurseNear
	traitBorders
	traitSurplus
	traitPace
	traitPrecedence
	traitCount
)

type traits [traitCount]float64

// The raffles: for first place, and for last before and after the flip.
const (
	forFirst = iota
	forLastBefore
	forLastAfter
	raffles
)

// runner holds what does not change about a racer within a turn.
type runner struct {
	before, after *chart
	// pace is their rollers' average, and means each one's.
	pace  float64
	means [dmer.RollerKinds]float64
	// rank is their precedence at the finish, the lower first.
	rank   int
	powers [raffles]float64
}

const usualPace = 2.3

// judge turns standings into tickets, on the board as it stands.
type judge struct {
	finish, lowest dmer.Square
	borders        []dmer.Square
	flipped        bool
	runners        [dmer.MaxSeats]runner
}

func (j *judge) survey(t *dmer.Table, charts *atlas) {
	j.finish, j.lowest, j.borders, j.flipped = t.Finish(), t.Lowest(), t.Settings.Borders, t.Flipped
	for seat := range t.Racing().All() {
		r, run := &t.Racers[seat], &j.runners[seat]
		*run = runner{after: charts.chart(t, seat, true), rank: t.Precedence(seat)}
		if !t.Flipped {
			run.before = charts.chart(t, seat, false)
		}
		for roller, copies := range r.Owned {
			run.means[roller] = mean(r.Faces[roller])
			run.pace += run.means[roller] * float64(copies)
		}
		run.pace /= float64(r.Owned.Len())
		if r.Active().Has(dmer.Slow) {
			run.rank += dmer.PowersPerColumn
		}
		for p := range r.Active().All() {
			for raffle := range raffles {
				run.powers[raffle] += powerWeights[p][raffle]
			}
		}
	}
}

func mean(faces dmer.Faces) float64 {
	sum := 0
	for i := range faces.Len() {
		if f := faces.At(i); f != dmer.Bust {
			sum += int(f)
		}
	}
	return float64(sum) / float64(max(faces.Len(), 1))
}

func (r *runner) surplus(hand dmer.Rollers) (squares float64) {
	for roller, copies := range hand {
		squares += float64(copies) * (r.means[roller] - r.pace)
	}
	return squares
}

func (j *judge) traits(seat match.Seat, s standing, c *chart) (x traits) {
	run := &j.runners[seat]
	root := c.root[s.square]
	near := 1 / root
	lives, purse := float64(s.lives), float64(min(max(s.garnets, 0), 2*dmer.LifeCost))/dmer.LifeCost
	x[traitRoot], x[traitTurns] = root, c.turns[s.square]/10
	x[traitLives], x[traitLivesNear] = lives, lives*near
	x[traitPurse], x[traitPurseNear] = purse, purse*near
	if s.lives == 0 && s.garnets < dmer.LifeCost {
		x[traitNoLife] = 1
		if s.square+dmer.PenaltyJump >= j.finish {
			x[traitBrink] = 1
		}
	}
	for _, border := range j.borders {
		if border > s.farthest {
			x[traitBorders]++
		}
	}
	x[traitSurplus], x[traitPace] = s.surplus*near/stride, (run.pace-usualPace)*root/stride
	x[traitPrecedence] = float64(run.rank) / dmer.PowersPerColumn * near * near
	return x
}

// tickets is what one racer holds, or several together.
type tickets struct {
	held     [raffles]float64
	finished match.Group
}

func (j *judge) tickets(seat match.Seat, s standing) (t tickets) {
	if s.square >= j.finish {
		return tickets{finished: match.GroupOf(seat)}
	}
	run := &j.runners[seat]
	x := j.traits(seat, s, run.after)
	t.held[forLastAfter] = run.count(forLastAfter, &x)
	if !j.flipped {
		x = j.traits(seat, s, run.before)
		t.held[forFirst], t.held[forLastBefore] = run.count(forFirst, &x), run.count(forLastBefore, &x)
	}
	return t
}

func (r *runner) count(raffle int, x *traits) float64 {
	score := r.powers[raffle]
	for i, weight := range &traitWeights[raffle] {
		score += weight * x[i]
	}
	return grow(score)
}

// grow is close to the exponential. Unlike math.Exp it gives the same bits in a browser, so a seed repeats there.
func grow(x float64) float64 {
	y := max(1+x/256, 0.5)
	for range 8 {
		y *= y
	}
	return y
}

// swap returns the pool with one racer's tickets exchanged for others.
func (t tickets) swap(out, in tickets) tickets {
	for i := range t.held {
		t.held[i] += in.held[i] - out.held[i]
	}
	t.finished = t.finished&^out.finished | in.finished
	return t
}

// loss returns a racer's chance of losing, from their tickets and the pool of all the racers', theirs included.
func (j *judge) loss(seat match.Seat, own, pool *tickets, racing match.Group) float64 {
	share := func(raffle int) float64 { return own.held[raffle] / max(pool.held[raffle], own.held[raffle]) }
	switch {
	case pool.finished == match.Nobody && !j.flipped:
		return min(share(forFirst)+share(forLastBefore), 1)
	case own.finished == match.Nobody:
		return share(forLastAfter)
	}
	first, last := !j.flipped, pool.finished == racing
	for other := range pool.finished.Without(seat).All() {
		ahead := j.runners[other].rank < j.runners[seat].rank
		first, last = first && !ahead, last && ahead
	}
	if first || last {
		return 1
	}
	return 0
}
