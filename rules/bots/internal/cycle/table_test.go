package cycle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/bots/internal/rounds"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

type player = func(*cycle.View, *rand.Rand) []match.Move

// playOut plays a match between a guest in seat 0 and the given bot in every other seat.
func playOut(t *testing.T, setup match.Setup, seed uint64, guest, others player) *match.Match {
	t.Helper()
	bots := make([]rounds.Bot, len(setup.Seats))
	for seat := range bots {
		bots[seat] = func(view match.View, rng *rand.Rand) []match.Move {
			if seat == 0 {
				return guest(view.(*cycle.View), rng)
			}
			return others(view.(*cycle.View), rng)
		}
	}
	m, err := match.New(setup)
	if err == nil {
		err = rounds.Play(m, bots, rand.New(rand.NewPCG(seed, 7)))
	}
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return m
}

func TestATableTakesItsTimeAndFitsASmallFile(t *testing.T) {
	const matches = 20
	for _, level := range []Level{Easy, Normal, Expert} {
		total := 0
		for seed := range uint64(matches) {
			turns, lastDuel := 0, 0
			m := playOut(t, setupOf(16, usual), seed, func(v *cycle.View, rng *rand.Rand) []match.Move {
				plan := level.Play(v, rng)
				if turns++; slices.ContainsFunc(plan, func(m match.Move) bool { return m.Do() == "submit" }) {
					lastDuel = turns
				}
				return plan
			}, level.Play)
			total += lastDuel
			if size := len(m.Encode()); size > 85_000 {
				t.Errorf("level %d, seed %d: the file has %d bytes", level, seed, size)
			}
		}
		if mean := total / matches; mean < 15 || mean > 25 {
			t.Errorf("a bot of level %d takes %d rounds over its duels", level, mean)
		}
	}
}

func TestAGuestWhoOnlyAcceptsGetsDuelsAFewAtATime(t *testing.T) {
	const matches = 20
	duels := 0
	for seed := range uint64(matches) {
		m := playOut(t, setupOf(16, usual), seed, func(v *cycle.View, _ *rand.Rand) []match.Move {
			var waiting []match.Seat
			for other, duel := range v.Own.Duels {
				if duel.TheyAgreed && !duel.Agreed {
					waiting = append(waiting, match.Seat(other))
				}
			}
			if len(waiting) > 7 {
				t.Errorf("seed %d: %d offers wait at once", seed, len(waiting))
			}
			if len(waiting) == 0 || v.Phase != cycle.PhaseDuels {
				return nil
			}
			return []match.Move{submit(waiting[0], cycle.Cooperate), cycle.Agree{Target: waiting[0]}}
		}, Normal.Play)
		duels += len(m.View(0).(*cycle.View).Own.Opponents)
	}
	if duels < 13*matches {
		t.Errorf("the guest got %d duels in %d matches", duels, matches)
	}
}

// pest does anything that is legal, talk included, until it tires.
func pest(v *cycle.View, rng *rand.Rand) []match.Move {
	seat := func() match.Seat { return match.Seat(rng.IntN(len(v.Players))) }
	side := func() deal.Side {
		return []deal.Side{
			{}, {Kind: deal.PayNow, Amount: 1 + rng.IntN(3)}, {Kind: deal.PayLater, Amount: 1}, {Kind: deal.Cooperate}, {Kind: deal.TellTarget},
			{Kind: deal.Betray, About: seat()}, {Kind: deal.Shun, About: seat()},
		}[rng.IntN(7)]
	}
	moves := append(Random(v, rng),
		cycle.Promise{Target: seat(), Choice: cycle.Choice(1 + rng.IntN(3))}, cycle.AskChoice{Target: seat()}, cycle.AskTarget{Target: seat()},
		cycle.TellTarget{Target: seat(), About: seat()}, cycle.Accuse{Target: seat(), About: seat()}, cycle.Vouch{Target: seat(), About: seat()},
		cycle.ShareReport{Target: seat(), Duels: 2, Score: rng.IntN(99)}, cycle.OfferGarnets{Target: seat(), Garnets: 1 + rng.IntN(999)},
		cycle.Agree{Target: seat()}, cycle.Decline{Target: seat()}, cycle.Deny{Target: seat()}, cycle.TellChoice{Target: seat(), About: seat(), Choice: cycle.Betray},
		deal.Propose{Target: seat(), IWill: side(), YouWill: side()}, deal.Propose{Target: seat(), IWill: side(), YouWill: side()},
		deal.Accept{Target: v.Own.Asking.First()}, match.Give{Target: seat(), Garnets: 1}, cycle.AskBetrayal{Target: seat()}, cycle.Confess{Target: seat()},
		cycle.Aloud(cycle.Accuse{About: seat()}), cycle.Announce{Says: cycle.Saying(rng.IntN(12)), About: match.NoSeat})
	moves = slices.DeleteFunc(moves, func(m match.Move) bool { return v.Check(m) != nil })
	if len(moves) == 0 || len(v.History) > 300 {
		return nil
	}
	return []match.Move{moves[rng.IntN(len(moves))]}
}

func TestAnyTableComesToRestByLegalMoves(t *testing.T) {
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 3))
		reach := []int{1, 4, cycle.MaxPayoff}[rng.IntN(3)]
		points := func() int { return rng.IntN(2*reach+1) - reach }
		payoff := cycle.Payoff{BothCooperate: points(), BothBetray: points(), Betrayer: points(), Betrayed: points()}
		if seed%2 == 0 {
			payoff = usual
		}
		setup := setupOf([]int{3, 4, 5, 6, 9, 12, 17}[rng.IntN(7)], payoff)
		if seed < 3 {
			setup = setupOf(cycle.Game.MaxSeats, payoff)
		}
		if seed%5 == 4 {
			setup.Settings = cycle.Settings{Payoff: payoff, Rounds: 3, ReportEvery: 2}
		}
		for i := range setup.Seats {
			setup.Seats[i].Garnets = rng.IntN(5)
		}
		playOut(t, setup, seed, pest, Level(seed%3).Play)
	}
}

func TestASingleBetrayalIsOftenBroughtUp(t *testing.T) {
	const matches = 100
	accused, hinted := 0, 0
	for seed := range uint64(matches) {
		victim := match.NoSeat
		m := playOut(t, setupOf(16, usual), seed, func(v *cycle.View, rng *rand.Rand) []match.Move {
			plan := Always(cycle.Cooperate)(v, rng)
			for i, move := range plan {
				if first, ok := move.(cycle.Submit); ok && victim == match.NoSeat && len(v.Own.Opponents) >= 2 {
					victim, plan[i] = first.Target, submit(first.Target, cycle.Betray)
				}
			}
			return plan
		}, Normal.Play)
		heard := func(word string) bool {
			return slices.ContainsFunc(m.Log(), func(e match.Entry) bool {
				accuse, accuses := e.Move.(cycle.Accuse)
				return e.Seat == victim && e.Move.Do() == word && addressee(e.Move) == 0 && (!accuses || accuse.About == 0)
			})
		}
		if heard("accuse") {
			accused++
		} else if heard("share_report") {
			hinted++
		}
	}
	t.Logf("of %d victims, %d accused the guest, and %d more showed their report", matches, accused, hinted)
	if accused < matches/3 || accused+hinted < matches/2 {
		t.Error("that is too few for a player to notice")
	}
}
