package cycle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var pact = deal.Side{Kind: deal.Cooperate}

func garnets(n int) deal.Side { return deal.Side{Kind: deal.PayNow, Amount: n} }

func TestABotGivesItsReason(t *testing.T) {
	hit := deal.Side{Kind: deal.Betray, About: 7}
	for why, arrange := range map[deal.Reason]func(scene) (theirs, own deal.Side){
		deal.Suits:     func(scene) (_, _ deal.Side) { return pact, pact },
		deal.TooLittle: func(scene) (_, _ deal.Side) { return pact, garnets(1) },
		deal.TooRisky:  func(scene) (_, _ deal.Side) { return garnets(1), hit },
		deal.Cannot: func(s scene) (_, _ deal.Side) {
			s.duel(7, cycle.Cooperate, cycle.Cooperate)
			return garnets(3), hit
		},
		deal.BrokeWord: func(s scene) (_, _ deal.Side) {
			s.do(0, deal.Remember{Target: 5, Wrongs: 1, Episode: 1})
			return pact, pact
		},
		deal.Trusts: func(s scene) (_, _ deal.Side) {
			s.do(0, deal.Remember{Target: 5, Favours: 1})
			return pact, pact
		},
		deal.Grateful: func(s scene) (_, _ deal.Side) {
			s.do(5, match.Give{Target: 0, Garnets: 2})
			return deal.Side{}, deal.Side{Kind: deal.TellTarget}
		},
		deal.BadName: func(s scene) (_, _ deal.Side) {
			s.do(3, cycle.Accuse{Target: 0, About: 5})
			s.do(4, cycle.Accuse{Target: 0, About: 5})
			return pact, pact
		},
		deal.Promised: func(s scene) (_, _ deal.Side) {
			s.do(7, deal.Propose{Target: 0, IWill: pact, YouWill: pact})
			s.do(0, deal.Accept{Target: 7})
			return garnets(3), hit
		},
	} {
		s := newScene(t, deal.Wary, usual)
		theirs, own := arrange(s)
		s.do(5, deal.Propose{Target: 0, IWill: theirs, YouWill: own})
		if why > deal.Grateful {
			s.expect(deal.Refuse{Target: 5, Why: why}, 100, 100)
		} else {
			s.expect(deal.Accept{Target: 5, Why: why}, 100, 100)
		}
	}
}

func TestAHiredBotBetraysOnceItIsPaid(t *testing.T) {
	s := newScene(t, deal.Vengeful, usual)
	s.do(5, deal.Propose{Target: 0, IWill: garnets(3), YouWill: deal.Side{Kind: deal.Betray, About: 7}})
	s.do(0, deal.Accept{Target: 5})
	s.offer(7)
	s.expect(submit(7, cycle.Betray), 0, 5)
	s.do(5, match.Give{Target: 0, Garnets: 3})
	s.expect(submit(7, cycle.Betray), 90, 100)
	s.do(7, submit(0, cycle.Cooperate))
	s.do(0, submit(7, cycle.Betray), cycle.Agree{Target: 7})
	s.expect(cycle.TellChoice{Target: 5, About: 7, Choice: cycle.Betray}, 100, 100)
}

func TestABotPaysBeforeItSeals(t *testing.T) {
	s := newScene(t, deal.Wary, usual)
	s.do(0, deal.Propose{Target: 5, IWill: garnets(1), YouWill: pact})
	s.do(5, deal.Accept{Target: 0})
	s.offer(5)
	if plan := s.plan(1); plan[1] != (match.Give{Target: 5, Garnets: 1}) || !slices.Contains(plan, match.Move(cycle.Agree{Target: 5})) {
		t.Errorf("the plan is %+v", plan)
	}
}

func TestOldWrongsAreAvengedByTemperament(t *testing.T) {
	for temperament, betrayals := range map[deal.Temperament][2]int{deal.Vengeful: {60, 100}, deal.Trusting: {0, 0}} {
		s := newScene(t, temperament, usual)
		s.do(0, deal.Remember{Target: 5, Wrongs: 2})
		s.offer(5)
		s.expect(submit(5, cycle.Betray), betrayals[0], betrayals[1])
	}
}

func TestALoneAccuserIsDoubtedAndTheirPreyWarned(t *testing.T) {
	s := newScene(t, deal.Vengeful, usual)
	s.do(5, cycle.Accuse{Target: 0, About: 9})
	s.offer(9)
	s.expect(cycle.Agree{Target: 9}, 100, 100)
	s.expect(submit(9, cycle.Betray), 0, 5)
	s.expect(cycle.Accuse{Target: 9, About: 5}, 100, 100)
}

func TestOthersDealsChangeNoPlan(t *testing.T) {
	s := newScene(t, deal.Chatty, usual)
	s.offer(5)
	s.do(6, deal.Propose{Target: 0, IWill: pact, YouWill: pact})
	before := s.plan(1)
	s.do(5, deal.Remember{Target: 0, Wrongs: 3})
	s.do(6, deal.Propose{Target: 5, IWill: garnets(1), YouWill: deal.Side{Kind: deal.Betray}})
	s.do(5, deal.Accept{Target: 6})
	s.do(6, match.Give{Target: 5, Garnets: 1})
	if after := s.plan(1); !slices.Equal(before, after) {
		t.Errorf("the plan changes from %+v to %+v", before, after)
	}
}

// mannerly checks that each plan of a bot fits what its listeners have seen.
func mannerly(t *testing.T, level Level) player {
	return func(v *cycle.View, rng *rand.Rand) []match.Move {
		plan, m := level.Play(v, rng), newMind(v, rng)
		unanswered := v.Own.Asking
		for _, move := range plan {
			switch move := move.(type) {
			case deal.Accept, deal.Refuse:
				unanswered = unanswered.Without(addressee(move))
			case cycle.Vouch:
				if !m.played(move.About) {
					t.Errorf("seat %d vouches for %d before their duel", v.Seat, move.About)
				}
			case cycle.Decline:
				c, duel := &m.contacts[move.Target], v.Own.Duels[move.Target]
				if duel.TheyAgreed && c.mine.promise != cycle.NoChoice {
					t.Errorf("seat %d promises %d a choice and declines", v.Seat, move.Target)
				}
				if duel.Agreed && !duel.TheyAgreed && m.turns-c.offeredIn < patience {
					t.Errorf("seat %d gives %d no time to answer", v.Seat, move.Target)
				}
			}
			m.do(move)
		}
		if unanswered != match.Nobody {
			t.Errorf("seat %d leaves %v without an answer", v.Seat, unanswered.Seats())
		}
		return plan
	}
}

func TestBotsBargainSparinglyAndMindTheirWords(t *testing.T) {
	const matches = 12
	var struck, refused, broken, paid int
	for seed := range uint64(matches) {
		playOut(t, setupOf(16, usual), seed, pest, mannerly(t, Level(seed%3)))
		var received [16]int
		for _, d := range cycle.DealsIn(playOut(t, setupOf(16, usual), seed, Normal.Play, mannerly(t, Normal)).Events()) {
			received[d.Promises[0].To]++
			switch paid += d.Promises[0].Paid; d.Answer {
			case deal.Refused:
				refused++
			case deal.Accepted:
				if struck++; d.Promises[0].Fate == deal.Broken || d.Promises[1].Fate == deal.Broken {
					broken++
				}
			}
		}
		if slices.Max(received[:]) > 3 {
			t.Errorf("seed %d: the seats get %v proposals", seed, received)
		}
	}
	if struck < 3*matches || min(refused, broken, paid) < matches/4 || 2*broken > struck {
		t.Errorf("%d deals are struck, %d refused, %d broken and %d paid for", struck, refused, broken, paid)
	}
}

func TestInRoundsABotNeedsNoAnswer(t *testing.T) {
	setup := setupOf(6, usual)
	setup.Settings = cycle.Settings{Payoff: usual, Rounds: 3, ReportEvery: 2}
	const matches = 40
	duels := 0
	for seed := range uint64(matches) {
		m := playOut(t, setup, seed, Always(cycle.Cooperate), func(v *cycle.View, rng *rand.Rand) []match.Move {
			plan := Normal.Play(v, rng)
			if slices.ContainsFunc(plan, func(m match.Move) bool { return slices.Contains([]string{"ask_choice", "propose"}, m.Do()) }) {
				t.Errorf("seed %d: the plan %+v needs an answer", seed, plan)
			}
			return plan
		})
		duels += len(m.View(0).(*cycle.View).Own.Opponents)
	}
	if duels < 5*matches*97/100 {
		t.Errorf("a silent guest got %d duels in %d matches", duels, matches)
	}
}
