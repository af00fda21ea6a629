package study

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

func built(t *testing.T, settings match.Settings, entries ...match.Entry) match.View {
	t.Helper()
	m, err := match.New(match.NewSetup(settings, "", "", ""))
	ruletest.Must(t, err)
	start := match.Entry{Seat: match.NoSeat, Move: match.Start{}, Drawn: []match.Draw{{Number: 0}, {Number: 1}, {Number: 2}}}
	for _, e := range append([]match.Entry{start}, entries...) {
		ruletest.Must(t, m.Play(e, rand.New(rand.NewPCG(1, 1))))
	}
	return m.View(0)
}

// dmerTurn has each seat throw a roller and walk a claim, and closes so many phases.
func dmerTurn(roller dmer.Roller, closes int, claims ...dmer.Face) (entries []match.Entry) {
	for seat, claim := range claims {
		entries = append(entries, match.Entry{Seat: match.Seat(seat), Move: roller.Throw()}, match.Entry{Seat: match.Seat(seat), Move: dmer.Claim{Value: claim}})
	}
	for range closes {
		entries = append(entries, match.Entry{Seat: match.NoSeat, Move: match.Close{}})
	}
	return entries
}

func TestAReasonIsTrueOfItsPosition(t *testing.T) {
	board := dmer.Settings{Rows: 3, PowersEach: dmer.Columns, Prizes: []int{0, 3, 0}}
	race := append(dmerTurn(dmer.Coin, 2, 8, 8, 8), dmerTurn(dmer.Lotto, 2, 8, 8, 2)...)
	race = append(race, dmerTurn(dmer.Dice, 2, 4, 7, 1)...) // the squares are now 20, 23 and 11, and the finish is 25
	spun := append(slices.Clone(race), match.Entry{Seat: 0, Move: dmer.Spinner.Throw(), Drawn: []match.Draw{{Number: 5}}})
	warned := match.Entry{Seat: 1, Move: cycle.Accuse{Target: 0, About: 2}}
	for want, c := range map[string]struct {
		view         match.View
		played, best match.Move
	}{
		"Claiming 5 takes you home first, unless a rival arrives ahead this turn, and is true. Claiming 0 keeps you on 20, with 1 ahead and 1 behind, and is a lie that can be caught.": {
			built(t, board, spun...), dmer.Claim{Value: 5}, dmer.Claim{Value: 0}},
		"The Spinner takes you home first on 1 of its 3 faces, unless you lie, and otherwise puts you between 21 and 23. With no throw, a random roller is thrown for you.": {
			built(t, board, race...), dmer.Spinner.Throw(), match.Pass{}},
		"Cleo's rollers can show 3, and if it is true your penalty costs a life and the move from 0. None of Ben's rollers shows 8, and their penalty costs a life and the move from 0.": {
			built(t, board, dmerTurn(dmer.Dice, 1, 1, 8, 3)...), dmer.Challenge{Target: 2}, dmer.Challenge{Target: 1}},
		"Ben is your target, so only the gap between you counts. Cooperating moves it by +0 if they do too, and -5 if they betray. Betraying moves it by +5 if they cooperate, +0 if they insure, and they may tell others.": {
			built(t, cycle.Game.DefaultSettings(3)), cycle.Submit{Target: 1, Choice: cycle.Cooperate}, cycle.Submit{Target: 1, Choice: cycle.Betray}},
		"Ben warned you about Cleo. No report has shown who hunts you, and it may be Cleo. Cooperating scores +2 if they do too, and -2 if they betray. Insuring scores +2 if they cooperate and -1 if they betray, for one of your 3 garnets.": {
			built(t, cycle.Game.DefaultSettings(3), warned), cycle.Submit{Target: 2, Choice: cycle.Cooperate}, cycle.Submit{Target: 2, Choice: cycle.Insure}},
	} {
		if got := why(c.view, c.played, c.best); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestEveryDecisionOfAMatchInRoundsIsJudgedAndEveryCostHasAReason(t *testing.T) {
	m, err := match.New(match.NewSetup(cycle.Settings{Payoff: cycle.DefaultPayoff(), ReportEvery: 2, Rounds: 3}, "random", "easy", "easy", "easy", "easy", "easy"))
	ruletest.Must(t, err)
	ruletest.Must(t, bots.Play(m, rand.New(rand.NewPCG(1, 1))))
	costly := 0
	for _, d := range Decisions(m, 0) {
		verdict, err := Judge(m.View(0), d)
		if ruletest.Must(t, err); verdict.Cost > 0 {
			costly++
		}
		if (verdict.Cost > 0) != (verdict.Why != "") {
			t.Errorf("the verdict is %+v", verdict)
		}
	}
	if costly == 0 {
		t.Error("random play cost nothing")
	}
}
