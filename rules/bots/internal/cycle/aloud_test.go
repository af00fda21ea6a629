package cycle

import (
	"slices"
	"testing"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var wasItYou = cycle.AskBetrayal{Target: 0}

// saidTo returns the remarks to one player in a plan.
func saidTo(other match.Seat, plan []match.Move) []match.Move {
	return slices.DeleteFunc(slices.Clone(plan), func(move match.Move) bool {
		_, talks := move.(cycle.Talk)
		_, bargains := move.(deal.Propose)
		return !talks || bargains || addressee(move) != other
	})
}

func TestTheGuiltyAndTheInnocentGiveEveryAnswerAndStickToIt(t *testing.T) {
	answers := map[cycle.Choice]map[string]int{cycle.Cooperate: {}, cycle.Betray: {}}
	for choice, counts := range answers {
		for i, temperament := range temperaments {
			for seed := uint64(40 * i); seed < uint64(40*i+40); seed++ {
				s := newScene(t, temperament, usual)
				s.duel(5, choice, cycle.Cooperate)
				s.do(5, wasItYou)
				first := saidTo(5, s.plan(seed))
				if len(first) != 1 {
					t.Fatalf("a %s bot answers %+v", temperament, first)
				}
				counts[first[0].Do()]++
				s.do(0, first...)
				s.do(5, wasItYou)
				if again := saidTo(5, s.plan(seed+100)); !slices.Equal(again, first) {
					t.Fatalf("a %s bot answers %+v, and then %+v", temperament, first, again)
				}
			}
		}
	}
	t.Log(answers)
	guilty, innocent := answers[cycle.Betray], answers[cycle.Cooperate]
	if len(guilty) != 3 || len(innocent) != 3 || guilty["confess"] < 5*innocent["confess"] || 2*guilty["confess"] > 40*len(temperaments) {
		t.Error("an answer must be a clue, and never a proof")
	}
}

func TestAQuestionLearnsNothingOfASealedChoice(t *testing.T) {
	for _, temperament := range temperaments {
		for _, question := range []match.Move{wasItYou, cycle.AskChoice{Target: 0}, cycle.Aloud(cycle.AskChoice{})} {
			var answers [][]match.Move
			for _, sealed := range []cycle.Choice{cycle.Cooperate, cycle.Betray, cycle.Insure} {
				s := newScene(t, temperament, usual)
				s.do(0, submit(5, sealed), cycle.Agree{Target: 5})
				s.do(5, question)
				var said []match.Move
				for seed := range uint64(20) {
					said = append(said, saidTo(5, s.plan(seed))[0])
				}
				answers = append(answers, said)
			}
			if !slices.Equal(answers[0], answers[1]) || !slices.Equal(answers[0], answers[2]) {
				t.Errorf("a %s bot's answers to %s are %v", temperament, question.Do(), answers)
			}
		}
	}
}

func TestABotAnswersInRoundsAndWithItsDuelsDone(t *testing.T) {
	rounds := setupOf(6, usual)
	rounds.Settings = cycle.Settings{Payoff: usual, Rounds: 3, ReportEvery: 2}
	for _, setup := range []match.Setup{rounds, setupOf(4, usual)} {
		m, err := match.Replay(setup, playOut(t, setup, 1, Normal.Play, Normal.Play).Log()[:1])
		if err != nil {
			t.Fatal(err)
		}
		s := scene{t, m}
		s.duel(1, cycle.Betray, cycle.Cooperate)
		if setup.Settings == rounds.Settings {
			s.do(match.NoSeat, match.Close{})
		} else {
			s.duel(2, cycle.Cooperate, cycle.Cooperate)
			s.duel(3, cycle.Cooperate, cycle.Cooperate)
		}
		s.do(0, s.plan(1)...)
		s.do(1, wasItYou)
		if said := saidTo(1, s.plan(2)); len(said) != 1 {
			t.Errorf("at %d seats the answer is %+v", len(setup.Seats), said)
		}
	}
}

func TestAWarningToTheTableCountsByWhoGivesIt(t *testing.T) {
	// Seat 2 has played fair with the bot, seat 5 has betrayed it, and seat 12 is a stranger.
	feared := func(warning ...match.Entry) opinion {
		s := newScene(t, deal.Wary, usual)
		s.duel(5, cycle.Insure, cycle.Betray)
		for other := match.Seat(2); other < 5; other++ {
			s.duel(other, cycle.Cooperate, cycle.Cooperate)
		}
		for _, e := range warning {
			s.do(e.Seat, e.Move)
		}
		s.offer(9)
		if len(warning) > 0 && warning[0].Seat == 2 {
			s.expect(submit(9, cycle.Cooperate), 0, 25)
		}
		m := newMind(s.View(0).(*cycle.View), nil)
		m.character = characterOf(deal.Wary, Normal)
		m.judge()
		return m.contacts[9].opinion
	}
	by := func(seat match.Seat) opinion {
		return feared(match.Entry{Seat: seat, Move: cycle.Aloud(cycle.Accuse{About: 9})})
	}
	none, betrayer, stranger, friend := feared(), by(5), by(12), by(2)
	if !slices.IsSorted([]float64{none.suspicion, betrayer.suspicion, 1.3 * none.suspicion, stranger.suspicion, friend.suspicion}) ||
		stranger.grounds != none.grounds || friend.grounds < 2*none.grounds {
		t.Errorf("unwarned %+v, by a betrayer %+v, by a stranger %+v, by a friend %+v", none, betrayer, stranger, friend)
	}
}

func TestABotAnswersAChargeAloudOnce(t *testing.T) {
	s, charge, denial := newScene(t, deal.Scheming, usual), cycle.Aloud(cycle.Accuse{About: 0}), cycle.Aloud(cycle.Deny{})
	s.duel(5, cycle.Betray, cycle.Cooperate)
	s.do(5, charge)
	s.expect(denial, 100, 100)
	s.do(0, s.plan(1)...)
	s.do(5, charge)
	s.expect(denial, 0, 0)
}

func TestAFewRemarksReachTheTable(t *testing.T) {
	const matches = 30
	for name, table := range cycle.Game.Tables {
		setup := setupOf(table.Seats, usual)
		setup.Settings = table.Settings(table.Seats)
		total := 0
		for seed := range uint64(matches) {
			said := len(playOut(t, setup, seed, Normal.Play, Normal.Play).View(match.NoSeat).(*cycle.View).TableTalk(99))
			total += said
			if said > 6 {
				t.Errorf("%s, seed %d: %d remarks", name, seed, said)
			}
		}
		t.Logf("%s: %.1f a match", name, float64(total)/matches)
		if total < matches {
			t.Errorf("%s: %d remarks in %d matches", name, total, matches)
		}
	}
}

func TestABotPaysFirstWhereThereIsNoAfterwards(t *testing.T) {
	s := newScene(t, deal.Trusting, usual)
	s.do(5, deal.Propose{Target: 0, IWill: pact, YouWill: deal.Side{Kind: deal.PayLater, Amount: 1}})
	s.do(0, deal.Accept{Target: 5})
	payment := match.Give{Target: 5, Garnets: 1}
	s.expect(payment, 0, 0)
	for other := range match.AllSeats(16).Without(0).Without(5).All() {
		s.duel(other, cycle.Cooperate, cycle.Cooperate)
	}
	s.expect(payment, 100, 100)
}
