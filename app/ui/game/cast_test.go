package game

import (
	"slices"
	"testing"

	"mainmatch/rules/match"
)

func TestInitialsTellEveryPlayerApart(t *testing.T) {
	var players []match.Profile
	for _, name := range []string{"Mira", "milo", "Max", "M", "Tobin", "Émile"} {
		players = append(players, match.Profile{Name: name})
	}
	if got, want := Initials(players), []string{"Mi", "Ml", "Ma", "M4", "T", "É"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
