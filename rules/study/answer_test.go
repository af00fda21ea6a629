package study

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestAnAnswerIsCutIntoItsDecisions(t *testing.T) {
	type moves = []match.Move
	m, err := match.New(match.NewSetup(cycle.Game.DefaultSettings(4), "", "", "", ""))
	if err != nil {
		t.Fatal(err)
	}
	sealed := cycle.Submit{Target: 3, Choice: cycle.Betray}
	for _, e := range []match.Entry{{Seat: match.NoSeat, Move: match.Start{}}, {Move: sealed}} {
		if err := m.Play(e, rand.New(rand.NewPCG(1, 1))); err != nil {
			t.Fatal(err)
		}
	}
	first, second := cycle.Submit{Target: 1, Choice: cycle.Cooperate}, cycle.Submit{Target: 2, Choice: cycle.Cooperate}
	gift := match.Give{Target: 1, Garnets: 1}
	for _, c := range []struct{ answer, want moves }{
		{moves{first, cycle.Agree{Target: 1}, second, cycle.Agree{Target: 2}}, moves{first, second}},
		{moves{cycle.Agree{Target: 3}}, moves{sealed}},
		{moves{match.Close{}}, moves{match.Pass{}}},
		{moves{dmer.Claim{Value: 3}, match.Pass{}}, moves{dmer.Claim{Value: 3}}},
		{moves{deal.Accept{Target: 1}, gift}, moves{gift}},
		{moves{dmer.Remark{Target: 1}}, nil},
	} {
		if got := Parts(m.View(0), c.answer); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%#v has the parts %#v, want %#v", c.answer, got, c.want)
		}
	}
}

func TestADuelIsAnsweredOnlyByAMoveInIt(t *testing.T) {
	played := cycle.Submit{Target: 1, Choice: cycle.Cooperate}
	elsewhere := cycle.Submit{Target: 2, Choice: cycle.Betray}
	if Answers(played, []match.Move{elsewhere}) {
		t.Error("a choice against another opponent answers it")
	}
	if !Answers(played, []match.Move{elsewhere, cycle.Decline{Target: 1}}) {
		t.Error("declining that duel does not answer it")
	}
}
