package dmer

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// entrant is one racer at the start of one turn, with the chances of first and last place that they should be given.
type entrant struct {
	seat        match.Seat
	fixed       [fixedInputs]float32
	moving      [movingInputs]float32
	powers      dmer.PowerSet
	first, last float32
}

// moment is the start of one turn.
type moment struct {
	flipped  bool
	entrants []entrant
}

// played is one match that has been watched.
type played struct {
	moments     []moment
	first, last match.Seat
}

// lessons lists how many matches each generation plays.
var lessons = []int{100, 150, 200, 300, 500, 900, 1400, 1600}

// Fit fits both networks from nothing, and returns the source of weights.go, not yet formatted.
// The bots of this program play by the new networks afterwards.
func Fit(logf func(format string, args ...any)) ([]byte, error) {
	party := dmer.Game.Tables[match.PartyTable].Settings
	powered := party(5).(dmer.Settings)
	powered.Powers = true
	short := []match.Settings{party(6), party(6), powered, party(8), dmer.ThreeRowRace(6), dmer.DefaultSettings(4, dmer.QuickRows)}
	if err := breed(&fitted[shortRace], short, logf); err != nil {
		return nil, err
	}
	long := []match.Settings{dmer.Game.DefaultSettings(dmer.Game.UsualSeats)}
	if err := breed(&fitted[longRace], long, logf); err != nil {
		return nil, err
	}
	return weightsSource(), nil
}

// breed fits one network. Each generation of normal and expert bots races in silence with dealt powers, and teaches
// the next by temporal differences: what the network says of a turn should match what comes of it.
func breed(net *network, boards []match.Settings, logf func(string, ...any)) error {
	rng := rand.New(rand.NewPCG(1, 1))
	var l learner
	var matches []played
	clear(powerWorth[:])
	l.shake(rng)
	for _, count := range lessons {
		*net = l.network
		matches = matches[len(matches)/4:] // the oldest were played worst
		for i := range count {
			watched, err := race(boards[i%len(boards)].(dmer.Settings), rng)
			if err != nil {
				return err
			}
			matches = append(matches, watched)
		}
		l.learn(matches, 40*count, rng)
		powerWorth = worths(matches)
		logf("after %d more matches the mean log loss is %.4f", count, l.retarget(matches))
	}
	*net = l.network
	return nil
}

// race watches one match, in which nobody bids and a third of the seats are experts.
func race(settings dmer.Settings, rng *rand.Rand) (r played, err error) {
	seats := len(settings.Prizes)
	experts := match.AllSeats(seats / 3)
	bots := slices.Repeat([]bot{withoutBids(normal.silent)}, seats)
	for seat := range experts.All() {
		bots[seat] = withoutBids(apprentice.silent)
	}
	over, err := playWatched(settings, bots, rng, func(s *dmer.State, e match.Entry) {
		if e.Seat == match.NoSeat && s.Clerk().Phase() == dmer.PhaseRoll {
			r.moments = append(r.moments, watch(s, experts))
		}
	})
	if err != nil {
		return r, err
	}
	r.first = over.Standings()[0]
	r.last = over.Standings()[seats-1]
	return r, nil
}

func withoutBids(b bot) bot {
	return func(v *dmer.View, rng *rand.Rand) []match.Move {
		if v.Phase == dmer.PhaseDraft {
			return nil
		}
		return b(v, rng)
	}
}

func watch(s *dmer.State, experts match.Group) moment {
	var v dmer.View
	j := judge{experts: experts}
	s.Glance(0, &v)
	j.survey(v.Race, &chartCache{}, v.Turn-1)
	m := moment{flipped: v.Flipped}
	for seat := range v.Racing().All() {
		s.Glance(seat, &v)
		m.entrants = append(m.entrants, entrant{
			seat: seat, fixed: j.fixedInputs(seat), moving: j.movingInputs(seat, j.standing(&v)), powers: v.Me().Active(),
		})
	}
	return m
}

// worths returns how much less each power's holders are expected to lose than others, over the first ten turns.
func worths(matches []played) (worth [len(powerWorth)]float64) {
	var held [len(powerWorth)]float64
	for _, r := range matches {
		for _, m := range r.moments[:min(10, len(r.moments))] {
			for _, e := range m.entrants {
				for p := range e.powers.All() {
					held[p]++
					worth[p] += (2/float64(len(r.moments[0].entrants)) - float64(e.first+e.last) - worth[p]) / held[p]
				}
			}
		}
	}
	return worth
}

type learner struct {
	network
	// These hold the last moment that was scored.
	sums, hidden [dmer.MaxSeats]layer
	shares       [waysToLose][dmer.MaxSeats]float32
}

func (l *learner) score(m *moment) {
	var totals [waysToLose]float32
	for i := range m.entrants {
		e := &m.entrants[i]
		l.sums[i] = layer{}
		l.sums[i].feed(l.fixed[:], e.fixed[:])
		l.sums[i].feed(l.moving[:], e.moving[:])
		l.hidden[i] = l.sums[i]
		l.hidden[i].activate()
		for way := range waysToLose {
			score := l.hidden[i].dot(&l.out[way])
			for p := range e.powers.All() {
				score += l.powers[p][way]
			}
			l.shares[way][i] = float32(portableExp(float64(min(score, 60))))
			totals[way] += l.shares[way][i]
		}
	}
	for way := range waysToLose {
		for i := range m.entrants {
			l.shares[way][i] /= totals[way]
		}
	}
}

func (m *moment) lastWay() int {
	if m.flipped {
		return forLastAfter
	}
	return forLastBefore
}

// retarget sets what each entrant should be given, from the end of the match backward, and returns the mean log loss.
func (l *learner) retarget(matches []played) float64 {
	const lambda = 0.75
	var loss, count float64
	for _, r := range matches {
		var first, last [dmer.MaxSeats]float32
		first[r.first] = 1
		last[r.last] = 1
		for k := len(r.moments) - 1; k >= 0; k-- {
			m := &r.moments[k]
			l.score(m)
			for i := range m.entrants {
				e := &m.entrants[i]
				e.first = first[e.seat]
				e.last = last[e.seat]
				last[e.seat] += (1 - lambda) * (l.shares[m.lastWay()][i] - e.last)
				if !m.flipped {
					first[e.seat] += (1 - lambda) * (l.shares[forFirst][i] - e.first)
				}
				if e.seat == r.last {
					loss -= math.Log(float64(l.shares[m.lastWay()][i]))
					count++
				} else if e.seat == r.first && !m.flipped {
					loss -= math.Log(float64(l.shares[forFirst][i]))
					count++
				}
			}
		}
	}
	return loss / count
}

// shake sets the units apart, since those that start alike stay alike.
func (l *learner) shake(rng *rand.Rand) {
	for _, part := range [][]layer{l.fixed[:], l.moving[:], l.out[:]} {
		for i := range part {
			for k := range width {
				part[i][k] = 0.6 * (rng.Float32() - 0.5)
			}
		}
	}
}

// learn is stochastic gradient descent with a falling rate, in rounds of so many steps.
func (l *learner) learn(matches []played, steps int, rng *rand.Rand) {
	const rounds = 20
	for round := range rounds {
		l.retarget(matches)
		left := float32(rounds-round) / rounds
		for range steps {
			moments := matches[rng.IntN(len(matches))].moments
			// The last turns decide a match, so they are seen more often.
			l.step(&moments[max(rng.IntN(len(moments)), rng.IntN(len(moments)))], 0.03*left*left)
		}
	}
}

func (l *learner) step(m *moment, rate float32) {
	const pull = 0.01 // each power's score rests on few matches
	l.score(m)
	for i := range m.entrants {
		e := &m.entrants[i]
		var misses [waysToLose]float32
		misses[m.lastWay()] = e.last - l.shares[m.lastWay()][i]
		if !m.flipped {
			misses[forFirst] = e.first - l.shares[forFirst][i]
		}
		var back layer
		for way, miss := range misses {
			if miss == 0 {
				continue
			}
			back.add(&l.out[way], miss)
			l.out[way].add(&l.hidden[i], rate*miss)
			for p := range e.powers.All() {
				l.powers[p][way] += rate / 4 * (miss - pull*l.powers[p][way])
			}
		}
		for k, sum := range l.sums[i] {
			back[k] *= rate * (1 + sum/root(sum*sum+0.25)) / 2
		}
		for k, x := range e.fixed {
			l.fixed[k].add(&back, x)
		}
		for k, x := range e.moving {
			l.moving[k].add(&back, x)
		}
	}
}

func (l *layer) add(other *layer, times float32) {
	for k := range l {
		l[k] += times * other[k]
	}
}

func weightsSource() []byte {
	var out bytes.Buffer
	list := func(numbers []float32) {
		fmt.Fprintf(&out, "{%s},\n", strings.ReplaceAll(strings.Trim(fmt.Sprintf("%.3f", numbers), "[]"), " ", ", "))
	}
	layers := func(opening string, rows []layer) {
		out.WriteString(opening + "layer{\n")
		for _, row := range rows {
			list(row[:])
		}
		out.WriteString("},\n")
	}
	name := func(p dmer.Power) { out.WriteString("dmer." + strings.ReplaceAll(p.Name(), " ", "") + ": ") }
	out.WriteString("// Code generated by \"go run ./rules/bots/cmd/train fit\". DO NOT EDIT.\n\n")
	out.WriteString("package dmer\n\nimport \"mainmatch/rules/dmer\"\n\nvar fitted = [races]network{\n")
	for i := range fitted {
		net := &fitted[i]
		layers("{\nfixed: [fixedInputs]", net.fixed[:])
		layers("moving: [movingInputs]", net.moving[:])
		layers("out: [waysToLose]", net.out[:])
		out.WriteString("powers: [...][waysToLose]float32{\n")
		for p := range dmer.AllPowers.All() {
			name(p)
			list(net.powers[p][:])
		}
		out.WriteString("},\n},\n")
	}
	out.WriteString("}\n\nvar powerWorth = [...]float64{\n")
	for p := range dmer.AllPowers.All() {
		name(p)
		fmt.Fprintf(&out, "%.3f,\n", powerWorth[p])
	}
	out.WriteString("}\n")
	return out.Bytes()
}
