package results

import (
	"maps"
	"slices"
	"testing"
	"time"

	"mainmatch/app/table"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

type memory map[string]string

func (m memory) Get(key string) (string, bool) { text, found := m[key]; return text, found }
func (m memory) Set(key, text string) error    { m[key] = text; return nil }
func (m memory) Remove(key string)             { delete(m, key) }
func (m memory) Keys() []string                { return slices.Collect(maps.Keys(m)) }

// ended returns a match in which seat 0 betrayed seat 1, and nothing else happened.
func ended(t *testing.T, id string, bots ...string) *match.Match {
	t.Helper()
	setup := match.Setup{Settings: cycle.Game.DefaultSettings(len(bots))}
	for seat, bot := range bots {
		setup.Seats = append(setup.Seats, match.Player{Name: match.Seat(seat).DefaultName(), Bot: bot})
	}
	m, err := table.NewMatch(setup, match.Meta{})
	for _, e := range []match.Entry{
		{Seat: 0, Move: cycle.Submit{Target: 1, Choice: cycle.Betray}}, {Seat: 0, Move: cycle.Agree{Target: 1}},
		{Seat: 1, Move: cycle.Submit{Target: 0, Choice: cycle.Cooperate}}, {Seat: 1, Move: cycle.Agree{Target: 0}},
		{Seat: match.NoSeat, Move: match.Close{}},
	} {
		if err == nil {
			err = m.Apply(e)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	m.ID = id
	return m
}

func TestOnlyFinishedSoloMatchesCountAndEachOnce(t *testing.T) {
	storage := memory{keyPrefix + "junk": "{", "other": "kept"}
	book, won := Book{storage}, ended(t, "won", "", "easy", "easy")
	practice, err := table.Practice(won, len(won.Events()), match.NoSeat)
	if err != nil {
		t.Fatal(err)
	}
	for i, m := range []*match.Match{
		ended(t, "running", "", "easy", "easy").Prefix(2), ended(t, "friends", "", "", "easy"), practice,
		won, ended(t, "lost", "expert", "", "easy"), won,
	} {
		if err := book.Note(m, time.Unix(int64(i), 0)); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := book.List(), []Result{{"won", "cycle", "easy", 3, false, 3}, {"lost", "cycle", Mixed, 3, true, 4}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if book.Clear(); len(storage) != 1 {
		t.Errorf("clearing leaves %v", storage)
	}
}
