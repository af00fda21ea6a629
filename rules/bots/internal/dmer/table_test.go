package dmer

import (
	"math/rand/v2"
	"testing"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

const party = `{"powers":false,"rows":5,"collapse_every":2,"elevators":[[18,34],[19,35],[21,37]],"borders":[]}`

func settingsOf(t testing.TB, text string, seats int) match.Settings {
	t.Helper()
	settings, err := dmer.Game.ReadSettings([]byte(text), seats)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

// lineup seats one guest among nine others.
func lineup(guest, others bot) []bot {
	return []bot{guest, others, others, others, others, others, others, others, others, others}
}

// play plays a match on default settings, and returns the public's view of its end. watch may be nil.
func play(t testing.TB, bots []bot, rng *rand.Rand, watch func(*dmer.State, match.Entry)) *dmer.View {
	t.Helper()
	return playOn(t, dmer.Game.DefaultSettings(len(bots)), bots, rng, watch)
}

func playOn(t testing.TB, settings match.Settings, bots []bot, rng *rand.Rand, watch func(*dmer.State, match.Entry)) *dmer.View {
	t.Helper()
	over, err := playWatched(settings, bots, rng, watch)
	if err != nil {
		t.Fatal(err)
	}
	return over
}
