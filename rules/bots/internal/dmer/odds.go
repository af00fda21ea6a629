package dmer

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// The chance of losing is a softmax. A network gives each racer a weight, here called tickets, for coming first and one for
// coming last, and their chance of either is their share of everyone's tickets. The network has been fitted to matches
// between bots: see fit_test.go. It sees charts, never square numbers, so it serves on any board.

// standing is what a racer has going for them between two turns.
type standing struct {
	square, farthest dmer.Square
	lives            int8
	garnets          int
	// surplus is how many squares the hand holds beyond as many average rollers.
	surplus float64
}

// The ways to lose: by coming first, and by coming last as judged before and after the flip.
const (
	forFirst = iota
	forLastBefore
	forLastAfter
	waysToLose
)

// A short race is a game of its own, in which a penalty's jump spans the board, so it has a network of its own.
const (
	longRace = iota
	shortRace
	races
)

func short(t *dmer.Race) bool { return t.Settings.LastTurn() <= 2*horizon }

// runner holds what does not change about a racer within a turn.
type runner struct {
	chart *chart
	// pace is their rollers' average, and means each one's.
	pace  float64
	means [dmer.RollerKinds]float64
	// rank is their precedence at the finish, the lower first.
	rank   int
	hidden layer
	powers [waysToLose]float32
}

// judge turns standings into tickets, on the board as it stands.
type judge struct {
	net            *network
	finish, lowest dmer.Square
	borders        []dmer.Square
	flipped        bool
	// experts holds the seats that are taken to play like one. All others are taken to be normal.
	experts match.Group
	// danger and distance sum up the field: its greatest danger of finishing, and its average way to go.
	danger, distance float32
	racers           int
	racing           match.Group
	// left counts the turns until the last row falls, and middle is the field's average square.
	left   int
	middle float32
	// sharpness is how surely a square's lead decides the last turn.
	sharpness float64
	runners   [dmer.MaxSeats]runner
}

// survey prepares to judge standings as they will be once so many turns have been played.
func (j *judge) survey(t *dmer.Race, charts *chartCache, played int) {
	racing := t.Racing()
	j.finish = t.Finish()
	j.lowest = t.Lowest()
	j.borders = t.Settings.Borders
	j.flipped = t.Flipped
	j.danger = 0
	j.distance = 0
	j.racers = racing.Len()
	j.racing = racing
	j.left = t.Settings.LastTurn() - played
	j.middle = usualStep * oneIf(played == t.Turn)
	j.net = &fitted[longRace]
	if short(t) {
		j.net = &fitted[shortRace]
	}
	for seat := range racing.All() {
		r, run := &t.Racers[seat], &j.runners[seat]
		*run = runner{chart: charts.chart(t, seat), rank: t.Precedence(seat)}
		for roller, copies := range r.Owned {
			run.means[roller] = mean(r.Faces[roller])
			run.pace += run.means[roller] * float64(copies)
		}
		run.pace /= float64(r.Owned.Len())
		if r.Active().Has(dmer.Slow) {
			run.rank += dmer.PowersPerColumn
		}
		for p := range r.Active().All() {
			for way := range waysToLose {
				run.powers[way] += j.net.powers[p][way]
			}
		}
		here := &run.chart[r.Square]
		j.middle += float32(r.Square) / float32(j.racers)
		j.danger = max(j.danger, here.danger)
		j.distance += here.after / float32(j.racers)
	}
	for seat := range racing.All() {
		inputs := j.fixedInputs(seat)
		j.runners[seat].hidden.feed(j.net.fixed[:], inputs[:])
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

const (
	fixedInputs  = 10
	movingInputs = 14
)

// horizon is how many turns ahead the last row's fall begins to matter.
const horizon = 10

// closing rises from 0 to 1 as that fall nears.
func (j *judge) closing() float32 {
	return max(1/float32(max(j.left, 1))-1.0/horizon, 0) / (1 - 1.0/horizon)
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// fixedInputs and movingInputs describe a racer to the network, each by a number of about 1.
func (j *judge) fixedInputs(seat match.Seat) [fixedInputs]float32 {
	run := &j.runners[seat]
	return [...]float32{
		1, oneIf(j.experts.Has(seat)),
		float32(run.pace-2.5) / 2, float32(min(run.means[0], run.means[1], run.means[2], run.means[3], 2)) / 2,
		float32(run.rank)/6 - 1,
		2 * j.danger, j.distance - 2.5, float32(j.racers-8) / 5, float32(j.finish-j.lowest-32) / 32,
		2 * root(j.closing()),
	}
}

func (j *judge) movingInputs(seat match.Seat, s standing) [movingInputs]float32 {
	here := &j.runners[seat].chart[s.square]
	borders := 0
	for _, border := range j.borders {
		if border > s.farthest {
			borders++
		}
	}
	purse := min(max(s.garnets, 0), 2*dmer.LifeCost)
	guard := int(s.lives) + purse/dmer.LifeCost
	return [...]float32{
		here.after - 2.5, 3/here.after - 1.5, here.before - 2, 3 * here.danger, root(float32(j.finish-s.square))/2 - 2,
		float32(s.lives)/2 - 0.5, float32(purse)/(2*dmer.LifeCost) - 0.5, root(float32(guard)) - 1,
		oneIf(s.square+dmer.PenaltyJump >= j.finish) / float32(1+guard*guard),
		float32(min(borders, 3)) / 2, float32(s.surplus) / 4,
		float32(max(j.lowest+dmer.RowLength-s.square, 0)) / dmer.RowLength,
		j.closing() * min(max(float32(s.square)-j.middle, -dmer.RowLength), dmer.RowLength) / 3, 3 * j.closing() * here.danger,
	}
}

// tickets is what one racer holds, or several together.
type tickets struct {
	held     [waysToLose]float64
	finished match.Group
}

func (j *judge) tickets(seat match.Seat, s standing) (t tickets) {
	if s.square >= j.finish {
		return tickets{finished: match.GroupOf(seat)}
	}
	if j.left == 0 {
		return j.lastTickets(seat, s.square)
	}
	run, inputs := &j.runners[seat], j.movingInputs(seat, s)
	hidden := run.hidden
	hidden.feed(j.net.moving[:], inputs[:])
	hidden.activate()
	for way := range waysToLose {
		if !j.flipped || way == forLastAfter {
			t.held[way] = portableExp(float64(run.powers[way] + hidden.dot(&j.net.out[way])))
		}
	}
	return t
}

// lastTickets needs no network: when the last row falls, the highest piece is first and the lowest is last.
func (j *judge) lastTickets(seat match.Seat, square dmer.Square) tickets {
	ahead := 0.0
	for other := range j.racing.All() {
		ahead += float64(oneIf(j.runners[other].rank < j.runners[seat].rank))
	}
	lead := portableExp(j.sharpness * (float64(square-j.lowest) - ahead/float64(j.racers) - dmer.RowLength/2))
	return tickets{held: [...]float64{lead, 1 / lead, 1 / lead}}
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
	share := func(way int) float64 { return own.held[way] / max(pool.held[way], own.held[way]) }
	switch {
	case pool.finished == match.Nobody && !j.flipped:
		return min(share(forFirst)+share(forLastBefore), 1)
	case own.finished == match.Nobody:
		return share(forLastAfter)
	}
	first, last := !j.flipped, pool.finished == racing
	for other := range pool.finished.Without(seat).All() {
		ahead := j.runners[other].rank < j.runners[seat].rank
		first = first && !ahead
		last = last && ahead
	}
	if first || last {
		return 1
	}
	return 0
}

// standing returns how a view's seat stands between turns. A fine that is sure to come counts as paid.
func (j *judge) standing(v *dmer.View) standing {
	r, own := v.Me(), v.Own
	s := standing{r.Square, r.Farthest, r.Lives, own.Garnets, j.runners[v.Seat].surplus(own.Hand)}
	if own.Lies > 1 {
		if rule := r.SetRule(); rule.Judged && int(own.Lies) > rule.MostLies {
			s.garnets -= dmer.LiesFine
		}
	}
	return s
}
