package bots_test

import (
	"reflect"
	"slices"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestAnyLegalMoveOfARacerCanBeWeighed(t *testing.T) {
	weighed := 0
	for seed := range uint64(6) {
		for _, m := range momentsOf(t, dmer.Game, 6, generator(seed)) {
			view := m.View(match.Seat(seed)).(*dmer.View)
			given := append(view.Options(), match.Pass{})
			valuations, err := bots.WeighTurn(view, 8, generator(seed), given...)
			if inTurn := view.Phase == dmer.PhaseRoll || view.Phase == dmer.PhaseBluff; (err == nil) != (inTurn && view.Me().Racing()) {
				t.Fatalf("in phase %s, with place %d, the error is %v", view.Phase, view.Me().Place, err)
			}
			if err != nil {
				continue
			}
			weighed++
			for _, move := range given {
				if !slices.ContainsFunc(valuations, func(v bots.Valuation) bool { return reflect.DeepEqual(v.Move, move) }) {
					t.Errorf("%#v was not weighed", move)
				}
			}
			for _, v := range valuations {
				if view.Check(v.Move) != nil || !(v.Loss >= 0 && v.Loss <= 1 && v.Regret > -1e-9 && v.RegretError >= 0) {
					t.Errorf("one valuation is %+v", v)
				}
			}
			if again, _ := bots.WeighTurn(view, 8, generator(seed), given...); !reflect.DeepEqual(again, valuations) {
				t.Error("the same seed gives other values")
			}
			if _, err := bots.WeighTurn(view, 8, generator(seed), dmer.Challenge{Target: view.Seat}); err == nil {
				t.Error("an illegal move was weighed")
			}
		}
	}
	if weighed < 30 {
		t.Errorf("only %d decisions were weighed", weighed)
	}
}
