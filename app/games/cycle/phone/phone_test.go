package phone

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/party/phones"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func TestAReportIsHeldAgainstTheChoicesThatItCovers(t *testing.T) {
	const cooperate, betray = 0, 1
	place := phones.Place{Settings: cycle.Game.Tables[match.PartyTable].Settings(6), Garnets: 3}
	for seat := range match.Seat(6) {
		place.Players = append(place.Players, phones.Player{Name: seat.DefaultName()})
	}
	second := ring{}.Open(place, 1).After([]int{cooperate, betray}, nil).(hand)
	second.Report = cycle.Report{Duels: 2, Score: 5}
	third := second.After([]int{cooperate, cooperate}, nil).(hand)
	declined := third
	third.Report = cycle.Report{Duels: 4, Score: 5}
	for want, own := range map[string]hand{
		"You got +5 from Ben and Finn: just what their cooperating gives.":        second,
		"You got 0 from Cleo and Edda. Had they cooperated, it would be +4.":      third,
		"You have chosen for 4 duels. The rest are unplayed or not yet reported.": declined,
	} {
		if _, got := reportOf(own); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheTableShowsWhatABotSaysToAll(t *testing.T) {
	m, err := apptest.Started(apptest.Setup(cycle.Game, "", "", "normal"), match.Meta{})
	apptest.Must(t, err)
	apptest.Must(t, m.Apply(match.Entry{Seat: 2, Move: cycle.Aloud(cycle.Accuse{About: 1})}))
	if html := app.HTMLString(overheard(m.View(match.NoSeat))); !strings.Contains(html, "Cleo: ") || !strings.Contains(html, "Ben") {
		t.Errorf("the table shows %s", html)
	}
}
