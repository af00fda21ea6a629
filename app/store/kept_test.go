package store_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/host/desk"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

// testdata/kept holds what is not a match file: links, presets, and all that a browser had stored.
// Each was written by the release of its version, and is never written again.

func kept(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/kept/" + name)
	apptest.Must(t, err)
	return data
}

// keptStorage returns a browser's storage, and checks that each match in it opens whole.
func keptStorage(t *testing.T, version string) (storage apptest.Storage, matches map[string]*match.Match) {
	t.Helper()
	apptest.Must(t, json.Unmarshal(kept(t, version+"-storage.json"), &storage))
	l, matches := store.New(storage), map[string]*match.Match{}
	for id := range storage.FirstLines(store.KeyPrefix) {
		content, err := l.Load(id)
		apptest.Must(t, err)
		matches[id] = content.Match
	}
	return storage, matches
}

func TestLinksOfEveryReleaseOpenWhole(t *testing.T) {
	for version, idPrefix := range map[string]string{"v1": "solo-", "v2": "deals-"} {
		_, matches := keptStorage(t, version)
		for _, game := range []string{"cycle", "dmer"} {
			m, err := link.Unpack(strings.TrimSpace(string(kept(t, version+"-"+game+"-link.txt"))))
			apptest.Must(t, err)
			if m.Phase() != match.Over || !bytes.Equal(m.Summary(), matches[idPrefix+game].Summary()) {
				t.Errorf("the %s link of %s opens another match", version, game)
			}
		}
	}
}

func TestRelease1sPresetsAndResultsAreKept(t *testing.T) {
	storage, _ := keptStorage(t, "v1")
	var want []solo.Result
	for _, game := range []string{"cycle", "dmer"} {
		file := kept(t, "v1-"+game+"-preset.json")
		p, err := store.ReadPreset(file)
		apptest.Must(t, err)
		stored := store.Shelf{Storage: storage}.List(rules.Find(game))
		if len(stored) != 1 || !bytes.Equal(stored[0].Encode(), file) || !bytes.Equal(p.Encode(), file) {
			t.Errorf("%s is read as %s and listed as %v", file, p.Encode(), stored)
		}
		want = append(want, solo.Result{ID: "solo-" + game, Game: game, Level: "normal", Seats: 4, Lost: true, Ended: 1_800_000_000})
	}
	if got := (solo.Book{Library: store.New(storage)}).List(); !slices.Equal(got, want) {
		t.Errorf("the results are %v, want %v", got, want)
	}
}

func TestRelease1sDesksKnowWhatTheyHaveSent(t *testing.T) {
	_, matches := keptStorage(t, "v1")
	for _, game := range []string{"cycle", "dmer"} {
		front := games.Find(game).Desk
		d, err := desk.Open(matches["hosted-"+game], desk.Config{Thinker: apptest.AtOnce{}, Game: front.Chat, Teller: front.Teller})
		apptest.Must(t, err)
		for _, message := range d.Outbox() {
			if !message.Sent {
				t.Errorf("%s would send again:\n%s", game, message.Text)
			}
		}
	}
}

func TestASeasonADayADrillAndTheLastSoloAreKept(t *testing.T) {
	storage, matches := keptStorage(t, "v2")
	day := solo.Diary{Library: store.New(storage)}.Day("2030-03-05")
	if want := (solo.Day{Match: day.Match, Over: true, Lost: true, Marks: "🟩🟨", Accuracy: 87}); day != want || matches[day.Match] == nil {
		t.Errorf("the day is %v", day)
	}
	drills := solo.Book{Library: store.New(storage)}.Drills()
	if !slices.Equal(drills, []solo.Drill{{Match: day.Match, Known: 3, Title: "Turn 1", Cost: 0.25}}) {
		t.Errorf("the drills are %v", drills)
	}
	if left := store.MarksOf(storage, day.Match).Get("clock"); left != 42 {
		t.Errorf("the bookmark is %d", left)
	}
	if m := solo.ProgressOf(store.New(storage), games.Solo()).Season(); m == nil || !season.Is(m) || season.Number(m) != 2 {
		t.Error("the season is not at its second episode")
	}
	race, err := games.Find("dmer").Solo.Again(storage, match.Profile{}, true)
	apptest.Must(t, err)
	if rung, _ := games.Find("dmer").Solo.RungOf(race); rung != 2 {
		t.Errorf("the race is rung %d", rung)
	}
	ring, err := games.Find("cycle").Solo.Again(storage, match.Profile{}, true)
	apptest.Must(t, err)
	if seats := ring.Setup().Seats; len(seats) != 3 || seats[2].Bot != "expert" {
		t.Errorf("the seats are %v", seats)
	}
}
