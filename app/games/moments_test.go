package games

import (
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func TestEveryViewerIsToldThreeMomentsInOrder(t *testing.T) {
	for _, front := range All() {
		for seed, seats := range []int{front.Rules.MinSeats, 5, 6, 8} {
			m := apptest.Played(t, front.Rules, bots.Normal, seats, uint64(seed), 7)
			for seat := match.NoSeat; int(seat) < seats; seat++ {
				view := m.View(seat)
				basics, moments := view.Common(), front.Play.Moments(view)
				if len(moments) != 3 {
					t.Fatalf("%s, seat %d of %d: %v", front.Rules.ID, seat, seats, moments)
				}
				end, own := 0, seat == match.NoSeat
				for _, moment := range moments {
					if moment.End < end || moment.End > len(basics.History) {
						t.Errorf("out of order or of range: %v", moments)
					}
					if moment.Seat != match.NoSeat && !strings.Contains(moment.Text, basics.Name(moment.Seat)) {
						t.Errorf("%q does not name seat %d", moment.Text, moment.Seat)
					}
					end, own = moment.End, own || moment.Seat == seat
				}
				if !own {
					t.Errorf("seat %d is not told how they fared: %v", seat, moments)
				}
				if seat < 1 {
					t.Log(moments)
				}
			}
		}
	}
}

func TestNobodyIsAccusedOfABetrayalThatDidNotHappen(t *testing.T) {
	accused := 0
	for seed := range uint64(6) {
		m := apptest.Played(t, cycle.Game, bots.Normal, 8, seed, 7)
		for seat := range match.Seat(8) {
			for _, moment := range Find(cycle.Game.ID).Play.Moments(m.View(seat)) {
				if !strings.Contains(moment.Text, "betrayed "+m.View(seat).Common().Name(seat)) {
					continue
				}
				if accused++; m.View(moment.Seat).(*cycle.View).Own.Duels[seat].Choice != cycle.Betray {
					t.Errorf("seed %d: %q is untrue", seed, moment.Text)
				}
			}
		}
	}
	if accused == 0 {
		t.Error("no betrayal was told")
	}
}
