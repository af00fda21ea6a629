package cycle_test

import (
	"testing"

	. "mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var (
	pact  = deal.Side{Kind: deal.Cooperate}
	swap  = deal.Side{Kind: deal.TellTarget}
	hit   = deal.Side{Kind: deal.Betray, About: 2}
	shun  = deal.Side{Kind: deal.Shun, About: 2}
	now   = deal.Side{Kind: deal.PayNow, Amount: 1}
	later = deal.Side{Kind: deal.PayLater, Amount: 1}
)

func TestADealMustFitTheTable(t *testing.T) {
	r := newRing(t, 5)
	r.refused("at least one side", 0, deal.Propose{Target: 1})
	r.refused("no such side", 0, deal.Propose{Target: 1, IWill: deal.Side{Kind: deal.Spare}})
	r.refused("third player", 0, deal.Propose{Target: 2, YouWill: hit})
	r.refused("third player", 0, deal.Propose{Target: 1, YouWill: deal.Side{Kind: deal.Shun, About: 5}})
	r.refused("1 to 999", 0, deal.Propose{Target: 1, IWill: deal.Side{Kind: deal.PayNow}})
	r.refused("no proposal", 1, deal.Accept{Target: 0})
	r.do(0, deal.Propose{Target: 1, IWill: deal.Side{Kind: deal.PayNow, Amount: 99}}) // it binds nobody
	r.refused("no proposal", 0, deal.Accept{Target: 1})
	r.refused("no proposal", 2, deal.Refuse{Target: 0})
	r.do(1, deal.Propose{Target: 0, IWill: pact})
	r.refused("no proposal", 1, deal.Accept{Target: 0})
	r.do(0, deal.Refuse{Target: 1, Why: deal.BadName})
	r.refused("no proposal", 0, deal.Accept{Target: 1})
	r.do(0, deal.Propose{Target: 1, IWill: pact})
	r.do(match.NoSeat, match.Close{})
	r.refused("duels are over", 1, deal.Accept{Target: 0})
	deals := r.View(1).(*View).Deals()
	if len(deals) != 3 || deals[0].Answer != deal.Lapsed || deals[1].Answer != deal.Refused || deals[1].Why != deal.BadName || deals[2].Answer != deal.Lapsed {
		t.Errorf("the deals are %+v", deals)
	}
	if len(r.View(2).(*View).Deals())+len(r.View(match.NoSeat).(*View).Deals()) > 0 {
		t.Error("a deal is known beyond the pair")
	}
}

func TestEachViewerJudgesAPromiseByWhatTheySaw(t *testing.T) {
	nothing := func(ring) {}
	end := func(r ring) { r.do(match.NoSeat, match.Close{}) }
	duel := func(mine Choice, other match.Seat, theirs Choice) func(ring) {
		return func(r ring) { r.duel(0, mine, other, theirs) }
	}
	do := func(seat match.Seat, move match.Move) func(ring) { return func(r ring) { r.do(seat, move) } }
	type steps []func(ring)
	// Seat 0 owes seat 1 a side, in return for another. Its target is seat 1.
	for name, c := range map[string]struct {
		owed, inReturn deal.Side
		steps          steps
		own, theirs    deal.Fate
	}{
		"a pact before the duel":       {pact, pact, steps{nothing}, deal.Open, deal.Open},
		"a pact kept by Insurance":     {pact, pact, steps{duel(Insure, 1, Cooperate)}, deal.Kept, deal.Unknown},
		"a pact shown kept":            {pact, pact, steps{duel(Cooperate, 1, Cooperate), end}, deal.Kept, deal.Kept},
		"a pact broken unseen":         {pact, pact, steps{duel(Betray, 1, Cooperate)}, deal.Broken, deal.Unknown},
		"a pact shown broken":          {pact, pact, steps{duel(Betray, 1, Cooperate), end}, deal.Broken, deal.Broken},
		"a pact never played":          {pact, pact, steps{end}, deal.Void, deal.Void},
		"a pact declined":              {pact, pact, steps{do(1, Agree{Target: 0}), do(0, Decline{Target: 1}), end}, deal.Broken, deal.Broken},
		"a pact that was not paid for": {pact, now, steps{do(1, Agree{Target: 0}), do(0, Decline{Target: 1}), end}, deal.Void, deal.Void},
		"a betrayal to come":           {hit, pact, steps{nothing}, deal.Open, deal.Unknown},
		"a betrayal done":              {hit, pact, steps{duel(Betray, 2, Cooperate)}, deal.Kept, deal.Unknown},
		"a betrayal left undone":       {hit, pact, steps{duel(Insure, 2, Betray)}, deal.Broken, deal.Unknown},
		"a betrayal not paid for":      {hit, now, steps{duel(Cooperate, 2, Cooperate), end}, deal.Void, deal.Unknown},
		"a betrayal paid for":          {hit, now, steps{do(1, match.Give{Target: 0, Garnets: 1}), duel(Cooperate, 2, Cooperate)}, deal.Broken, deal.Unknown},
		"a player shunned":             {shun, pact, steps{end}, deal.Kept, deal.Unknown},
		"a player met after all":       {shun, pact, steps{duel(Betray, 2, Cooperate)}, deal.Broken, deal.Unknown},
		"a true target":                {swap, pact, steps{do(0, TellTarget{Target: 1, About: 1})}, deal.Kept, deal.Unknown},
		"a false target":               {swap, pact, steps{do(0, TellTarget{Target: 1, About: 3}), end}, deal.Broken, deal.Broken},
		"a target never told":          {swap, pact, steps{do(0, Deny{1}), end}, deal.Broken, deal.Broken},
		"a payment made":               {now, pact, steps{do(0, match.Give{Target: 1, Garnets: 1})}, deal.Kept, deal.Kept},
		"a duel before the payment":    {now, pact, steps{duel(Cooperate, 1, Cooperate)}, deal.Broken, deal.Broken},
		"a payment still to come":      {later, pact, steps{duel(Cooperate, 1, Cooperate)}, deal.Open, deal.Open},
		"a payment never made":         {later, pact, steps{duel(Cooperate, 1, Cooperate), do(1, Vouch{0, 0}), do(0, Deny{1}), end}, deal.Broken, deal.Broken},
		"a payment put off unseen":     {later, pact, steps{duel(Cooperate, 1, Cooperate), do(2, Agree{0}), do(0, Agree{2}), end}, deal.Broken, deal.Unknown},
		"a payment with no time left":  {later, pact, steps{duel(Cooperate, 1, Cooperate), end}, deal.Void, deal.Unknown},
		"a payment for shunning":       {later, shun, steps{do(0, Deny{1}), end}, deal.Void, deal.Void},
		"a payment for a silent deed":  {later, hit, steps{do(0, Deny{1}), end}, deal.Void, deal.Void},
		"a payment for a deed told":    {later, hit, steps{func(r ring) { r.duel(1, Betray, 2, Cooperate) }, do(1, TellChoice{0, 2, Betray}), do(0, Deny{1}), end}, deal.Broken, deal.Broken},
		"a target with no time left":   {swap, pact, steps{end}, deal.Void, deal.Unknown},
		"a payment for a betrayer":     {later, pact, steps{duel(Cooperate, 1, Betray), end}, deal.Void, deal.Void},
		"a payment for no duel":        {later, pact, steps{end}, deal.Void, deal.Void},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRing(t, 7)
			r.do(0, deal.Propose{Target: 1, IWill: c.owed, YouWill: c.inReturn})
			r.do(1, deal.Accept{Target: 0})
			for _, step := range c.steps {
				step(r)
			}
			fate := func(deals deal.Ledger) deal.Fate { return deals[0].Promises[0].Fate }
			own, theirs, open := fate(r.View(0).(*View).Deals()), fate(r.View(1).(*View).Deals()), fate(DealsIn(r.Events()))
			if own != c.own || theirs != c.theirs || open != c.own {
				t.Errorf("its fate is %d to the maker, %d to the other and %d with secrets open, want %d and %d", own, theirs, open, c.own, c.theirs)
			}
		})
	}
}

func TestAProposalLapsesWithItsDuel(t *testing.T) {
	for name, c := range map[string]struct {
		asked    deal.Side
		opponent match.Seat
	}{"a pact": {pact, 0}, "a betrayal": {hit, 2}, "a shunning": {shun, 2}} {
		t.Run(name, func(t *testing.T) {
			r := newRing(t, 5)
			r.do(0, deal.Propose{Target: 1, IWill: now, YouWill: c.asked})
			r.duel(1, Betray, 3, Cooperate)
			if err := r.View(1).Check(deal.Accept{Target: 0}); err != nil {
				t.Fatalf("after another duel: %v", err)
			}
			r.duel(1, Betray, c.opponent, Cooperate)
			if v := r.View(1).(*View); v.Own.Asking != match.Nobody || v.Check(deal.Accept{Target: 0}) == nil {
				t.Error("it can still be accepted")
			}
			r.do(1, deal.Accept{Target: 0}) // as a stored log may have it
			r.refused("no proposal", 1, deal.Accept{Target: 0})
			if d := r.View(1).(*View).Deals()[0]; d.Answer != deal.Lapsed {
				t.Errorf("the deal is %+v", d)
			}
		})
	}
}

func TestAnAnswerThatPlaysTheDuelLeavesTimeToPay(t *testing.T) {
	r := newRing(t, 5)
	for _, move := range []match.Move{Submit{1, Cooperate}, Agree{1}, deal.Propose{Target: 1, IWill: now, YouWill: pact}} {
		r.do(0, move)
	}
	for _, move := range []match.Move{deal.Accept{Target: 0}, Submit{0, Cooperate}, Agree{0}} {
		r.do(1, move)
	}
	r.do(0, match.Give{Target: 1, Garnets: 1})
	if p := r.View(1).(*View).Deals()[0].Promises[0]; p.Fate != deal.Kept {
		t.Errorf("the payment is %+v", p)
	}
}
