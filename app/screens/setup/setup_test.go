package setup

import (
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
)

func TestNamesAreReadAsPeoplePasteThem(t *testing.T) {
	want := []string{"Ada", "Ben Lee", "Cleo"}
	for _, text := range []string{
		"Ada, Ben Lee, Cleo",
		"\ufeffAda\r\nBen\u00a0 Lee\r\n\r\nCleo\r\n",
		"1. Ada\n2) Ben Lee\n- Cleo",
		"Ada\tBen Lee; Cleo",
		"@Ada @Ben Lee @Cleo",
	} {
		if got := readNames(text); !slices.Equal(got, want) {
			t.Errorf("%q reads as %q", text, got)
		}
	}
	if got, want := readNames("50 Cent\n007\na@b"), []string{"50 Cent", "007", "a@b"}; !slices.Equal(got, want) {
		t.Errorf("odd names read as %q", got)
	}
}

func tableOf(t *testing.T, size int, names ...string) *seating {
	t.Helper()
	s := &seating{rules: cycle.Game, level: bots.Normal}
	s.resize(size)
	apptest.Must(t, s.setHumans(names))
	return s
}

func TestStockNamesGiveWayToTypedOnes(t *testing.T) {
	seats, err := tableOf(t, 4, "cleo", "").players()
	apptest.Must(t, err)
	for i, want := range []string{"cleo", "Ben", "Ada", "Dev"} {
		if seats[i].Name != want {
			t.Errorf("seat %d is %s, want %s", i, seats[i].Name, want)
		}
	}
}

func TestTwoPlayersCannotShareAName(t *testing.T) {
	if _, err := tableOf(t, 3, "Sam", "sam ").players(); err == nil || !strings.Contains(err.Error(), "A and B") {
		t.Errorf("got %v", err)
	}
}

func TestShrinkingRemovesBotsBeforeHumans(t *testing.T) {
	s := tableOf(t, 6, "Sam")
	s.seats[5].Bot = ""
	s.resize(3)
	if got := s.humans(); !slices.Equal(got, []int{0, 2}) {
		t.Errorf("humans sit at %v", got)
	}
}

func TestAListGrowsTheTableUpToItsLimit(t *testing.T) {
	s := tableOf(t, 3, "a", "b", "c", "d", "e")
	if err := s.setHumans(make([]string, cycle.Game.MaxSeats+1)); err == nil {
		t.Error("too many names were accepted")
	}
	if len(s.seats) != 5 || len(s.humans()) != 5 {
		t.Errorf("%d humans in %d seats, want 5 in 5", len(s.humans()), len(s.seats))
	}
}
