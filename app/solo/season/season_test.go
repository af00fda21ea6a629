package season_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/solo/season"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

var show = games.Solo().Season()

// habit is a way to play the human's seat.
type habit struct {
	// duels and races name the bot that plays each game.
	duels, races string
	// opens are the first moves of the season.
	opens []match.Move
	// amend changes the choices that the cast would make in a climax. It may be nil.
	amend func(c *season.Climax, choices *match.Plea)
}

func level(bot string) habit { return habit{duels: bot, races: bot} }

// play returns the episodes of a season among normal bots, up to the human's last, each with its climax played.
func (how habit) play(t testing.TB, seed uint64) (episodes []*match.Match) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	for m, err := show.First(match.Profile{}, bots.Normal, rng); ; m, err = show.Next(m, rng) {
		apptest.Must(t, err)
		for _, move := range how.opens {
			apptest.Must(t, m.Apply(match.Entry{Seat: season.Human, Move: move}))
		}
		how.opens = nil
		m = apptest.PlayedOut(t, m, map[string]string{"cycle": how.duels, "dmer": how.races}[m.Game().ID], rng)
		for c := show.Climax(m); c.Asks != season.Settled; c = show.Climax(m) {
			choices := solotest.AsTheCastWould(c)
			if how.amend != nil {
				how.amend(c, &choices)
			}
			season.Choose(m, choices)
		}
		episodes = append(episodes, m)
		if !show.GoesOn(m) {
			return episodes
		}
	}
}

func reloaded(t testing.TB, m *match.Match) *match.Match {
	t.Helper()
	m, err := rules.ReadMatch(m.Encode())
	apptest.Must(t, err)
	return m
}

// playedOn returns the episodes that the cast plays alone after the human's last.
func playedOn(t testing.TB, m *match.Match) (episodes []*match.Match) {
	t.Helper()
	for season.Number(m) < season.Episodes {
		luck := season.LuckAfter(m)
		next, err := show.Next(m, luck)
		apptest.Must(t, err)
		apptest.Must(t, bots.Play(next, luck))
		m = reloaded(t, next)
		episodes = append(episodes, m)
	}
	return episodes
}

func TestTheCastPlaysOnToTheSameEndEveryTime(t *testing.T) {
	episodes := level("random").play(t, 1)
	var ends []season.Standing
	for range 2 {
		rest := playedOn(t, episodes[len(episodes)-1])
		final := rest[len(rest)-1]
		if c := show.Climax(final); c.Winner() <= season.Human || c.Backers().Has(season.Human) {
			t.Errorf("%d wins before the jury %v", c.Winner(), c.Backers().Seats())
		}
		ends = append(ends, show.Standing(final))
	}
	if len(ends[0].Moments) != 5 || !slices.Equal(ends[0].Moments, ends[1].Moments) {
		t.Errorf("the moments are %v, and then %v", ends[0].Moments, ends[1].Moments)
	}
}

func TestASeasonWaitsForItsClimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	m, err := show.First(match.Profile{}, bots.Normal, rng)
	apptest.Must(t, err)
	m = apptest.PlayedOut(t, m, bots.Normal, rng)
	if _, err := show.Next(m, rng); err == nil || !show.GoesOn(m) || show.UpNext(m) != "Who leaves after episode 1?" {
		t.Error("the plea was passed over")
	}
	solotest.Settle(show, m)
	_, err = show.Next(m, rng)
	apptest.Must(t, err)
}

func TestAWrongIsRememberedToTheEndAndOnlyByItsVictim(t *testing.T) {
	type grudge struct{ holder, against string }
	carried := 0
	for seed := range uint64(6) {
		before := map[grudge]int{}
		for _, m := range level(bots.Expert).play(t, seed) {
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
