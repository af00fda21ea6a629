package dmer_test

import (
	"testing"

	"mainmatch/rules/deal"
	. "mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func side(kind deal.Kind, amount int) deal.Side { return deal.Side{Kind: kind, Amount: amount} }

var (
	nothing       = deal.Side{}
	challengeCleo = deal.Side{Kind: deal.Challenge, About: cleo}
)

// strike has Ben accept a proposal of Ada's.
func (r script) strike(adaWill, benWill deal.Side) script {
	r.Helper()
	r.do(ada, deal.Propose{Target: ben, IWill: adaWill, YouWill: benWill})
	r.do(ben, deal.Accept{Target: ada, Why: deal.Suits})
	return r
}

// fates checks both sides of the first deal, as both of the pair see them.
func (r script) fates(adas, bens deal.Fate) {
	r.Helper()
	for _, viewer := range []match.Seat{ada, ben} {
		p := r.view(viewer).Deals()[0].Promises
		expect(r, "the fates to "+viewer.DefaultName(), []deal.Fate{p[0].Fate, p[1].Fate}, []deal.Fate{adas, bens})
	}
}

func TestWhichTalkIsLegal(t *testing.T) {
	r, truce := plainScript(t), side(deal.Truce, 2)
	for why, move := range map[string]match.Move{
		"at least one side":     deal.Propose{Target: ben},
		"1 to 4 turns":          deal.Propose{Target: ben, IWill: side(deal.Truce, 5)},
		"1 to 999":              deal.Propose{Target: ben, IWill: side(deal.PayNow, 0)},
		"no such side":          deal.Propose{Target: ben, IWill: side(deal.Cooperate, 0)},
		"name a third player":   deal.Propose{Target: cleo, YouWill: challengeCleo},
		"no proposal open":      deal.Accept{Target: ben},
		"no such remark":        Remark{Target: ben, About: match.NoSeat},
		"about a third player":  Remark{Target: ben, Says: Warn, About: ben},
		"about no third player": Remark{Target: ben, Says: Dare, About: cleo},
		"no such temperament":   deal.Temper{},
	} {
		r.refused(why, ada, move)
	}
	r.do(ada, deal.Temper{Temperament: deal.Wary})
	r.refused("already has", ada, deal.Temper{Temperament: deal.Chatty})
	r.do(ada, deal.Propose{Target: ben, IWill: side(deal.PayNow, 999)}) // a promise may be empty
	r.refused("no proposal open", ada, deal.Accept{Target: ben})
	drafted(t).refused("not begun", ada, deal.Propose{Target: ben, IWill: truce})
}

func TestAProposalLapsesWithItsTurnOrTheNextProposal(t *testing.T) {
	r, truce := plainScript(t), side(deal.Truce, 2)
	r.do(ada, deal.Propose{Target: ben, IWill: truce})
	r.do(ben, deal.Propose{Target: ada, IWill: truce})
	r.refused("no proposal open", ben, deal.Accept{Target: ada})
	r.bluff()
	expect(r, "who awaits Ada", r.own(ada).Asking, match.GroupOf(ben))
	r.turn()
	r.refused("no proposal open", ada, deal.Refuse{Target: ben})
	for _, d := range r.view(ada).Deals() {
		expect(r, "the answer", d.Answer, deal.Lapsed)
	}
}

func TestTheFatesOfPromises(t *testing.T) {
	truce, pay := side(deal.Truce, 2), match.Give{Target: ben, Garnets: 1}
	for name, story := range map[string]func(r script){
		"a truce runs its turns": func(r script) {
			r.strike(truce, nothing).turn()
			r.fates(deal.Open, deal.Open)
			r.turn()
			r.fates(deal.Kept, deal.Open)
		},
		"a broken truce frees the other": func(r script) {
			r.strike(truce, truce).bluff()
			r.do(ada, Challenge{Target: ben})
			r.fates(deal.Broken, deal.Open)
			r.turn()
			r.bluff()
			r.do(ben, Challenge{Target: ada})
			r.fates(deal.Broken, deal.Void)
		},
		"a payment comes in parts": func(r script) {
			r.strike(side(deal.PayNow, 2), challengeCleo).do(ada, pay)
			r.fates(deal.Open, deal.Open)
			r.do(ada, pay)
			r.turn()
			r.fates(deal.Kept, deal.Broken)
		},
		"nothing is owed for garnets that never came": func(r script) {
			r.strike(side(deal.PayNow, 2), challengeCleo).turn()
			r.fates(deal.Broken, deal.Void)
		},
		"a deed is owed its price": func(r script) {
			r.strike(side(deal.PayLater, 1), challengeCleo).bluff()
			r.do(ben, Challenge{Target: cleo})
			r.turn()
			r.fates(deal.Open, deal.Kept)
			r.turn()
			r.fates(deal.Broken, deal.Kept)
		},
		"no price is owed for no deed": func(r script) {
			r.strike(side(deal.PayLater, 1), side(deal.GiveLife, 0)).turns(2)
			r.fates(deal.Void, deal.Broken)
		},
	} {
		t.Run(name, func(t *testing.T) { story(plainScript(t)) })
	}
}

func TestPromisesAboutPowers(t *testing.T) {
	r := scriptWith(t, has(Climber)).strike(side(deal.GiveLife, 0), nothing)
	r.do(ada, UseClimber{Target: ben})
	r.fates(deal.Kept, deal.Open)

	r = scriptWith(t, has(Return)).strike(side(deal.Spare, 0), nothing)
	r.roll(ada, Dice, 4, 4)
	r.bluff()
	r.do(ada, UseReturn{Target: ben, Roller: Coin})
	for r.view(ada).Phase != match.Over {
		r.turn()
	}
	expect(r, "a sealed aim to its maker", r.view(ada).Deals()[0].Promises[0].Fate, deal.Broken)
	expect(r, "a sealed aim to its target", r.view(ben).Deals()[0].Promises[0].Fate, deal.Unknown)
}

func TestTalkIsKnownOnlyToThePair(t *testing.T) {
	quiet, r := plainScript(t), plainScript(t)
	r.do(ada, deal.Temper{Temperament: deal.Scheming})
	r.do(ada, deal.Remember{Target: cleo, Wrongs: 1})
	r.strike(side(deal.PayNow, 1), challengeCleo)
	r.do(ada, match.Give{Target: ben, Garnets: 1})
	r.do(ada, Remark{Target: ben, Says: Warn, About: cleo})
	r.do(ada, deal.Propose{Target: dev, YouWill: challengeCleo})
	r.do(dev, deal.Refuse{Target: ada, Why: deal.TooLittle})
	for range 2 {
		for _, viewer := range []match.Seat{cleo, match.NoSeat} {
			expect(r, "an outsider's view", r.view(viewer), quiet.view(viewer))
		}
		r.turn()
		quiet.turn()
	}
}

func TestAProposalLapsesOnceItCannotBeDone(t *testing.T) {
	for _, asked := range []deal.Side{side(deal.Truce, 2), challengeCleo} {
		r := plainScript(t)
		r.do(ada, deal.Propose{Target: ben, YouWill: asked})
		r.bluff()
		r.do(dev, Challenge{Target: ada})
		expect(r, "who awaits Ben", r.own(ben).Asking, match.GroupOf(ada))
		r.do(ben, Challenge{Target: ada})
		expect(r, "who awaits Ben after his challenge", r.own(ben).Asking, match.Nobody)
		r.do(ben, deal.Accept{Target: ada}) // as a stored log may have it
		r.refused("no proposal open", ben, deal.Accept{Target: ada})
		expect(r, "the answer", r.view(ada).Deals()[0].Answer, deal.Lapsed)
	}
}

func TestAPromiseIsNotBrokenWithoutAChance(t *testing.T) {
	r := plainScript(t)
	r.bluff()
	r.strike(side(deal.PayNow, 1), nothing).turn()
	r.fates(deal.Open, deal.Open)
	r.turn()
	r.fates(deal.Broken, deal.Open)

	r = plainScript(t)
	r.bluff()
	r.strike(challengeCleo, nothing).turn()
	r.fates(deal.Void, deal.Open)

	r = scriptWith(t, has(Climber)).strike(side(deal.GiveLife, 0), side(deal.PayLater, 1))
	r.turn()
	r.bluff()
	r.do(ada, UseClimber{Target: ben})
	r.turn()
	r.fates(deal.Kept, deal.Open)
	r.turn()
	r.fates(deal.Kept, deal.Broken)

	r = scriptWith(t, has(Climber)).strike(side(deal.GiveLife, 0), nothing)
	r.do(ben, BuyLife{})
	r.do(ben, BuyLife{})
	r.turns(2)
	r.fates(deal.Void, deal.Open)
}

func TestARemarkToTheTableReachesEveryone(t *testing.T) {
	r, said := plainScript(t), Announce{Says: Suspect, About: ben}
	r.refused("third player", ben, said)
	r.refused("no third player", ada, Announce{Says: Dare, About: ben})
	r.do(ada, said)
	for _, viewer := range []match.Seat{ben, cleo, match.NoSeat} {
		expect(r, "the remark", r.view(viewer).TableTalk(3)[0].Remark, said)
	}
}
