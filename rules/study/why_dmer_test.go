package study

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

func TestAReasonCitesClaimsRemarksAndDeals(t *testing.T) {
	board := dmer.Settings{Rows: 3, PowersEach: dmer.Columns, Prizes: []int{0, 3, 0}}
	truce := deal.Side{Kind: deal.Truce, Amount: 1}
	struck := []match.Entry{{Seat: 0, Move: deal.Propose{Target: 1, IWill: truce, YouWill: truce}}, {Seat: 1, Move: deal.Accept{Target: 0}}}
	claimed, challenge := dmerTurn(dmer.Dice, 1, 1, 3, 3), dmer.Challenge{Target: 1}
	for want, c := range map[string]struct {
		entries      []match.Entry
		played, best match.Move
	}{
		"Ben's claims of 6 and 6 could not all be true.": {
			append(dmerTurn(dmer.Coin, 2, 1, 6, 1), dmerTurn(dmer.Dice, 1, 1, 6, 1)...), match.Pass{}, challenge},
		"Ben had dared you to challenge.": {
			append(slices.Clone(claimed), match.Entry{Seat: 1, Move: dmer.Announce{Says: dmer.Dare, About: match.NoSeat}}), challenge, match.Pass{}},
		"Cleo had called Ben's claim a lie.": {
			append(slices.Clone(claimed), match.Entry{Seat: 2, Move: dmer.Remark{Target: 0, Says: dmer.Suspect, About: 1}}), match.Pass{}, challenge},
		"You had promised not to challenge Ben.": {slices.Concat(struck, claimed), challenge, match.Pass{}},
		"Ben had promised not to challenge you.": {
			append(slices.Clone(struck), match.Entry{Seat: 0, Move: dmer.Dice.Throw()}), dmer.Claim{Value: 1}, dmer.Claim{Value: 6}},
	} {
		if got := whyDMER(built(t, board, c.entries...).(*dmer.View), c.played, c.best); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestEveryCostInARaceHasAReason(t *testing.T) {
	t.Parallel()
	reasons := map[string]int{}
	for seed := range uint64(6) {
		settings := dmer.Game.Tables[match.PartyTable].Settings(6).(dmer.Settings)
		settings.Powers = seed%2 == 1
		m, err := match.New(match.NewSetup(settings, []string{"random", "easy"}[seed/3], "normal", "normal", "normal", "normal", "normal"))
		ruletest.Must(t, err)
		ruletest.Must(t, bots.Play(m, rand.New(rand.NewPCG(seed, 1))))
		for _, d := range Decisions(m, 0) {
			verdict, err := Judge(m.View(0), d)
			ruletest.Must(t, err)
			if verdict.Cost == 0 {
				continue
			}
			// A reason says something of each move, and not the same of both.
			sentences := strings.Split(strings.TrimSuffix(verdict.Why, "."), ". ")
			if len(slices.Compact(sentences)) < 2 {
				t.Errorf("%+v in place of %+v has the reason %q", d.Played.Move, verdict.Best.Move, verdict.Why)
			}
			reasons[d.Played.Move.Do()]++
		}
	}
	for _, kind := range []string{"throw", "claim", "challenge", "pass"} {
		if reasons[kind] == 0 {
			t.Errorf("no %s had a cost, among %v", kind, reasons)
		}
	}
}
