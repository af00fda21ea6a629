package season_test

import (
	"compress/gzip"
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// oldEpisode is an ended episode as release 2 wrote it, with what that release ruled.
type oldEpisode struct {
	File          json.RawMessage
	Leaves, Stays string
	SpendsToken   bool `json:"spends_token"`
	Place         int
}

// oldEpisodes returns three whole seasons.
func oldEpisodes(t *testing.T) (all []oldEpisode) {
	t.Helper()
	file, err := os.Open("testdata/release-2.json.gz")
	apptest.Must(t, err)
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	apptest.Must(t, err)
	apptest.Must(t, json.NewDecoder(unzipped).Decode(&all))
	return all
}

func (old oldEpisode) open(t *testing.T) *match.Match {
	t.Helper()
	in, err := store.New(apptest.Storage{}).Examine(old.File)
	apptest.Must(t, err)
	return in.Match
}

func TestAnEpisodeThatEndedInRelease2KeepsItsOutcomeAndTheSeasonGoesOn(t *testing.T) {
	all := oldEpisodes(t)
	for i, old := range all {
		m := old.open(t)
		season.Resume(m)
		c := show.Climax(reloaded(t, m))
		if c.Players[c.Leaves].Name != old.Leaves || c.Players[c.Stays].Name != old.Stays || c.Place(c.Me) != old.Place || show.GoesOn(m) != (old.Place == 0) {
			t.Errorf("episode %d: %s The human's place is %d, and was %d", c.Episode, c.Story(), c.Place(c.Me), old.Place)
		}
		if old.Place > 0 {
			playedOn(t, m)
			continue
		}
		rng := rand.New(rand.NewPCG(1, 0))
		next, err := show.Next(m, rng)
		apptest.Must(t, err)
		then := all[i+1].open(t)
		if was, is := mustJSON(t, []any{then.Series.Members, then.Setup().Seats}), mustJSON(t, []any{next.Series.Members, next.Setup().Seats}); was != is {
			t.Errorf("release 2 went on with\n%s\nand this one with\n%s", was, is)
		}
		if solotest.Settle(show, apptest.PlayedOut(t, reloaded(t, next), bots.Normal, rng)).Form == season.ByWealth {
			t.Error("the next episode has no plea")
		}
	}
}

func TestAnEpisodeLeftRunningInRelease2EndsInAPleaWithItsMemories(t *testing.T) {
	ended := oldEpisodes(t)[2].open(t)
	m := ended.Prefix(len(ended.Log()) / 2)
	season.Resume(m)
	c := solotest.Settle(show, apptest.PlayedOut(t, reloaded(t, m), bots.Normal, rand.New(rand.NewPCG(1, 0))))
	remembers := func(kind match.DeedKind) bool {
		return slices.ContainsFunc(c.Deeds, func(deed match.Deed) bool { return deed.Kind == kind })
	}
	if c.Form != season.ByPlea || !remembers(match.Helped) || !remembers(match.Wronged) {
		t.Errorf("the climax has the form %d and the deeds %v", c.Form, c.Deeds)
	}
}

func mustJSON(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	apptest.Must(t, err)
	return string(data)
}
