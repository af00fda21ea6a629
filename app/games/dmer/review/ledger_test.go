package review

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestTheLedgerExplainsEveryGarnet(t *testing.T) {
	for seed := range uint64(20) {
		setup := match.Setup{Settings: dmer.Game.DefaultSettings(8)}
		for seat := range match.Seat(8) {
			setup.Seats = append(setup.Seats, match.Player{Name: seat.DefaultName(), Garnets: 20, Secret: seat%2 == 0, Bot: "random"})
		}
		m, err := match.New(setup)
		if err == nil {
			err = bots.Play(m, rand.New(rand.NewPCG(seed, 0)))
		}
		var summary struct{ Seats []struct{ Garnets int } }
		if err != nil || json.Unmarshal(m.Summary(), &summary) != nil {
			t.Fatal(err)
		}
		for seat, want := range summary.Seats {
			own := m.View(match.Seat(seat))
			for _, story := range []game.Story{{View: own, Events: own.Common().History}, {View: m.View(match.NoSeat), Events: m.Events(), Seats: setup.Seats}} {
				sum := 0
				for _, p := range newReel(story).(*reel).ledgers[seat] {
					if sum += p.change; p.why == "" || p.balance != sum {
						t.Errorf("seed %d, seat %d: %+v after a sum of %d", seed, seat, p, sum)
					}
				}
				if sum != want.Garnets {
					t.Errorf("seed %d, seat %d: the ledger comes to %d, and the balance is %d", seed, seat, sum, want.Garnets)
				}
			}
		}
	}
}
