package play

import (
	"strings"
	"testing"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestTheNotebookReadsARivalsClaims(t *testing.T) {
	held := func(f dmer.Face) pastClaim { return pastClaim{f, true, false} }
	for _, c := range []struct {
		claims []pastClaim
		power  dmer.Power
		want   string
	}{
		{nil, 0, "No claims yet"},
		{[]pastClaim{held(0), held(6)}, 0, "0 (true), 6 (true).|Now probably gone: the Coin and the Lotto. Lotto balls probably out: 6.|Probably still owes a lie.|$"},
		{[]pastClaim{{3, true, true}}, 0, "3 (a lie).||Has probably told"},
		{[]pastClaim{{value: 8}}, 0, "Has probably told"},
		{[]pastClaim{held(0), held(6), {value: 8}, held(1)}, 0, "a new set, with every roller in hand. Lotto balls probably out: 6.|Probably still owes"},
		{[]pastClaim{held(0), held(0)}, dmer.Reserve, "A rough guess, because of Reserve."},
		{[]pastClaim{held(0)}, dmer.Bandit, "Need not lie"},
	} {
		v := dmerWith(t, dmer.NoPower).now.view
		v.Racers[1].Powers = dmer.PowersOf(c.power)
		for _, claim := range c.claims {
			v.History = append(v.History, match.Event{Fact: dmer.Claimed{Seat: 1, Value: claim.value}})
			if claim.judged {
				v.History = append(v.History, match.Event{Fact: dmer.Judged{Seat: 1, Lied: claim.lied}})
			}
		}
		n := notesOn(v, 1)
		if got := strings.Join([]string{n.Claims, n.Gone, n.Lie, n.Rough + "$"}, "|"); !strings.Contains(got, c.want) {
			t.Errorf("%v: %q lacks %q", c.claims, got, c.want)
		}
	}
}

func TestTheNotebookOffersEachChallengeAndLeavesTheOpenClaimOut(t *testing.T) {
	r := dmerWith(t, dmer.NoPower)
	r.enter(1, dmer.Dice.Throw(), dmer.Claim{Value: 8})
	r.turn(dmer.Coin, 1, 1)
	rows := notebookRows(r.now)
	if len(rows) != 2 || panelOf(r.now).Other.Label != "Notebook" {
		t.Fatalf("the rows are %+v", rows)
	}
	for _, row := range rows {
		if row.Does.Moves[0] != (dmer.Challenge{Target: row.Seat}) || row.Notes.Lie != "Probably still owes a lie." {
			t.Errorf("a row is %+v", row)
		}
	}
}
