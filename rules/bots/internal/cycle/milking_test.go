package cycle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// atParty is a scene at six seats in rounds. The bot's first duels are with its target, seat 1, and with seat 5.
func atParty(t *testing.T, temper deal.Temper) scene {
	t.Helper()
	setup := setupOf(6, usual)
	setup.Settings = cycle.Game.Tables[match.PartyTable].Settings(6)
	start := match.Entry{Seat: match.NoSeat, Move: match.Start{}}
	for seat := range match.Seat(6) {
		start.Drawn = append(start.Drawn, seat.Draw())
	}
	m, err := match.Replay(setup, []match.Entry{start, {Seat: 0, Move: temper}})
	if err != nil {
		t.Fatal(err)
	}
	return scene{t, m}
}

// freeQuestions lists what seat 5 can put to the bot at no cost.
func freeQuestions() []match.Move {
	questions := []match.Move{wasItYou, cycle.AskChoice{Target: 0}, cycle.AskTarget{Target: 0}, cycle.Aloud(cycle.AskChoice{})}
	sides := []deal.Side{
		{}, pact, garnets(1), garnets(2), garnets(3), {Kind: deal.PayLater, Amount: 1}, {Kind: deal.PayLater, Amount: 3},
		{Kind: deal.TellTarget}, {Kind: deal.Betray, About: 1}, {Kind: deal.Shun, About: 1}, {Kind: deal.Betray, About: 2},
	}
	for _, mine := range sides {
		for _, theirs := range sides[1:] {
			questions = append(questions, deal.Propose{Target: 0, IWill: mine, YouWill: theirs})
		}
	}
	return questions
}

// heardBy returns the moves of a plan that another player is told of.
func heardBy(other match.Seat, plan []match.Move) []match.Move {
	return slices.DeleteFunc(slices.Clone(plan), func(move match.Move) bool { return addressee(move) != other })
}

func TestAFreeAnswerIsTheSameWhateverIsSealed(t *testing.T) {
	for i, question := range freeQuestions() {
		for _, level := range []Level{Easy, Normal, Expert} {
			temper := deal.Temper{Temperament: temperaments[i%len(temperaments)], Seed: i + 1}
			var first []match.Move
			for twin, sealed := range [][2]cycle.Choice{
				{cycle.Cooperate, cycle.Cooperate}, {cycle.Betray, cycle.Cooperate}, {cycle.Insure, cycle.Betray}, {cycle.Insure, cycle.Insure},
			} {
				s := atParty(t, temper)
				s.do(0, submit(5, sealed[0]), cycle.Agree{Target: 5}, submit(1, sealed[1]), cycle.Agree{Target: 1})
				s.do(5, question)
				answer := heardBy(5, level.Play(s.View(0).(*cycle.View), rand.New(rand.NewPCG(1, 1))))
				if twin == 0 {
					first = answer
				}
				if len(answer) == 0 || !slices.Equal(answer, first) {
					t.Fatalf("level %d answers %+v with %+v, but having sealed %v with %+v", level, question, first, sealed, answer)
				}
			}
		}
	}
}

func TestNoProposalCountsABotsGarnets(t *testing.T) {
	for _, question := range freeQuestions()[4:] {
		rich, poor := newScene(t, deal.Chatty, usual), newScene(t, deal.Chatty, usual)
		poor.do(0, match.Give{Target: 9, Garnets: 3})
		rich.do(5, question)
		poor.do(5, question)
		if a, b := heardBy(5, rich.plan(1))[0], heardBy(5, poor.plan(1))[0]; a != b {
			t.Errorf("%+v gets %+v from a bot with garnets, and %+v from one without", question, a, b)
		}
	}
}

func TestWithdrawingAndReturningDrawsNothingAgain(t *testing.T) {
	seen := map[cycle.Choice]int{}
	for seed := range uint64(120) {
		for _, s := range []scene{atParty(t, deal.Temper{Temperament: deal.Chatty}), newScene(t, deal.Chatty, usual)} {
			sealed := func(try uint64) cycle.Choice {
				s.offer(5)
				s.do(0, s.plan(seed+try*1000)...)
				choice := s.View(0).(*cycle.View).Own.Duels[5].Choice
				s.do(5, cycle.Decline{Target: 0})
				s.do(0, s.plan(seed+try*1000+500)...)
				return choice
			}
			first := sealed(0)
			seen[first]++
			for try := range uint64(5) {
				// Its guard may go up against a pest, but never down.
				if again := sealed(try + 1); again != first && first != cycle.Cooperate && again != cycle.Betray {
					t.Fatalf("seed %d: it seals %v, and then %v", seed, first, again)
				}
			}
		}
	}
	if min(seen[cycle.Insure], seen[cycle.Cooperate]) < 30 {
		t.Errorf("its first choices are %v", seen)
	}
}

func TestPesteringCostsTrust(t *testing.T) {
	suspicion := func(times int, moves ...match.Move) float64 {
		s := atParty(t, deal.Temper{Temperament: deal.Trusting, Seed: 1})
		s.do(0, s.plan(1)...)
		for range times {
			for _, move := range moves {
				s.do(5, move)
				s.do(0, s.plan(1)...)
			}
		}
		m := newMind(s.View(0).(*cycle.View), nil)
		m.character = characterOf(deal.Trusting, Normal)
		m.judge()
		return m.contacts[5].suspicion
	}
	for _, moves := range [][]match.Move{
		{cycle.AskChoice{Target: 0}}, {cycle.AskTarget{Target: 0}}, {cycle.Agree{Target: 0}, cycle.Decline{Target: 0}},
		{deal.Propose{Target: 0, YouWill: garnets(1)}},
	} {
		if once, often := suspicion(1, moves...), suspicion(6, moves...); often < 1.2*once {
			t.Errorf("%+v brings a suspicion of %.2f once, and %.2f six times", moves, once, often)
		}
	}
}

func TestNoRunOfGiftsAndRequestsEnrichesAPlayer(t *testing.T) {
	questions := append(freeQuestions(), slices.Repeat([]match.Move{match.Give{Target: 0, Garnets: 1}}, 25)...)
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 9))
		s := atParty(t, deal.Temper{Temperament: temperaments[seed%12]})
		for range 20 {
			if move := questions[rng.IntN(len(questions))]; s.View(5).Check(move) == nil {
				s.do(5, move)
				s.do(0, Level(seed%3).Play(s.View(0).(*cycle.View), rng)...)
			}
			if has := s.View(5).(*cycle.View).Own.Garnets; has > 3 {
				t.Fatalf("seed %d: the player has %d garnets", seed, has)
			}
		}
	}
}

func TestGratitudeIsSpentWhenItIsRepaid(t *testing.T) {
	s, favour := newScene(t, deal.Wary, usual), deal.Propose{Target: 0, YouWill: deal.Side{Kind: deal.TellTarget}}
	s.do(5, match.Give{Target: 0, Garnets: 2}, favour)
	s.expect(deal.Accept{Target: 5, Why: deal.Grateful}, 100, 100)
	s.do(0, s.plan(1)...)
	s.do(5, favour)
	s.expect(deal.Refuse{Target: 5, Why: deal.TooLittle}, 100, 100)
}

// BenchmarkALongLog shows that a plan costs in step with the deals before it.
func BenchmarkALongLog(b *testing.B) {
	for name, deals := range map[string]int{"8600 deals": 8600, "48000 deals": 48000} {
		b.Run(name, func(b *testing.B) {
			setup := setupOf(6, usual)
			m := setup.Settings.NewState(setup.Seats) // a file could not hold so many entries
			rng := rand.New(rand.NewPCG(1, 1))
			play := func(seat match.Seat, moves ...match.Move) {
				for _, move := range moves {
					if err := m.Apply(seat, move, match.Random(rng)); err != nil {
						b.Fatal(err)
					}
				}
			}
			play(match.NoSeat, match.Start{})
			for i := range deals {
				other := match.Seat(1 + i%5)
				play(other, deal.Propose{Target: 0, IWill: garnets(1 + i%2), YouWill: garnets(1)})
				play(0, deal.Accept{Target: other}, match.Give{Target: other, Garnets: 1})
				play(other, match.Give{Target: 0, Garnets: 1})
			}
			for b.Loop() {
				Expert.Play(m.View(0).(*cycle.View), rng)
			}
		})
	}
}
