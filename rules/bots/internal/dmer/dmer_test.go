package dmer

import (
	"math/rand/v2"
	"testing"

	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 77)) }

func TestNormalBotsMakeEveryKindOfMove(t *testing.T) {
	t.Parallel()
	kinds, powers := map[string]bool{}, dmer.PowerSet(0)
	var turns, challenges, piles int
	for seed := range 40 {
		over := play(t, append(lineup(Normal, Normal), Normal, Normal), seeded(seed), func(_ *dmer.State, e match.Entry) {
			kinds[e.Move.Do()] = true
			switch move := e.Move.(type) {
			case dmer.Throw:
				powers |= move.Powers()
			case dmer.Choose:
				powers = powers.With(move.Power)
			}
		})
		turns += over.Turn
		for _, e := range over.History {
			if verdict, ok := e.Fact.(dmer.Judged); ok {
				challenges += verdict.Challengers.Len()
				piles += verdict.Challengers.Len() / 3
			}
		}
	}
	// One comes after the match, and the other is the app's to log.
	kinds[dmer.Convert{}.Do()], kinds[deal.Remember{}.Do()] = true, true
	kinds[dmer.Announce{}.Do()] = true // these bots speak only in private
	for _, move := range dmer.Game.Moves {
		if !kinds[move.Do()] {
			t.Errorf("no bot ever made the move %q", move.Do())
		}
	}
	wanted := dmer.PowersOf(dmer.Reserve, dmer.Double, dmer.CoinPlus, dmer.SpinnerPlus, dmer.DicePlus)
	for p := range dmer.AllPowers.All() {
		if _, hasChoice := (&dmer.Racer{}).Form(p); (hasChoice || wanted.Has(p)) && !powers.Has(p) {
			t.Errorf("no bot ever threw or chose with %s", p.Name())
		}
	}
	if challenges < turns || challenges > 4*turns || piles > turns/20 {
		t.Errorf("%d turns had %d challenges, and %d claims with three or more", turns, challenges, piles)
	}
}

func TestAnImpossibleClaimIsCaught(t *testing.T) {
	t.Parallel()
	for name, others := range map[string]bot{"normal": Normal, "expert": Expert} {
		caught, told := 0, 0
		for seed := range 20 {
			braggart := func(v *dmer.View, rng *rand.Rand) []match.Move {
				if v.Turn == 2 && v.Phase == dmer.PhaseRoll && v.Own.Turn.Threw() && !v.Own.Turn.Claimed {
					return []match.Move{dmer.Claim{Value: 8}}
				}
				return Plain(v, rng)
			}
			briefly := func(v *dmer.View, rng *rand.Rand) []match.Move {
				if v.Turn != 2 || v.Phase != dmer.PhaseBluff {
					return Plain(v, rng)
				}
				return others(v, rng)
			}
			over := play(t, lineup(braggart, briefly), seeded(seed), nil)
			if over.Racers[0].Powers&dmer.PowersOf(dmer.Dash, dmer.Double) != 0 {
				continue
			}
			told++
			for _, e := range over.History {
				if verdict, ok := e.Fact.(dmer.Judged); ok && verdict.Seat == 0 && verdict.Lied {
					caught++
				}
			}
		}
		if caught < told*9/10 {
			t.Errorf("%s bots caught %d of %d claims of 8", name, caught, told)
		}
	}
}

func TestBotsRaceOnAnyBoard(t *testing.T) {
	t.Parallel()
	for i, text := range []string{
		`{"rows":4}`, `{"rows":5,"powers":false}`, `{"rows":4,"elevators":[],"borders":[]}`,
		`{"rows":4,"elevators":[[32,1],[2,31]],"borders":[2,3,4,5,32]}`,
	} {
		bots := []bot{Expert, Normal, Easy, Random}[:3+i%2]
		settings, err := dmer.Game.ReadSettings([]byte(text), len(bots))
		if err != nil {
			t.Fatal(err)
		}
		for seed := range 8 {
			playOn(t, settings, bots, seeded(seed), nil)
		}
	}
}

// lastStretch returns the view of a leader who has rolled a 1 and could finish first, by a claim of 1 or more.
func lastStretch(t *testing.T) *dmer.View {
	t.Helper()
	var found *dmer.View
	for seed := 0; found == nil; seed++ {
		play(t, lineup(Plain, Plain), seeded(seed), func(s *dmer.State, e match.Entry) {
			if _, throws := e.Move.(dmer.Throw); throws && found == nil {
				v := s.View(e.Seat).(*dmer.View)
				if v.Me().Lives > 0 && v.Own.Turn.Roll == 1 && v.Me().Square == v.Finish()-1 && !v.Flipped && v.Racers[v.Standings()[1]].Square < 58 {
					found = v
				}
			}
		})
	}
	return found
}

func TestWeighChargesForWalkingIntoFirstPlace(t *testing.T) {
	t.Parallel()
	v := lastStretch(t)
	if !v.WouldBeFirst(v.Course()) {
		t.Fatal("the truth should lead to first place")
	}
	truth := dmer.Claim{Value: 1}
	valuations := Weigh(v, 200, seeded(1), []match.Move{truth, truth})
	charged := 0
	for _, val := range valuations {
		if val.Move == match.Move(truth) && val.Regret > 0.05 && val.Regret > 4*val.RegretError {
			charged++
		}
	}
	if best := valuations[0]; charged != 1 || best.Regret != 0 || v.WouldBeFirst(v.Course(best.Move)) {
		t.Errorf("the valuations are %+v", valuations)
	}
	for name, b := range map[string]bot{"easy": Easy, "normal": Normal, "expert": Expert} {
		if plan := b(v, seeded(2)); v.WouldBeFirst(v.Course(plan[len(plan)-2])) {
			t.Errorf("%s plans %v", name, plan)
		}
	}
}
