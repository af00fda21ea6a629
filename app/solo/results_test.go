package solo

import (
	"slices"
	"testing"
	"time"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// ended returns a match in which seat 0 betrayed seat 1, and nothing else happened.
func ended(t *testing.T, id string, bots ...string) *match.Match {
	t.Helper()
	m, err := apptest.Started(apptest.Setup(cycle.Game, bots...), match.Meta{})
	apptest.Must(t, err)
	for _, e := range []match.Entry{
		{Seat: 0, Move: cycle.Submit{Target: 1, Choice: cycle.Betray}}, {Seat: 0, Move: cycle.Agree{Target: 1}},
		{Seat: 1, Move: cycle.Submit{Target: 0, Choice: cycle.Cooperate}}, {Seat: 1, Move: cycle.Agree{Target: 0}},
		{Seat: match.NoSeat, Move: match.Close{}},
	} {
		apptest.Must(t, m.Apply(e))
	}
	m.ID = id
	return m
}

func TestOnlyFinishedSoloMatchesCountAndEachOnce(t *testing.T) {
	storage := apptest.Storage{resultPrefix + "junk": "{", "other": "kept"}
	book, won := Book{store.New(storage)}, ended(t, "won", "", "easy", "easy")
	practice, err := PracticeCopy(won, len(won.Events()), match.NoSeat)
	apptest.Must(t, err)
	for i, m := range []*match.Match{
		ended(t, "running", "", "easy", "easy").Prefix(2), ended(t, "friends", "", "", "easy"), practice,
		won, ended(t, "lost", "expert", "", "easy"), won,
	} {
		book.Note(m, time.Unix(int64(i), 0))
	}
	if got, want := book.List(), []Result{{"won", "cycle", "easy", 3, false, 3, ""}, {"lost", "cycle", Mixed, 3, true, 4, ""}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if book.Clear(); len(storage) != 1 {
		t.Errorf("clearing leaves %v", storage)
	}
}

func TestATrendComparesTwoStretchesAtOneLevel(t *testing.T) {
	var played []Result
	for _, outcome := range "LLWLLWWLWW" {
		played = append(played, Result{Level: "expert", Lost: true}, Result{Level: "normal", Lost: outcome == 'L'})
	}
	if got, want := TrendOf(played), (Trend{Level: "normal", Recent: 4, Before: 1, Next: "expert"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
