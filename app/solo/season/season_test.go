package season_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo/season"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var show = games.Solo().Season()

var seasons = flag.Int("seasons", 60, "how many seasons each level plays in TestSkillDecidesMoreThanLuck")

// play returns the episodes of a season among normal bots, up to the human's last.
func play(t *testing.T, bot string, seed uint64) (episodes []*match.Match) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	for m, err := show.First(match.Profile{}, bots.Normal, rng); ; m, err = show.Next(m, rng) {
		apptest.Must(t, err)
		m = apptest.PlayedOut(t, m, bot, rng)
		if episodes = append(episodes, m); show.Place(m, 0) > 0 {
			return episodes
		}
	}
}

func TestSkillDecidesMoreThanLuck(t *testing.T) {
	mean, wins := map[string]float64{}, map[string]int{}
	for _, bot := range []string{"random", bots.Easy, bots.Normal, bots.Expert} {
		for seed := range uint64(*seasons) {
			episodes := play(t, bot, seed)
			place := show.Place(episodes[len(episodes)-1], 0)
			if mean[bot] += float64(place) / float64(*seasons); place == 1 {
				wins[bot]++
			}
		}
		t.Logf("%s: mean place %.1f, and %d wins in %d", bot, mean[bot], wins[bot], *seasons)
	}
	if mean[bots.Expert] >= mean[bots.Easy] || wins[bots.Expert] <= wins[bots.Easy] || mean[bots.Normal]+1 > mean["random"] {
		t.Errorf("the mean places are %v, and the wins %v", mean, wins)
	}
}

func TestAWrongIsRememberedToTheEndAndOnlyByItsVictim(t *testing.T) {
	type grudge struct{ holder, against string }
	carried := 0
	for seed := range uint64(6) {
		before := map[grudge]int{}
		for _, m := range play(t, bots.Expert, seed) {
			m, err := rules.ReadMatch(m.Encode())
			apptest.Must(t, err)
			names, now := m.View(match.NoSeat).Common(), map[grudge]int{}
			for _, e := range m.Events() {
				acted, _ := e.Fact.(match.Acted)
				if memory, ok := acted.Move.(deal.Remember); ok {
					if now[grudge{names.Name(acted.Seat), names.Name(memory.Target)}] = memory.Wrongs; e.Audience != match.GroupOf(acted.Seat) {
						t.Errorf("a memory is told to %v", e.Audience.Seats())
					}
				}
			}
			seated := func(name string) bool {
				return slices.ContainsFunc(names.Players, func(p match.Profile) bool { return p.Name == name })
			}
			for g, wrongs := range before {
				if wrongs > 0 && seated(g.holder) && seated(g.against) {
					if carried++; now[g] < wrongs {
						t.Errorf("seed %d: %v is forgotten in episode %d", seed, g, season.Number(m))
					}
				}
			}
			before = now
		}
	}
	if carried == 0 {
		t.Error("no grudge lasted two episodes")
	}
}

func TestNoEpisodeFollowsTheFinal(t *testing.T) {
	m, err := show.First(match.Profile{Name: "Ada"}, bots.Easy, rand.New(rand.NewPCG(1, 0)))
	if err != nil || !season.Is(m) {
		t.Fatalf("no season began: %v", err)
	}
	if m.Series.Episodes = make([]match.Episode, season.Episodes); season.Is(m) {
		t.Error("a seventh episode is taken for part of a season")
	}
}
