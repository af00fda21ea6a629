package dmer_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

func botMatch(t testing.TB, settings match.Settings, players []string, seed int) *match.Match {
	t.Helper()
	m, err := match.New(match.NewSetup(settings, players...))
	if err == nil {
		err = bots.Play(m, rand.New(rand.NewPCG(uint64(seed), 27)))
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// trueTurn is what a racer knows of one of their own turns.
type trueTurn struct {
	dmer.Turn
	hand     dmer.Rollers
	setStart int
	hadLied  bool
}

// trueTurns lists a seat's turns in a finished match by their numbers, with one more for the set that follows.
func trueTurns(m *match.Match, seat match.Seat) map[int]trueTurn {
	view := m.View(seat).(*dmer.View)
	turns, replayer, setStart := map[int]trueTurn{}, view.Replayer(), 1
	for i, e := range view.History {
		switch f := e.Fact.(type) {
		case dmer.Reset:
			setStart = replayer.At(i).Turn + 1
			turns[setStart] = trueTurn{setStart: setStart}
		case match.Began:
			v := replayer.At(i + 1)
			turn := turns[v.Turn]
			switch f.Phase {
			case dmer.PhaseRoll:
				turn = trueTurn{hand: v.Own.Hand, setStart: setStart, hadLied: v.Own.Lies > 0}
			case dmer.PhaseBluff:
				turn.Turn = v.Own.Turn
			default:
			}
			turns[v.Turn] = turn
		}
	}
	return turns
}

func contradicts(a dmer.Answer, truth bool) bool {
	return a == dmer.Yes && !truth || a == dmer.No && truth
}

// claimFault names what a trail's claim says wrongly, if anything.
func claimFault(c dmer.TrailClaim, truth trueTurn) string {
	switch honest := !truth.Lying(); {
	case c.Value != truth.Claim:
		return "Value"
	case contradicts(c.True, honest), c.Verdict == dmer.Proved && !honest, c.Verdict == dmer.Caught && honest:
		return "True"
	case c.RollKnown && c.Roll != truth.Roll:
		return "Roll"
	case truth.Thrown.Len() == 2 && !c.Doubled:
		return "Doubled"
	case honest && truth.Thrown.Len() == 1 && !slices.Contains(c.Rollers, truth.Thrown.List()[0]):
		return "Rollers"
	}
	return ""
}

// trailFault names what a trail says wrongly, if anything.
func trailFault(trail dmer.Trail, v *dmer.View, seat match.Seat, truth map[int]trueTurn) string {
	now, earlierTrue, allTrue := truth[v.Turn], true, true
	rule := v.Racers[seat].SetRule()
	var listed, set []int
	for _, c := range trail.Claims {
		turn := truth[c.Turn]
		if fault := claimFault(c, turn); fault != "" {
			return fmt.Sprint(fault, " of turn ", c.Turn)
		}
		cameOut := c.Verdict == dmer.Caught || c.RollKnown
		if turn.Lying() && !cameOut {
			allTrue = false
			earlierTrue = earlierTrue && c.Turn == v.Turn
		}
		listed = append(listed, c.Turn)
	}
	for number := now.setStart; number <= v.Turn; number++ {
		if turn := truth[number]; turn.Threw() && (number < v.Turn || v.Racers[seat].HasClaim) {
			set = append(set, number)
		}
	}
	switch {
	case trail.WholeSet && !slices.Equal(listed, set):
		return "WholeSet"
	case !trail.WholeSet && trail.Blurs == 0 && len(listed) < dmer.MaxTrail:
		return "Blurs"
	case trail.AllFit == dmer.No && allTrue:
		return "AllFit"
	case trail.EarlierFit == dmer.No && earlierTrue:
		return "EarlierFit"
	case trail.LatestFits == dmer.No && earlierTrue && !now.Lying():
		return "LatestFits"
	case earlierTrue && (trail.Left.Minus(now.hand).Len() > 0 || now.hand.Minus(trail.MaybeLeft).Len() > 0):
		return "Left"
	case contradicts(trail.HasLied, now.hadLied):
		return "HasLied"
	case contradicts(trail.EndsSet, truth[v.Turn+1].setStart == v.Turn+1):
		return "EndsSet"
	case !trail.MustLie && len(trail.Claims) > 0 && rule.Judged && rule.LeastLies > 0 && setEnds(truth, v.Turn):
		return "MustLie"
	}
	return ""
}

// setEnds reports whether the set of some turn came to its end.
func setEnds(truth map[int]trueTurn, number int) bool {
	for _, turn := range truth {
		if turn.setStart > number {
			return true
		}
	}
	return false
}

// certainties counts how often trails were certain as a bluff phase began.
type certainties map[string]int

func (c certainties) count(trail dmer.Trail) {
	latest := trail.Claims[len(trail.Claims)-1]
	for name, holds := range map[string]bool{
		"claims":            true,
		"whole set":         trail.WholeSet,
		"can't all be true": trail.AllFit == dmer.No,
		"only by a secret":  trail.AllFit == dmer.Unknown,
		"latest can't fit":  trail.LatestFits == dmer.No,
		"latest is a lie":   latest.True == dmer.No,
		"has lied":          trail.HasLied == dmer.Yes,
		"lie is known":      trail.HasLied != dmer.Unknown,
	} {
		if holds {
			c[name]++
		}
	}
}

// checkTrails holds the trails at the start of each phase, and at the end of each turn, against the truth.
func checkTrails(t *testing.T, m *match.Match, seen certainties) {
	t.Helper()
	public := m.View(match.NoSeat).(*dmer.View)
	for seat := range match.Seat(len(public.Racers)) {
		truth, replayer := trueTurns(m, seat), public.Replayer()
		for i, e := range public.History {
			began, ok := e.Fact.(match.Began)
			if !ok {
				continue
			}
			moments := []int{i, i + 1}
			if began.Phase == dmer.PhaseBluff {
				moments = moments[1:]
			}
			for _, moment := range moments {
				v := replayer.At(moment)
				if v.Turn == 0 || v.Phase == match.Over || !v.Racers[seat].Racing() {
					continue
				}
				trail := v.Trail(seat)
				if fault := trailFault(trail, v, seat, truth); fault != "" {
					t.Fatalf("turn %d, seat %d with %v: %s is wrong in %+v", v.Turn, seat, v.Racers[seat].Powers.List(), fault, trail)
				}
				if began.Phase == dmer.PhaseBluff && v.Racers[seat].HasClaim {
					seen.count(trail)
				}
			}
		}
	}
}

func TestWhatATrailCallsCertainIsSo(t *testing.T) {
	noPowers := dmer.DefaultSettings(6, dmer.MaxRows)
	noPowers.Powers = false
	normal, wild := []string{bots.Normal}, []string{"random"}
	for _, c := range []struct {
		name     string
		settings match.Settings
		players  []string
		matches  int
		// least holds the share of claims at which each certainty must be reached.
		least map[string]float64
	}{
		{"party", dmer.Game.Tables[match.PartyTable].Settings(6), slices.Repeat(normal, 6), 60, map[string]float64{"whole set": 1, "can't all be true": 0.03, "lie is known": 0.3}},
		{"long, without powers", noPowers, slices.Repeat(wild, 6), 20, map[string]float64{"whole set": 1, "latest is a lie": 0.04}},
		{"episode", dmer.DefaultSettings(8, dmer.QuickRows), slices.Repeat(normal, 8), 20, map[string]float64{"whole set": 0.25}},
		{"original", dmer.DefaultSettings(10, dmer.MaxRows), slices.Repeat(normal, 10), 4, map[string]float64{"whole set": 0.08}},
		{"every power", dmer.DefaultSettings(12, dmer.MaxRows), slices.Repeat(wild, 12), 4, nil},
		{"few powers", dmer.DefaultSettings(4, dmer.MaxRows), slices.Repeat(wild, 4), 40, map[string]float64{"whole set": 0.25}},
	} {
		t.Run(c.name, func(t *testing.T) {
			seen := certainties{}
			for seed := range c.matches {
				checkTrails(t, botMatch(t, c.settings, c.players, seed), seen)
			}
			for _, name := range slices.Sorted(maps.Keys(seen)) {
				t.Logf("%s: %d (%.1f%%)", name, seen[name], 100*float64(seen[name])/float64(seen["claims"]))
			}
			for name, least := range c.least {
				if float64(seen[name]) < least*float64(seen["claims"]) {
					t.Errorf("%q holds at only %d of %d claims", name, seen[name], seen["claims"])
				}
			}
		})
	}
}

func TestEveryViewerGetsTheSameTrail(t *testing.T) {
	for seed := range 3 {
		played := botMatch(t, dmer.DefaultSettings(12, dmer.MinRows), slices.Repeat([]string{"random"}, 12), seed)
		m := played.Prefix(0)
		for i, e := range played.Log() {
			ruletest.Must(t, m.Apply(e))
			seat, viewer := match.Seat(i%12), match.Seat(i/12%12)
			public := m.View(match.NoSeat).(*dmer.View).Trail(seat)
			if seen := m.View(viewer).(*dmer.View).Trail(seat); !reflect.DeepEqual(seen, public) {
				t.Fatalf("seat %d sees %+v, and the public %+v", viewer, seen, public)
			}
		}
	}
}

// BenchmarkTrails reads a whole table of ten, two thirds through a match.
func BenchmarkTrails(b *testing.B) {
	for _, race := range []match.TableName{match.PartyTable, match.OriginalTable} {
		b.Run(string(race), func(b *testing.B) {
			played := botMatch(b, dmer.Game.Tables[race].Settings(10), slices.Repeat([]string{bots.Normal}, 10), 1)
			v := played.Prefix(len(played.Log()) * 2 / 3).View(0).(*dmer.View)
			for b.Loop() {
				for seat := range match.Seat(10) {
					v.Trail(seat)
				}
			}
		})
	}
}
