package games

import (
	"math/rand/v2"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/app/solo/cast"
	"mainmatch/app/table"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestEveryTaughtRungHasAdviceWhateverThePlayerDoes(t *testing.T) {
	for _, front := range All() {
		for rung, r := range front.Solo.Ladder {
			m, err := front.Solo.Climb(rung, match.Profile{Name: "Ben"})
			apptest.Must(t, err)
			if got, ok := front.Solo.RungOf(m); got != rung || !ok || m.Setup().Seats[1].Name == "Ben" {
				t.Errorf("%s is taken for rung %d of %s, with the seats %v", m.ID, got, front.Rules.ID, m.Setup().Seats)
			}
			rng := rand.New(rand.NewPCG(1, 1))
			wanderer, _ := bots.Find(front.Rules, "random")
			seated, err := table.Open(m, table.Config{Routine: front.Play.Routine, Config: live.Config{Thinker: apptest.AtOnce{}, Rand: rng}})
			apptest.Must(t, err)
			for steps := 0; r.Teach != nil && m.Phase() != match.Over; steps++ {
				view := seated.Screen().View
				if r.Teach(view).Title == "" {
					t.Fatalf("%s has no advice in stage %d of %s", front.Rules.ID, m.Stage(), r.Title)
				}
				if plan := wanderer(view, rng); len(plan) == 0 || steps%4 == 3 {
					seated.Close()
				} else {
					apptest.Must(t, seated.Play(plan...))
				}
			}
		}
	}
}

func TestPlaySoloStartsWhatWasLastPlayed(t *testing.T) {
	storage, front := apptest.Storage{}, Find(dmer.Game.ID)
	expect := func(hasPlayed bool, seats, powers int) {
		t.Helper()
		m, err := front.Solo.Again(storage, match.Profile{}, hasPlayed)
		apptest.Must(t, err)
		if v := m.View(0).(*dmer.View); len(v.Players) != seats || v.Me().Drafted.Len() != powers {
			t.Errorf("it starts %d seats and %d powers, want %d and %d", len(v.Players), v.Me().Drafted.Len(), seats, powers)
		}
	}
	expect(false, 6, 0)
	expect(true, 10, 3)
	front.Solo.RememberRung(storage, 2)
	expect(true, 6, 1)
	setup := apptest.Setup(dmer.Game, "", "expert", "easy", "easy")
	solo.RememberSetup(storage, live.Plan{Settings: setup.Settings, HeadStart: live.HeadStart{Closes: 3}}, setup.Seats)
	expect(true, 4, 3)
}

func TestAHandoutThatRelease2RememberedIsPlayedAndRematched(t *testing.T) {
	front := Find(dmer.Game.ID)
	storage := apptest.Storage{"mainmatch/solo/" + "dmer": `{"rung":0,"file":{"format":"mainmatch","version":1,"game":"dmer",
		"seats":[{"name":"Ada"},{"name":"Ben","bot":"easy"},{"name":"Cleo","bot":"easy"}],"settings":{"powers_each":3},"log":[]},
		"entries":[{"do":"close"},{"do":"close"},{"seat":0,"do":"bid","power":"spy","garnets":0},{"do":"close"}]}`}
	m, err := front.Solo.Again(storage, match.Profile{}, true)
	apptest.Must(t, err)
	again, err := cast.NewMatch(front.Setup.Rematch(m.View(match.NoSeat)), m.Setup().Seats, match.Meta{})
	apptest.Must(t, err)
	for _, m := range []*match.Match{m, again} {
		if v := m.View(0).(*dmer.View); v.Holder(dmer.Spy) != 0 || v.Me().Drafted.Len() != 3 {
			t.Errorf("the player has %v", v.Me().Drafted.List())
		}
	}
}
