package study

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"testing"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// script is a match that a test plays entry by entry.
type script struct{ *match.Match }

func begin(settings match.Settings, order ...match.Seat) script {
	s := script{must(match.New(match.NewSetup(settings, make([]string, len(order))...)))}
	var drawn []match.Draw
	for _, seat := range order {
		drawn = append(drawn, seat.Draw())
	}
	s.do(match.NoSeat, match.Start{}, drawn...)
	return s
}

// do adds an entry, and returns its index.
func (s script) do(seat match.Seat, move match.Move, drawn ...match.Draw) int {
	if err := s.Play(match.Entry{Seat: seat, Move: move, Drawn: drawn}, Rand(0, len(s.Log()))); err != nil {
		panic(err)
	}
	return len(s.Log()) - 1
}

func (s script) close() int { return s.do(match.NoSeat, match.Close{}) }

func reviewOf(m *match.Match, seat match.Seat) (verdicts []Verdict) {
	for _, d := range Decisions(m, seat) {
		verdicts = append(verdicts, must(Judge(m.View(seat), d)))
	}
	return verdicts
}

func verdictAt(t *testing.T, m *match.Match, index int) Verdict {
	t.Helper()
	for _, v := range reviewOf(m, 0) {
		if v.Index == index {
			return v
		}
	}
	t.Fatalf("entry %d has no verdict", index)
	return Verdict{}
}

// nearTheFinish returns a race in which seat 0 is on square 30 of 32 and the other three are on 27, all with full hands.
func nearTheFinish() script {
	settings := dmer.DefaultSettings(4, dmer.QuickRows)
	settings.Powers, settings.Elevators = false, nil
	s := begin(settings, 0, 1, 2, 3)
	for turn, roller := range []dmer.Roller{dmer.Lotto, dmer.Spinner, dmer.Dice, dmer.Coin} {
		for seat := range match.Seat(4) {
			s.do(seat, roller.Throw())
			s.do(seat, dmer.Claim{Value: [][4]dmer.Face{{8, 8, 8, 6}, {8, 8, 8, 3}}[min(seat, 1)][turn]})
		}
		s.close()
		s.close()
	}
	return s
}

func TestWalkingIntoFirstPlaceIsChargedAndWaitingIsNot(t *testing.T) {
	review := func(claim dmer.Face) (script, int) {
		s := nearTheFinish()
		s.do(0, dmer.Dice.Throw(), dmer.Face(4).Draw())
		s.do(0, dmer.Claim{Value: 8}) // replaced, and so never judged
		index := s.do(0, dmer.Claim{Value: claim})
		for seat := range match.Seat(3) {
			s.do(seat+1, dmer.Coin.Throw())
		}
		s.close()
		s.close()
		return s, index
	}
	s, index := review(4)
	blunder := verdictAt(t, s.Match, index)
	if best, ok := blunder.Best.Move.(dmer.Claim); !ok || best.Value > 2 || blunder.Cost < 0.1 || blunder.Cost+blunder.Noise < 0.15 {
		t.Errorf("walking into first place gets %+v", blunder)
	}
	if slices.ContainsFunc(Decisions(s.Match, 0), func(d Decision) bool { return d.Index == index-1 }) {
		t.Error("a claim that was replaced counts as a decision")
	}
	// A wrong challenge would still have held the piece back, so the rest of the blame falls on making none.
	last := verdictAt(t, s.Match, len(s.Log())-1)
	if top := Costliest(reviewOf(s.Match, 0), 2); top[0].Cost+top[1].Cost != blunder.Cost+last.Cost || *last.Chance+last.Cost < 0.95 {
		t.Errorf("the costliest are %+v, and the last decision gets %+v", top, last)
	}
	s, index = review(blunder.Best.Move.(dmer.Claim).Value)
	if wait := verdictAt(t, s.Match, index); wait.Cost != 0 {
		t.Errorf("waiting gets %+v", wait)
	}
}

func TestADecisionLeftToTheCloseIsChargedThere(t *testing.T) {
	s := nearTheFinish()
	s.do(0, dmer.Dice.Throw(), dmer.Face(4).Draw())
	if v := verdictAt(t, s.Match, s.close()); v.Played.Move != (match.Pass{}) || v.Cost < 0.15 {
		t.Errorf("letting the truth stand gets %+v", v)
	}
}

func TestAForcedMoveIsNotCharged(t *testing.T) {
	s := nearTheFinish()
	for _, roller := range []dmer.Roller{dmer.Coin, dmer.Dice, dmer.Lotto} {
		for seat := range match.Seat(4) {
			s.do(seat, roller.Throw())
			s.do(seat, dmer.Claim{Value: 0})
		}
		s.close()
		s.close()
	}
	// Only the Spinner is left, and its 5 would finish first.
	if v := verdictAt(t, s.Match, s.do(0, dmer.Spinner.Throw(), dmer.Face(5).Draw())); v.Cost != 0 || !v.Forced {
		t.Errorf("the last roller gets %+v", v)
	}
}

func (s script) duel(a, b match.Seat, first, second cycle.Choice) (index int) {
	s.do(b, cycle.Submit{Target: a, Choice: second})
	s.do(b, cycle.Agree{Target: a})
	index = s.do(a, cycle.Submit{Target: b, Choice: first})
	s.do(a, cycle.Agree{Target: b})
	return index
}

func TestCycleChargesSparingTheTargetAndStoppingEarly(t *testing.T) {
	seats := match.AllSeats(12).Seats()
	for choice, charged := range map[cycle.Choice]bool{cycle.Cooperate: true, cycle.Betray: false} {
		s := begin(cycle.Game.DefaultSettings(len(seats)), seats...)
		for _, other := range seats[2:] {
			s.duel(0, other, cycle.Cooperate, cycle.Cooperate)
		}
		v := verdictAt(t, s.Match, s.duel(0, 1, choice, cycle.Cooperate))
		if v.Best.Move != (cycle.Submit{Target: 1, Choice: cycle.Betray}) || charged && v.Cost < 0.15 || !charged && v.Cost != 0 {
			t.Errorf("%v in the last duel, against the target, gets %+v", choice, v)
		}
	}
	s := begin(cycle.Game.DefaultSettings(len(seats)), seats...)
	if v := verdictAt(t, s.Match, s.close()); v.Cost < 0.3 {
		t.Errorf("playing no duel gets %+v", v)
	}
}

func TestAVerdictDoesNotChangeWithSecretsThatTheSeatDidNotKnow(t *testing.T) {
	dmerMatch := func(hidden dmer.Face, secretMoves int) *match.Match {
		s := nearTheFinish()
		for seat := range match.Seat(3) {
			s.do(seat+1, dmer.Dice.Throw(), hidden.Draw())
			for range secretMoves {
				s.do(seat+1, dmer.Claim{Value: 2})
			}
		}
		s.do(0, dmer.Dice.Throw(), dmer.Face(2).Draw())
		s.do(0, dmer.Claim{Value: 2})
		s.close()
		s.do(0, dmer.Challenge{Target: 1}) // which turns out right in one match, and wrong in the other
		s.close()
		return s.Match
	}
	cycleMatch := func(hidden cycle.Choice, ring ...match.Seat) *match.Match {
		s := begin(cycle.Game.DefaultSettings(len(ring)), ring...)
		s.duel(1, 2, hidden, hidden)
		if hidden == cycle.Betray {
			s.duel(1, 3, hidden, cycle.Insure)
		}
		s.duel(0, 2, cycle.Cooperate, hidden)
		s.duel(0, 1, cycle.Cooperate, hidden)
		s.close()
		return s.Match
	}
	for _, pair := range [][2]*match.Match{
		{dmerMatch(2, 1), dmerMatch(4, 3)},
		{cycleMatch(cycle.Cooperate, 0, 1, 2, 3, 4), cycleMatch(cycle.Betray, 0, 1, 4, 3, 2)},
	} {
		var reviews [2][]Verdict
		for i, m := range pair {
			reviews[i] = reviewOf(m, 0)
			for j := range reviews[i] {
				reviews[i][j].Index = 0
			}
		}
		if string(pair[0].Summary()) == string(pair[1].Summary()) || len(Costliest(reviews[0], 1)) == 0 {
			t.Fatalf("%s: the matches must end differently, and hold something to charge", pair[0].Game().ID)
		}
		if !reflect.DeepEqual(reviews[0], reviews[1]) {
			t.Errorf("the verdicts differ:\n%s\n%s", must(json.Marshal(reviews[0])), must(json.Marshal(reviews[1])))
		}
	}
}

func TestAnyMatchCanBeReviewedAndNoiseIsNoMistake(t *testing.T) {
	for _, game := range rules.Games() {
		settings := game.DefaultSettings(5)
		if game == dmer.Game {
			settings = dmer.DefaultSettings(5, dmer.QuickRows)
		}
		sim, excused := must(NewSim(match.NewSetup(settings, "random", "normal", "random", "easy", "random"), 3)), 0
		for index := range 6 {
			m, seat := must(sim.Match(index)), match.Seat(index%5)
			for _, v := range reviewOf(m, seat) {
				then := m.View(seat).Rewind(v.Known)
				if v.Cost < 0 || v.Cost > 1 || v.Cost > 0 && v.Cost <= v.Noise || then.Check(v.Best.Move) != nil {
					t.Errorf("%s, match %d: %+v", game.ID, index, v)
				}
				if v.Cost == 0 && v.Chance != nil && !sameMove(v.Best.Move, v.Played.Move) {
					excused++
				}
				if v.Index%7 > 0 {
					continue
				}
				for _, options := range must(Hint(then)) {
					if err := then.Check(options[0].Move.Move); err != nil {
						t.Errorf("%s, match %d: the hint %+v is refused: %v", game.ID, index, options[0], err)
					}
				}
			}
		}
		if excused == 0 {
			t.Errorf("%s: no difference was put down to noise", game.ID)
		}
	}
}

// TestTheCycleCoachIsCalibrated holds the chance that it gives at each seat's last duel against what then happened.
func TestTheCycleCoachIsCalibrated(t *testing.T) {
	const seats = 16
	sim := must(NewSim(match.NewSetup(cycle.Game.DefaultSettings(seats), slices.Repeat([]string{bots.Normal}, seats)...), 2027))
	var fifths [5]struct{ seats, said, lost float64 }
	for index := range 100 {
		m := must(sim.Match(index))
		for seat := range match.Seat(seats) {
			final := m.View(seat)
			for known, e := range slices.Backward(final.Common().History) {
				acted, _ := e.Fact.(match.Acted)
				if submit, ok := acted.Move.(cycle.Submit); ok {
					said := valuationOf(must(bots.WeighDuel(final.Rewind(known).(*cycle.View), submit.Target, 200, Rand(1, index))), submit).Loss
					fifth := &fifths[min(int(5*said), 4)]
					if fifth.seats, fifth.said = fifth.seats+1, fifth.said+said; Failed(final, seat) {
						fifth.lost++
					}
					break
				}
			}
		}
	}
	for _, f := range fifths {
		t.Logf("%.0f seats were given %.0f%%, and %.0f%% of them won no token", f.seats, 100*f.said/f.seats, 100*f.lost/f.seats)
		if f.seats < 100 || math.Abs(f.said-f.lost)/f.seats > 0.15 {
			t.Error("that is too few, or too far out")
		}
	}
}
