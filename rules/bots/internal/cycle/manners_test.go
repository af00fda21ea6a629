package cycle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// scene is a table of sixteen whose ring is in seat order. The bot under test sits in seat 0, so its target is seat 1.
type scene struct {
	*testing.T
	*match.Match
}

func newScene(t *testing.T, temperament deal.Temperament, payoff cycle.Payoff) scene {
	t.Helper()
	start := match.Entry{Seat: match.NoSeat, Move: match.Start{}}
	for seat := range match.Seat(16) {
		start.Drawn = append(start.Drawn, seat.Draw())
	}
	m, err := match.Replay(setupOf(16, payoff), []match.Entry{start, {Seat: 0, Move: deal.Temper{Temperament: temperament}}})
	if err != nil {
		t.Fatal(err)
	}
	return scene{t, m}
}

func setupOf(seats int, payoff cycle.Payoff) match.Setup {
	return match.Setup{Settings: cycle.Settings{Payoff: payoff}, Seats: slices.Repeat([]match.Player{{Name: "Ada", Garnets: 3}}, seats)}
}

func (s scene) do(seat match.Seat, moves ...match.Move) {
	s.Helper()
	for _, move := range moves {
		if err := s.Apply(match.Entry{Seat: seat, Move: move}); err != nil {
			s.Fatal(err)
		}
	}
}

// duel plays one of the bot's duels for it.
func (s scene) duel(other match.Seat, mine, theirs cycle.Choice) {
	s.Helper()
	s.do(0, cycle.Submit{Target: other, Choice: mine}, cycle.Agree{Target: other})
	s.do(other, cycle.Submit{Target: 0, Choice: theirs}, cycle.Agree{Target: 0})
}

// offer has a player promise the bot to cooperate, and offer it a duel.
func (s scene) offer(other match.Seat) {
	s.Helper()
	s.do(other, cycle.Promise{Target: 0, Choice: cycle.Cooperate}, cycle.Agree{Target: 0})
}

func (s scene) plan(seed uint64) []match.Move {
	return Normal.Play(s.View(0).(*cycle.View), rand.New(rand.NewPCG(seed, 5)))
}

// expect checks in how many of a hundred plans a move is made.
func (s scene) expect(move match.Move, least, most int) {
	s.Helper()
	count := 0
	for seed := range uint64(100) {
		if slices.Contains(s.plan(seed), move) {
			count++
		}
	}
	if count < least || count > most {
		s.Errorf("%s %+v is in %d of 100 plans, want %d to %d", move.Do(), move, count, least, most)
	}
}

func submit(other match.Seat, choice cycle.Choice) match.Move {
	return cycle.Submit{Target: other, Choice: choice}
}

var usual = cycle.DefaultPayoff()

func TestABotTreatsItsTargetDifferently(t *testing.T) {
	s := newScene(t, deal.Chatty, usual)
	s.offer(1)
	s.offer(2)
	s.expect(submit(1, cycle.Betray), 90, 100)
	s.expect(submit(2, cycle.Cooperate), 55, 100)
	s.expect(submit(2, cycle.Betray), 0, 5)
}

func TestABotConfrontsAProvenBetrayerAndWarnsOthers(t *testing.T) {
	s := newScene(t, deal.Vengeful, usual)
	s.duel(5, cycle.Insure, cycle.Betray)
	for other := match.Seat(2); other < 5; other++ {
		s.duel(other, cycle.Cooperate, cycle.Cooperate)
	}
	s.expect(cycle.Accuse{Target: 5, About: 5}, 100, 100)
	s.expect(cycle.Aloud(cycle.Accuse{About: 5}), 100, 100)
	s.expect(cycle.Accuse{Target: 4, About: 4}, 0, 0)
	// Once the table has heard enough, it warns in private.
	s.do(12, cycle.Aloud(cycle.Accuse{About: 13}), cycle.Aloud(cycle.Accuse{About: 14}))
	s.expect(cycle.Aloud(cycle.Accuse{About: 5}), 0, 0)
	s.expect(cycle.Accuse{Target: 9, About: 5}, 5, 60)
}

func TestGossipTipsAReportThatFitsFourSuspects(t *testing.T) {
	s := newScene(t, deal.Wary, usual)
	s.duel(5, cycle.Cooperate, cycle.Betray)
	for other := match.Seat(2); other < 5; other++ {
		s.duel(other, cycle.Cooperate, cycle.Cooperate)
	}
	s.expect(cycle.Accuse{Target: 5, About: 5}, 0, 0)
	s.expect(cycle.ShareReport{Target: 5, Duels: 4, Score: 4}, 10, 45)
	s.do(9, cycle.Accuse{Target: 0, About: 5})
	s.expect(cycle.Accuse{Target: 5, About: 5}, 100, 100)
}

func TestGossipIsWeighedByItsSource(t *testing.T) {
	// Seat 2 has played fair with the bot, and seat 5 has betrayed it.
	for source, trusting := range map[match.Seat][2]int{2: {0, 30}, 5: {55, 100}} {
		s := newScene(t, deal.Chatty, usual)
		s.duel(5, cycle.Insure, cycle.Betray)
		for other := match.Seat(2); other < 5; other++ {
			s.duel(other, cycle.Cooperate, cycle.Cooperate)
		}
		s.do(source, cycle.Accuse{Target: 0, About: 9})
		s.offer(9)
		s.expect(submit(9, cycle.Cooperate), trusting[0], trusting[1])
	}
}

func TestEnoughGossipBringsARefusalThatGarnetsCanUndo(t *testing.T) {
	s := newScene(t, deal.Wary, usual)
	s.do(3, cycle.Accuse{Target: 0, About: 9})
	s.do(4, cycle.Accuse{Target: 0, About: 9})
	s.offer(9)
	s.expect(cycle.Decline{Target: 9}, 100, 100)
	s.expect(cycle.Accuse{Target: 9, About: 9}, 100, 100)
	s.do(9, match.Give{Target: 0, Garnets: 2})
	s.expect(cycle.Agree{Target: 9}, 100, 100)
}

func TestABotThanksThoseWhoPlayedFair(t *testing.T) {
	s := newScene(t, deal.Chatty, usual)
	for other := match.Seat(2); other < 6; other++ {
		s.duel(other, cycle.Cooperate, cycle.Cooperate)
	}
	s.expect(cycle.Vouch{Target: 3, About: 3}, 10, 45)
	s.do(9, cycle.Accuse{Target: 0, About: 3})
	s.expect(cycle.Vouch{Target: 9, About: 3}, 100, 100)
}

func TestEveryOfferAndQuestionIsAnsweredAtOnce(t *testing.T) {
	for _, temperament := range temperaments {
		for seed := range uint64(10) {
			s := newScene(t, temperament, usual)
			for other := match.Seat(1); other < 16; other += 3 {
				s.do(other, cycle.Agree{Target: 0})
				s.do(other+1, cycle.AskChoice{Target: 0})
				s.do(other+2, cycle.AskTarget{Target: 0})
			}
			plan := s.plan(seed)
			s.do(0, plan...)
			told := func(other match.Seat, words ...string) {
				if !slices.ContainsFunc(plan, func(m match.Move) bool { return addressee(m) == other && slices.Contains(words, m.Do()) }) {
					t.Errorf("a %s bot gives seat %d none of %v", temperament, other, words)
				}
			}
			for other := match.Seat(1); other < 16; other += 3 {
				told(other, "agree", "decline", "ask_choice")
				told(other+1, "promise")
				told(other+2, "tell_target", "ask_target")
			}
			// Whoever ignores its question still gets a yes or a no.
			s.do(0, s.plan(seed)...)
			for other, duel := range s.View(0).(*cycle.View).Own.Duels {
				if duel.TheyAgreed && !duel.Agreed {
					t.Errorf("a %s bot leaves seat %d waiting for a second round", temperament, other)
				}
			}
		}
	}
}

func TestABotFollowsThePayoffTable(t *testing.T) {
	for want, payoff := range map[match.Move]cycle.Payoff{
		submit(1, cycle.Cooperate): {BothCooperate: 9, BothBetray: -9, Betrayer: -5, Betrayed: 5},
		submit(2, cycle.Betray):    {BothCooperate: 1, BothBetray: 5, Betrayer: 9, Betrayed: 1},
		cycle.Decline{Target: 2}:   {BothCooperate: -1, BothBetray: -9, Betrayer: -1, Betrayed: -9},
	} {
		s := newScene(t, deal.Vengeful, payoff)
		s.offer(1)
		s.offer(2)
		s.expect(want, 100, 100)
	}
}

func TestABotVotesAgainstWhoeverWrongedIt(t *testing.T) {
	s := newScene(t, deal.Wary, cycle.Payoff{BothCooperate: 2, Betrayed: 1})
	s.duel(7, cycle.Cooperate, cycle.Betray)
	s.do(match.NoSeat, match.Close{})
	s.do(4, cycle.Vouch{Target: 0, About: 7})
	s.expect(cycle.Vote{Target: 7}, 100, 100)
}
