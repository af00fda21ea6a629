package dmer

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

// chat is a race in its first turn, with a bot in seat 1 to whom the test talks from seat 0.
type chat struct {
	testing.TB
	state match.State
	rng   *rand.Rand
}

func newChat(t testing.TB, temperament deal.Temperament) chat {
	players := slices.Repeat([]match.Player{{Garnets: dmer.Game.Garnets}}, 10)
	c := chat{t, settingsOf(t, `{"powers":false}`, len(players)).NewState(players), seeded(1)}
	c.do(match.NoSeat, match.Start{})
	c.do(1, deal.Temper{Temperament: temperament})
	return c
}

func (c chat) do(seat match.Seat, moves ...match.Move) {
	c.Helper()
	for _, move := range moves {
		ruletest.Must(c, c.state.Apply(seat, move, match.Random(c.rng)))
	}
}

// ask plays the bot's next plan, and fails unless it holds the wanted moves.
func (c chat) ask(want ...match.Move) []match.Move {
	c.Helper()
	plan := Normal(c.state.View(1).(*dmer.View), c.rng)
	c.do(1, plan...)
	for _, move := range want {
		if !slices.Contains(plan, move) {
			c.Errorf("the plan %+v lacks %#v", plan, move)
		}
	}
	return plan
}

func proposal(own, theirs deal.Side) match.Move {
	return deal.Propose{Target: 1, IWill: own, YouWill: theirs}
}

var (
	twoGarnets = deal.Side{Kind: deal.PayNow, Amount: 2}
	shortTruce = deal.Side{Kind: deal.Truce, Amount: 2}
)

func TestABotAnswersAtOnceAndSaysWhy(t *testing.T) {
	for want, move := range map[match.Move]match.Move{
		deal.Accept{Why: deal.Suits}:     proposal(twoGarnets, shortTruce),
		deal.Refuse{Why: deal.TooLittle}: proposal(deal.Side{}, twoGarnets),
		deal.Refuse{Why: deal.Cannot}:    proposal(twoGarnets, deal.Side{Kind: deal.GiveLife}),
	} {
		c := newChat(t, deal.Vengeful)
		c.ask()
		c.ask(match.Pass{})
		c.do(0, move)
		c.ask(want)
	}
}

func TestABotRemembersABrokenWord(t *testing.T) {
	c := newChat(t, deal.Vengeful)
	c.do(0, proposal(twoGarnets, shortTruce))
	c.ask(deal.Accept{Why: deal.Suits})
	c.do(match.NoSeat, match.Close{}, match.Close{})
	plan := c.ask(remark(0, dmer.Reproach))
	if !slices.ContainsFunc(plan, func(m match.Move) bool { r, _ := m.(dmer.Remark); return r.Says == dmer.Warn && r.About == 0 }) {
		t.Errorf("%+v warns nobody", plan)
	}
	c.do(0, proposal(twoGarnets, shortTruce))
	c.ask(deal.Refuse{Why: deal.BrokeWord})

	c = newChat(t, deal.Vengeful)
	c.do(1, deal.Remember{Target: 0, Wrongs: 1})
	c.do(0, proposal(twoGarnets, shortTruce))
	c.ask(deal.Refuse{Why: deal.BrokeWord})
}

func TestAGiftIsRepaid(t *testing.T) {
	c := newChat(t, deal.Trusting)
	c.do(0, match.Give{Target: 1, Garnets: 4})
	c.ask(remark(0, dmer.Thanks), deal.Propose{IWill: deal.Side{Kind: deal.Truce, Amount: 4}})
	c.do(0, proposal(deal.Side{}, shortTruce))
	c.ask(deal.Accept{Why: deal.Grateful})
}

func TestABotChallengesOnlyOnceItIsPaid(t *testing.T) {
	c := newChat(t, deal.Trusting)
	c.do(match.NoSeat, match.Close{})
	c.do(1, match.Pass{})
	c.do(0, proposal(deal.Side{Kind: deal.PayNow, Amount: 6}, deal.Side{Kind: deal.Challenge, About: 2}))
	c.ask(deal.Accept{Why: deal.Suits})
	if plan := c.ask(); len(plan) > 1 {
		t.Errorf("unpaid, it plans %+v", plan)
	}
	c.do(0, match.Give{Target: 1, Garnets: 6})
	c.ask(dmer.Challenge{Target: 2})
}

// TestTalkChangesChallenges puts one claim after another to a normal bot, with and without some talk from its claimant.
func TestTalkChangesChallenges(t *testing.T) {
	t.Parallel()
	talks := map[string][]match.Move{
		"nothing": nil, "a truce": {proposal(twoGarnets, shortTruce), match.Give{Target: 1, Garnets: 2}},
		"a gift of 4": {match.Give{Target: 1, Garnets: 4}}, "my claim is true": {remark(1, dmer.ClaimTrue)},
	}
	challenged, claims := map[string]int{}, 0
	for seed := range 12 {
		bots := lineup(normal.silent, Normal)
		play(t, bots, seeded(seed), func(s *dmer.State, e match.Entry) {
			if e.Seat != match.NoSeat || s.Clerk().Phase() != dmer.PhaseBluff {
				return
			}
			v := s.View(1).(*dmer.View)
			if v.Own.Temperament == deal.NoTemperament || !v.Me().Racing() || !v.Racers[0].HasClaim {
				return
			}
			for name, talk := range talks {
				told := *v
				told.History = slices.Clone(v.History)
				for _, move := range talk {
					told.History = append(told.History, match.Event{Fact: match.Acted{Move: move}})
					if _, proposes := move.(deal.Propose); proposes {
						told.History = append(told.History, match.Event{Fact: match.Acted{Seat: 1, Move: deal.Accept{}}})
					}
				}
				k := talker{normal.player(&told), tempers[v.Own.Temperament], recall(&told)}
				scene, rng := k.scene(), seeded(claims)
				for range 20 {
					challenged[name] += int(oneIf(k.challenge(scene, rng) == 0))
				}
			}
			claims += 20
		})
	}
	t.Logf("challenges in %d looks: %v", claims, challenged)
	for name, count := range challenged {
		if name != "nothing" && count > challenged["nothing"]*2/3 {
			t.Errorf("after %s it challenges %d times, and %d after nothing", name, count, challenged["nothing"])
		}
	}
}

func TestNormalBotsBargainWithoutCrowdingAnyone(t *testing.T) {
	t.Parallel()
	for text, seats := range map[string]int{`{}`: 10, party: 6} {
		const matches = 10
		var struck, refused, broken, paid, asked int
		for seed := range matches {
			var state *dmer.State
			over := playOn(t, settingsOf(t, text, seats), lineup(Normal, Normal)[:seats], seeded(seed), func(s *dmer.State, _ match.Entry) { state = s })
			approached := map[[2]int]bool{}
			for _, d := range over.DealsIn(state.Clerk().Events()) {
				p, when := d.Promises, [2]int{d.Turn, int(d.Promises[0].To)}
				if d.Answer != deal.Accepted && d.Answer != deal.Refused || d.Why == deal.NoReason || approached[when] {
					t.Errorf("unanswered, or the turn's second: %+v", d)
				}
				approached[when] = true
				asked++
				struck += int(oneIf(d.Answer == deal.Accepted))
				refused += int(oneIf(d.Answer == deal.Refused))
				broken += int(oneIf(p[0].Fate == deal.Broken || p[1].Fate == deal.Broken))
				paid += p[0].Paid + p[1].Paid
			}
		}
		if struck < 3*matches || refused == 0 || broken == 0 || paid == 0 || asked > 5*seats*matches {
			t.Errorf("%d seats struck %d deals, refused %d, broke %d and paid %d garnets", seats, struck, refused, broken, paid)
		}
	}
}
