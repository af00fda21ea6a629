package bots_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// eachDeed plays a match between bots of a level, after some opening entries, and visits every move with the view that its maker had.
func eachDeed(t *testing.T, settings match.Settings, level string, seats int, seed uint64, opening []match.Entry, visit func(bots.Deed)) {
	t.Helper()
	setup := match.NewSetup(settings, slices.Repeat([]string{level}, seats)...)
	played, _ := match.New(setup)
	rng := rand.New(rand.NewPCG(seed, 7))
	for _, e := range append([]match.Entry{{Seat: match.NoSeat, Move: match.Start{}}}, opening...) {
		if err := played.Play(e, rng); err != nil {
			t.Fatal(err)
		}
	}
	if err := bots.Play(played, rng); err != nil {
		t.Fatal(err)
	}
	again, _ := match.New(setup)
	for _, e := range played.Log() {
		if e.Seat != match.NoSeat {
			visit(bots.Deed{Bot: level, View: again.View(e.Seat), Move: e.Move})
		}
		if err := again.Apply(e); err != nil {
			t.Fatal(err)
		}
	}
}

// checkCounts fails unless nine deeds in ten have a motive, and the wanted motives all came up.
func checkCounts(t *testing.T, counts map[motive.Motive]int, wanted ...motive.Motive) {
	t.Helper()
	t.Log(counts)
	all := 0
	for _, n := range counts {
		all += n
	}
	if counts[motive.None]*10 > all {
		t.Errorf("%d of %d deeds have no motive", counts[motive.None], all)
	}
	for _, why := range wanted {
		if counts[why] == 0 {
			t.Errorf("no bot had the motive %q", why)
		}
	}
}

func TestAMotiveForABetrayalFitsWhatTheBotKnew(t *testing.T) {
	counts := map[motive.Motive]int{}
	opening := []match.Entry{
		{Seat: 0, Move: deal.Remember{Target: 1, Wrongs: 2}},
		{Seat: 2, Move: deal.Propose{Target: 3, IWill: deal.Side{Kind: deal.Cooperate}, YouWill: deal.Side{Kind: deal.Betray, About: 4}}},
		{Seat: 3, Move: deal.Accept{Target: 2}},
	}
	for seed := range uint64(300) {
		settings := cycle.Game.DefaultSettings(8).(cycle.Settings)
		settings.Rounds = int(seed % 2 * 3)
		if seed%5 == 0 {
			settings.Payoff.Betrayer += 4
		}
		eachDeed(t, settings, []string{bots.Easy, bots.Normal, bots.Expert}[seed%3], 8, seed, opening, func(d bots.Deed) {
			move, _ := d.Move.(cycle.Submit)
			why := d.Why()
			if move.Choice != cycle.Betray {
				if why != motive.None {
					t.Errorf("seed %d: %v has the motive %q", seed, d.Move, why)
				}
				return
			}
			counts[why]++
			v := d.View.(*cycle.View)
			hired := slices.ContainsFunc(v.Deals().Between(v.Seat, match.NoSeat), func(p deal.Promise) bool { return p.Kind == deal.Betray && p.About == move.Target })
			wronged := v.Seat == 0 && move.Target == 1 ||
				slices.ContainsFunc(v.Deals().Between(move.Target, v.Seat), func(p deal.Promise) bool { return p.Fate == deal.Broken })
			if why == motive.Target && v.Own.Target != move.Target || why == motive.Hired && !hired || why == motive.Grudge && !wronged {
				t.Errorf("seed %d: seat %d betrayed %d, and %q is false", seed, v.Seat, move.Target, why)
			}
		})
	}
	checkCounts(t, counts, motive.Whim, motive.Target, motive.Suspicion, motive.Lot, motive.Points, motive.Hired, motive.Grudge)
}

func TestAMotiveForALieFitsWhatTheBotKnew(t *testing.T) {
	counts := map[motive.Motive]int{}
	for seed := range uint64(24) {
		settings := dmer.DefaultSettings(6, 4)
		settings.Powers = seed%2 == 0
		eachDeed(t, settings, []string{bots.Easy, bots.Normal, bots.Expert}[seed%3], 6, seed, nil, func(d bots.Deed) {
			claim, claims := d.Move.(dmer.Claim)
			v, why := d.View.(*dmer.View), d.Why()
			if !claims || claim.Value == v.Own.Turn.Roll {
				if why != motive.None {
					t.Errorf("seed %d: %v has the motive %q", seed, d.Move, why)
				}
				return
			}
			counts[why]++
			lie, truth := v.Walk(v.Seat, claim.Value), v.Walk(v.Seat, v.Own.Turn.Roll)
			holds := map[motive.Motive]bool{
				motive.None: true, motive.Whim: d.Bot != bots.Expert, motive.Penalty: true,
				motive.Owed: int(v.Own.Lies) < v.Me().SetRule().LeastLies, motive.Bust: v.Own.Turn.Roll == dmer.Bust,
				motive.NotFirst: truth.End == v.Finish() && v.Racing().Len() == 6, motive.Home: lie.End == v.Finish() && v.Racing().Len() < 6,
				motive.Ride: lie.End != lie.Stop, motive.NoRide: truth.End != truth.Stop, motive.Ahead: lie.End > truth.End, motive.Behind: lie.End < truth.End,
			}
			if !holds[why] {
				t.Errorf("seed %d: seat %d claimed %v in turn %d, and %q is false", seed, v.Seat, claim.Value, v.Turn, why)
			}
		})
	}
	checkCounts(t, counts, motive.Whim, motive.Owed, motive.Bust, motive.NotFirst, motive.Home, motive.Ride, motive.NoRide, motive.Ahead, motive.Behind)
}
