package cycle_test

import (
	"reflect"
	"strings"
	"testing"

	. "mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// ring scripts a match whose ring is in seat order, so that a test reads as the rule that it checks.
type ring struct {
	*testing.T
	*match.Match
}

func newRing(t *testing.T, seats int) ring {
	t.Helper()
	setup := match.Setup{Settings: Game.DefaultSettings(seats)}
	start := match.Entry{Seat: match.NoSeat, Move: match.Start{}}
	for seat := range match.Seat(seats) {
		setup.Seats = append(setup.Seats, match.Player{Name: seat.DefaultName(), Garnets: 1})
		start.Drawn = append(start.Drawn, seat.Draw())
	}
	m, err := match.Replay(setup, []match.Entry{start})
	if err != nil {
		t.Fatal(err)
	}
	return ring{t, m}
}

func (r ring) do(seat match.Seat, move match.Move, drawn ...match.Draw) {
	r.Helper()
	if err := r.Apply(match.Entry{Seat: seat, Move: move, Drawn: drawn}); err != nil {
		r.Fatalf("seat %d's %s was refused: %v", seat, move.Do(), err)
	}
}

func (r ring) refused(why string, seat match.Seat, move match.Move) {
	r.Helper()
	if err := r.Apply(match.Entry{Seat: seat, Move: move}); err == nil || !strings.Contains(err.Error(), why) {
		r.Errorf("seat %d's %s: got %v, want a refusal about %q", seat, move.Do(), err, why)
	}
}

func (r ring) duel(a match.Seat, first Choice, b match.Seat, second Choice) {
	r.Helper()
	r.do(a, Submit{Target: b, Choice: first})
	r.do(a, Agree{Target: b})
	r.do(b, Agree{Target: a})
	r.do(b, Submit{Target: a, Choice: second})
}

func (r ring) own(seat match.Seat) *Own { return r.View(seat).(*View).Own }
func (r ring) result() *Result          { return r.View(match.NoSeat).(*View).Result }

func want[T any](r ring, what string, got, want T) {
	r.Helper()
	if !reflect.DeepEqual(got, want) {
		r.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestInsuranceBetraysOnlyABetrayer(t *testing.T) {
	points := [3][3]int{{2, -2, 2}, {3, -1, -1}, {2, -1, 2}}
	for mine := Cooperate; mine <= Insure; mine++ {
		for theirs := Cooperate; theirs <= Insure; theirs++ {
			if got := DefaultPayoff().Points(mine, theirs); got != points[mine-1][theirs-1] {
				t.Errorf("%s against %s scores %d", mine, theirs, got)
			}
		}
	}
}

func TestADuelIsPlayedWhenItsFourthPartArrivesAndOnlyOnce(t *testing.T) {
	r := newRing(t, 4)
	r.do(0, Submit{Target: 1, Choice: Betray})
	r.do(1, Submit{Target: 0, Choice: Betray})
	r.do(1, Agree{Target: 0})
	r.refused("already been agreed", 1, Agree{Target: 0})
	want(r, "the duel", r.own(0).Duels[1], Duel{TheyAgreed: true, Choice: Betray})
	r.do(0, Agree{Target: 1})
	r.refused("already played", 0, Submit{Target: 1, Choice: Cooperate})
}

func TestDecliningClearsBothAgreementsAndOnlyTheOwnChoice(t *testing.T) {
	r := newRing(t, 3)
	r.refused("no offer or choice", 1, Decline{Target: 0})
	r.do(0, Agree{Target: 1})
	r.do(0, Submit{Target: 1, Choice: Betray})
	r.do(1, Submit{Target: 0, Choice: Betray})
	r.do(1, Decline{Target: 0})
	want(r, "the decliner's duel", r.own(1).Duels[0], Duel{})
	want(r, "the other's duel", r.own(0).Duels[1], Duel{Choice: Betray})
}

func TestADeclineThatClearsNoAgreementIsSecret(t *testing.T) {
	r := newRing(t, 3)
	told := r.Known(1)
	r.do(0, Submit{Target: 1, Choice: Betray})
	r.do(0, Decline{Target: 1})
	want(r, "the number of events told", r.Known(1), told)
}

func TestInsuranceHoldsAGarnetThatComesBackIfUnplayed(t *testing.T) {
	r := newRing(t, 3)
	r.do(0, Submit{Target: 1, Choice: Insure})
	r.do(0, Submit{Target: 1, Choice: Insure})
	r.refused("no garnet", 0, Submit{Target: 2, Choice: Insure})
	r.duel(1, Insure, 2, Cooperate)
	r.do(match.NoSeat, match.Close{})
	want(r, "the unplayed insurer's balance", r.own(0).Garnets, 1)
	want(r, "the other insurer's balance", r.own(1).Garnets, 0)
}

func TestReportsComeAfterEveryFourthDuelAndTheLast(t *testing.T) {
	r := newRing(t, 16)
	for other := match.Seat(1); other < 16; other++ {
		r.duel(0, Cooperate, other, Cooperate)
	}
	want(r, "the reports", r.own(0).Reports, []Report{{4, 8}, {8, 16}, {12, 24}, {15, 30}})
}

func TestTheLastDuelEndsTheMatchWithTokensGarnetsAndACandidate(t *testing.T) {
	r := newRing(t, 3)
	r.duel(0, Betray, 1, Cooperate)
	r.duel(0, Cooperate, 2, Cooperate)
	r.duel(1, Cooperate, 2, Cooperate)
	want(r, "the scores", r.result().Scores, []int{5, 0, 4})
	want(r, "the garnets earned", r.result().Earned, []int{1, 0, 0})
	want(r, "the token winners", r.result().Tokens, match.GroupOf(0))
	want(r, "the Candidate", r.result().Candidate, 1)
}

func TestTokenWinnersVoteAmongTheLowest(t *testing.T) {
	r := newRing(t, 4)
	r.duel(0, Betray, 1, Cooperate)
	r.duel(2, Betray, 3, Cooperate)
	r.do(match.NoSeat, match.Close{})
	r.refused("Token of Life", 1, Vote{Target: 3})
	r.refused("lowest", 0, Vote{Target: 2})
	r.do(0, Vote{Target: 1})
	r.do(0, Vote{Target: 3})
	r.do(match.NoSeat, match.Close{})
	want(r, "the Candidate", r.result().Candidate, 3)
}

func TestWithoutVotesALotIsDrawnAndNobodyIsToldSo(t *testing.T) {
	r := newRing(t, 3)
	r.do(match.NoSeat, match.Close{})
	r.refused("missing", match.NoSeat, match.Close{})
	r.do(match.NoSeat, match.Close{}, match.Seat(2).Draw())
	want(r, "the Candidate", r.result().Candidate, 2)
	for _, e := range r.View(2).Common().History {
		if _, told := e.Fact.(LotDrawn); told {
			t.Error("the Candidate is told of the lot")
		}
	}
}

func TestTalkReachesOnlyItsListenerAndMayLie(t *testing.T) {
	r := newRing(t, 3)
	listener, bystander := r.Known(1), r.Known(2)
	r.do(0, TellTarget{Target: 1, About: 2})
	want(r, "the new events", [2]int{r.Known(1) - listener, r.Known(2) - bystander}, [2]int{1, 0})
}
