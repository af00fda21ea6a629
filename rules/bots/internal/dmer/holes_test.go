package dmer

import (
	"reflect"
	"slices"
	"testing"

	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

var (
	levels       = map[string]bot{"easy": Easy, "normal": Normal, "expert": Expert}
	temperaments = []deal.Temperament{deal.Trusting, deal.Wary, deal.Vengeful, deal.Chatty, deal.Scheming}
)

func (c chat) view(seat match.Seat) *dmer.View { return c.state.View(seat).(*dmer.View) }

// hear lets a bot move until it passes, and returns its moves.
func (c chat) hear(b bot) (moves []match.Move) {
	for {
		plan := b(c.view(1), c.rng)
		c.do(1, plan...)
		moves = append(moves, plan...)
		if len(plan) == 0 || plan[len(plan)-1] == (match.Pass{}) {
			return moves
		}
	}
}

func TestNoRunOfGiftsAndRequestsPays(t *testing.T) {
	t.Parallel()
	repaid := 0
	for name, level := range levels {
		for seed := range 40 {
			c := newChat(t, temperaments[seed%len(temperaments)])
			rng, start := seeded(seed), c.view(0).Own.Garnets
			side := func() deal.Side {
				if kind := deal.Kind(rng.IntN(3)); kind.Pays() {
					return deal.Side{Kind: kind, Amount: 1 + rng.IntN(3)}
				}
				return deal.Side{}
			}
			for step := range 60 {
				move := proposal(side(), side())
				if step == 0 || rng.IntN(10) == 0 {
					move = match.Give{Target: 1, Garnets: 1 + rng.IntN(4)}
				}
				if c.view(0).Check(move) == nil {
					c.do(0, move)
				}
				before := c.view(0).Own.Garnets
				c.hear(level)
				after := c.view(0).Own.Garnets
				repaid += after - before
				if after > start {
					t.Fatalf("%s, seed %d: %d garnets became %d", name, seed, start, after)
				}
				if step%30 == 20 {
					c.do(match.NoSeat, match.Close{}, match.Close{})
				}
			}
		}
	}
	if repaid == 0 {
		t.Error("no gift was ever repaid")
	}
}

func TestBeggingMakesNobodyRicherInARace(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"asks=beg word=breaks", "asks=borrow word=breaks"} {
		h, err := Habits().Read(text)
		ruletest.Must(t, err)
		gained := 0
		for seed := range 10 {
			playOn(t, settingsOf(t, party, 6), lineup(following(h), Normal)[:6], seeded(seed), func(_ *dmer.State, e match.Entry) {
				if give, ok := e.Move.(match.Give); ok && e.Seat == 0 {
					gained -= give.Garnets
				} else if ok && give.Target == 0 {
					gained += give.Garnets
				}
			})
		}
		if gained >= 0 {
			t.Errorf("%s gained %d garnets in ten races", text, gained)
		}
	}
}

func TestOneGiftBuysFavoursOnlyOnce(t *testing.T) {
	c := newChat(t, deal.Trusting)
	c.do(0, match.Give{Target: 1, Garnets: 2})
	c.ask(deal.Propose{IWill: shortTruce})
	c.do(0, deal.Accept{Target: 1})
	v := c.view(1)
	if goodwill := (talker{normal.player(v), tempers[deal.Trusting], recall(v)}).goodwill(0); goodwill != 0 {
		t.Errorf("once it has repaid the gift, its goodwill is %v", goodwill)
	}
}

// TestAnAnswerTellsNothingOfTheRoll puts the same questions to twins, of whom one has lied.
func TestAnAnswerTellsNothingOfTheRoll(t *testing.T) {
	t.Parallel()
	sides := []deal.Side{{}, {Kind: deal.PayNow, Amount: 1}, twoGarnets, {Kind: deal.PayLater, Amount: 3}, shortTruce, {Kind: deal.Spare}}
	for name, level := range levels {
		answers := map[string]int{}
		for seed := range 3 {
			playOn(t, settingsOf(t, party, 6), slices.Repeat([]bot{normal.silent}, 6), seeded(seed), func(s *dmer.State, e match.Entry) {
				v := s.View(1).(*dmer.View)
				if e.Seat == 1 && v.Own.Turn.Threw() && v.Me().Racing() && v.Racers[0].Racing() || v.Phase == dmer.PhaseBluff && exposed(v) && v.Racers[0].Racing() {
					for i := range len(sides)*len(sides) - 1 {
						question := proposal(sides[(i+1)/len(sides)], sides[(i+1)%len(sides)])
						truth := answerTo(level, v, question, v.Own.Turn.Claim)
						if lie := answerTo(level, v, question, v.Own.Turn.Claim+1); !reflect.DeepEqual(truth, lie) {
							t.Fatalf("%s answers %+v with %+v if it told the truth, and with %+v if not", name, question, truth, lie)
						}
						answers[truth[0].Do()]++
					}
				}
			})
		}
		if answers["accept"] == 0 || answers["refuse"] == 0 {
			t.Errorf("%s gave only these answers: %v", name, answers)
		}
	}
}

// answerTo returns a bot's answer to seat 0, had it rolled a face.
func answerTo(b bot, v *dmer.View, question match.Move, roll dmer.Face) []match.Move {
	twin, own := *v, *v.Own
	own.Turn.Roll = roll
	own.Asking = match.GroupOf(0)
	own.Temperament = deal.Chatty
	twin.Own = &own
	twin.History = append(slices.Clone(v.History), match.Event{Fact: match.Acted{Move: question}})
	return b(&twin, seeded(1))
}

func TestAnAnswerTellsNothingOfThePurse(t *testing.T) {
	for _, amount := range []int{dmer.Game.Garnets, dmer.Game.Garnets + 1} {
		c := newChat(t, deal.Trusting)
		c.do(0, proposal(deal.Side{}, deal.Side{Kind: deal.PayNow, Amount: amount}))
		c.ask(deal.Refuse{Why: deal.TooLittle})
	}
}

func TestAskingAgainDrawsNothingAgain(t *testing.T) {
	t.Parallel()
	for name, level := range levels {
		for _, temperament := range temperaments {
			c := newChat(t, temperament)
			for range 4 {
				c.hear(level)
				for range 10 {
					c.do(0, proposal(deal.Side{}, twoGarnets))
					moves := slices.DeleteFunc(c.hear(level), func(m match.Move) bool { return m == match.Pass{} })
					if len(moves) != 1 || moves[0].Do() != "refuse" {
						t.Fatalf("asked again, a %v %s plays %+v", temperament, name, moves)
					}
				}
				c.do(match.NoSeat, match.Close{})
			}
		}
	}
}

func TestPesteringCostsTrust(t *testing.T) {
	fair := proposal(deal.Side{Kind: deal.PayLater, Amount: 2}, shortTruce)
	for refusals, want := range map[int]string{manners.patience: "accept", 4 * manners.patience: "refuse"} {
		c := newChat(t, deal.Chatty)
		for range refusals {
			c.do(0, proposal(deal.Side{}, twoGarnets))
			c.hear(Normal)
		}
		c.do(0, fair)
		if got := c.ask(); got[0].Do() != want {
			t.Errorf("after %d refusals it answers %#v", refusals, got[0])
		}
	}
}

func TestABotHearsARemarkToTheTableAsOneToItself(t *testing.T) {
	for _, said := range []dmer.Announce{{Says: dmer.LeaveIt, About: match.NoSeat}, {Says: dmer.Suspect, About: 2}, {Says: dmer.Warn, About: 2}} {
		aloud, aside := newChat(t, deal.Wary), newChat(t, deal.Wary)
		aloud.do(0, said)
		aside.do(0, said.To(1))
		if heard := recall(aloud.view(1)).ties; heard != recall(aside.view(1)).ties || heard == (circle{}).ties {
			t.Errorf("%+v is not heard alike", said)
		}
	}
}

func TestAChattyBotWarnsTheTableOnce(t *testing.T) {
	c := newChat(t, deal.Chatty)
	c.do(0, proposal(twoGarnets, shortTruce))
	c.ask(deal.Accept{Why: deal.Suits})
	warnings := 0
	for range 4 {
		c.do(match.NoSeat, match.Close{}, match.Close{})
		warnings += int(oneIf(slices.Contains(c.hear(Normal), match.Move(dmer.Announce{Says: dmer.Warn, About: 0}))))
	}
	if warnings != 1 {
		t.Errorf("it warned the table %d times", warnings)
	}
}
