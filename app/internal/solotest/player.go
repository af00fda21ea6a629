// Package solotest plays a player's part on a device, for tests and benchmarks of what is kept.
package solotest

import (
	"math/rand/v2"
	"testing"
	"time"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// World is the clock and the luck that a player's devices share.
type World struct {
	T    testing.TB
	Now  time.Time
	Rand *rand.Rand
}

// NewWorld begins on 1 January 2030.
func NewWorld(t testing.TB, seed uint64) *World {
	return &World{T: t, Now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC), Rand: rand.New(rand.NewPCG(seed, 0))}
}

// Tick moves the clock on a second, so that no two things happen at once.
func (w *World) Tick() time.Time {
	w.Now = w.Now.Add(time.Second)
	return w.Now
}

// Today returns the date.
func (w *World) Today() match.Date { return match.DateOf(w.Now) }

// Device is one browser.
type Device struct {
	*World
	solo.Progress
}

// Open loads the page afresh on a storage.
func (w *World) Open(storage store.Storage) Device {
	l := store.New(storage)
	l.UseClock(w.Tick)
	return Device{w, solo.ProgressOf(l, games.Solo())}
}

// Keep saves a match and notes what it adds, as the screen of play does.
func (d Device) Keep(m *match.Match) *match.Match {
	_ = d.Library.Save(m) // a test of full storage asks Unsaved
	d.Note(m, d.Tick())
	return m
}

// Load opens a saved match.
func (d Device) Load(id string) *match.Match {
	d.T.Helper()
	content, err := d.Library.Load(id)
	apptest.Must(d.T, err)
	return content.Match
}

// BeginDaily starts today's match.
func (d Device) BeginDaily() *match.Match {
	d.T.Helper()
	m, err := games.Solo().DailyMatch(d.Today(), match.KindDaily, match.Profile{Name: "Zoë"})
	apptest.Must(d.T, err)
	return d.Keep(m)
}

// BeginSeason starts a season.
func (d Device) BeginSeason() *match.Match {
	d.T.Helper()
	m, err := games.Solo().Season().First(match.Profile{Name: "Zoë"}, bots.Normal, d.Rand)
	apptest.Must(d.T, err)
	return d.Keep(m)
}

// Plead plays what is left of an ended episode's climax, as one of the cast would.
func (d Device) Plead(ended *match.Match) *match.Match {
	for c := d.Show.Climax(ended); c.Asks != season.Settled; c = d.Show.Climax(ended) {
		d.Choose(ended, AsTheCastWould(c), d.Tick())
	}
	return ended
}

// AsTheCastWould returns the human's choices, with the waiting question answered as one of the cast would answer it.
func AsTheCastWould(c *season.Climax) match.Plea {
	choices := c.Choices()
	switch c.Asks {
	case season.AskOpponent:
		choices.Opponent = new(c.EasiestRival())
	case season.AskAppeal:
		choices.Appeal = new(c.SideOf(c.Me).Appeal)
	case season.AskStake:
		choices.Stake = match.StakeEnough
	case season.AskBacking:
		choices.Backing = new(c.Leaning(c.Me))
	}
	return choices
}

// Settle is [Device.Plead] for an episode that is kept nowhere.
func Settle(show season.Show, ended *match.Match) *season.Climax {
	for {
		c := show.Climax(ended)
		if c.Asks == season.Settled {
			return c
		}
		season.Choose(ended, AsTheCastWould(c))
	}
}

// NextEpisode starts the one after an episode that has ended.
func (d Device) NextEpisode(ended *match.Match) *match.Match {
	d.T.Helper()
	m, err := games.Solo().Season().Next(d.Plead(ended), d.Rand)
	apptest.Must(d.T, err)
	return d.Keep(m)
}

// Finish plays a match to its end.
func (d Device) Finish(m *match.Match) *match.Match {
	return d.Keep(apptest.PlayedOut(d.T, m, bots.Normal, d.Rand))
}

// Survive plays an episode before the final to an end at which the player stays in the season, once they [Device.Plead].
func (d Device) Survive(m *match.Match) *match.Match {
	for {
		if ended := apptest.PlayedOut(d.T, m, bots.Normal, d.Rand); Settle(d.Show, ended.Prefix(len(ended.Log()))).Place(season.Human) == 0 {
			return d.Keep(ended)
		}
	}
}

// PlayOn plays half of what is left of a match.
func (d Device) PlayOn(m *match.Match) *match.Match {
	ended := apptest.PlayedOut(d.T, m, bots.Normal, d.Rand)
	return d.Keep(ended.Prefix((len(m.Log()) + len(ended.Log()) + 1) / 2))
}

// Review keeps what the coach says of a finished match: three drills, and a day's marks.
func (d Device) Review(m *match.Match) {
	d.Results.AddDrills(drillsOf(m)...)
	d.grade(m)
}

func drillsOf(m *match.Match) (drills []solo.Drill) {
	for i := range 3 {
		cost := float64(len(m.Log())%97+i) / 300
		drills = append(drills, solo.Drill{Match: m.ID, Known: 20 * (i + 1), Title: m.Game().Title + ", round 2: +12.3%", Cost: cost})
	}
	return drills
}

func (d Device) grade(m *match.Match) {
	d.Days.Grade(m, "🟩🟩🟨🟩🟥🟩🟩🟨🟩", 80+len(m.Log())%20)
}

// PlayYears plays and reviews a daily match each day, and a season each month that lasts to the final. It returns how many matches that were.
// To be quick it plays a month's matches once, and stores them again under other ids and dates.
func (d Device) PlayYears(years int) (matches int) {
	var days []*match.Match
	for range 30 {
		m, err := games.Solo().DailyMatch(d.Today(), match.KindDaily, match.Profile{Name: "Zoë"})
		apptest.Must(d.T, err)
		days = append(days, apptest.PlayedOut(d.T, m, bots.Normal, d.Rand))
		d.Now = d.Now.AddDate(0, 0, 1)
	}
	episodes := d.wholeSeason()
	var drills []solo.Drill
	keep := func(m *match.Match) {
		m.ID = ""
		d.grade(d.Keep(m))
		drills = append(drills, drillsOf(m)...)
		matches++
	}
	for day, end := 0, d.Now.AddDate(years, 0, 0); d.Now.Before(end); day++ {
		d.Now = d.Now.AddDate(0, 0, 1)
		m := days[day%len(days)]
		m.Date = d.Today()
		m.Title = "Daily match, " + string(m.Date)
		keep(m)
		if d.Now.Day() == 1 {
			for _, episode := range episodes {
				episode.Series.Season = "season" + d.Now.Format("200601")
				keep(episode)
			}
		}
	}
	d.Results.AddDrills(drills...)
	return matches
}

func (d Device) wholeSeason() (episodes []*match.Match) {
	scratch := d.Open(apptest.Storage{})
	m := scratch.BeginSeason()
	for season.Number(m) < season.Episodes {
		m = scratch.Survive(m)
		episodes = append(episodes, m)
		m = scratch.NextEpisode(m)
	}
	return append(episodes, scratch.Plead(scratch.Finish(m)))
}
