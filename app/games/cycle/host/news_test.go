package host

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func TestARemarkToTheTableIsInThePublicAnnouncementAlone(t *testing.T) {
	m, err := match.New(match.NewSetup(cycle.Game.DefaultSettings(3), "", "", ""))
	apptest.Must(t, err)
	apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rand.New(rand.NewPCG(1, 1))))
	apptest.Must(t, m.Apply(match.Entry{Seat: 0, Move: cycle.Aloud(cycle.Accuse{About: 1})}))
	var told []match.Seat
	for _, seat := range []match.Seat{match.NoSeat, 0, 1, 2} {
		for _, item := range deskNews(m.View(seat), true) {
			if _, said, _ := strings.Cut(item.Text, "tells the table"); strings.Contains(said, m.Setup().Seats[1].Name) && !item.Stale {
				told = append(told, seat)
			}
		}
	}
	if !slices.Equal(told, []match.Seat{match.NoSeat}) {
		t.Errorf("the remark goes to %v", told)
	}
}
