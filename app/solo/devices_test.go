package solo_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

type device = solotest.Device

func restore(t *testing.T, to device, backup []byte) store.Restored {
	t.Helper()
	count, err := to.Restore(backup)
	apptest.Must(t, err)
	return count
}

func backUp(from device) []byte { return from.Library.Backup().Encode() }

// logOf tells matches apart on any device, whatever their ids there.
func logOf(m *match.Match) string {
	_, fromSeats, _ := strings.Cut(string(m.Encode()), "\n")
	return fromSeats
}

// all says all that a player can see of their progress, one thing a line.
func all(d device) (lines []string) {
	logs := map[string]string{}
	for _, stub := range d.Library.List() {
		entry := d.Library.Entry(stub.ID)
		logs[entry.ID] = logOf(d.Load(entry.ID))
		lines = append(lines, fmt.Sprint("match ", entry.Title, entry.Kind, entry.Owner, logs[entry.ID]))
	}
	for _, result := range d.Results.List() {
		lines = append(lines, fmt.Sprint("result ", result))
	}
	for _, drill := range d.Results.Drills() {
		lines = append(lines, fmt.Sprint("drill ", drill.Cost))
	}
	for date := d.Today(); date >= "2030-01-01"; date = match.DateOf(date.Midnight().AddDate(0, 0, -1)) {
		day := d.Days.Day(date)
		if day.Over {
			day.Match = logs[day.Match]
		} else {
			day.Match = d.Library.Custody(day.Match).Family(day.Match)
		}
		lines = append(lines, fmt.Sprint("day ", date, day))
	}
	if episode := d.Season(); episode != nil {
		plea, _ := json.Marshal(episode.Series.Plea)
		lines = append(lines, "season "+string(plea)+logOf(episode))
	}
	for _, preset := range (store.Shelf{Storage: d.Library.Notes()}).List(cycle.Game) {
		lines = append(lines, fmt.Sprint("preset ", preset.Seats))
	}
	lines = append(lines, fmt.Sprint("ladder ", d.Library.Notes().FirstLines("mainmatch/solo/")), fmt.Sprint("streak ", d.Days.Streak(d.Today())))
	slices.Sort(lines)
	return lines
}

func expectAlike(t *testing.T, a, b device) {
	t.Helper()
	onA, onB := all(a), all(b)
	if slices.Equal(onA, onB) {
		return
	}
	for _, line := range slices.Concat(onA, onB) {
		if slices.Contains(onA, line) != slices.Contains(onB, line) {
			t.Errorf("only one device has %.150s", line)
		}
	}
	t.Fatalf("the devices differ, in %d and %d lines", len(onA), len(onB))
}

func TestPlayGoesFromOneDeviceToAnotherAndBack(t *testing.T) {
	world := solotest.NewWorld(t, 1)
	a, b := world.Open(apptest.Storage{}), world.Open(apptest.Storage{})
	episode, today := a.PlayOn(a.BeginSeason()), a.PlayOn(a.BeginDaily())
	restore(t, b, backUp(a))
	b.NextEpisode(b.Survive(b.Load(episode.ID)))
	b.Review(b.Finish(b.Load(today.ID)))
	apptest.Must(t, b.Library.Rename(today.ID, "My best"))

	if got, want := restore(t, a, backUp(b)), (store.Restored{Added: 1, Continued: 2}); got != want {
		t.Errorf("restored %+v, want %+v", got, want)
	}
	expectAlike(t, a, b)
	if season.Number(a.Season()) != 2 || a.Days.Streak(world.Today()) != 1 || len(a.Results.Drills()) != 3 || len(a.Results.List()) != 2 {
		t.Errorf("the first device has %.80q", all(a))
	}
}

func TestAForkKeepsBothAndTheFirstToFinishCounts(t *testing.T) {
	world := solotest.NewWorld(t, 2)
	a, b := world.Open(apptest.Storage{}), world.Open(apptest.Storage{})
	today := a.BeginDaily()
	restore(t, b, backUp(a))
	first := b.Finish(b.Load(today.ID))
	a.Finish(today)

	if got, want := restore(t, a, backUp(b)), (store.Restored{Forked: 1}); got != want {
		t.Errorf("restored %+v, want %+v", got, want)
	}
	if stands := a.Load(a.Days.Day(world.Today()).Match); logOf(stands) != logOf(first) || len(a.Results.List()) != 1 || len(a.Library.List()) != 2 {
		t.Errorf("the first device has %.80q", all(a))
	}
}

func TestBotsThatMovedWhileAMatchWasOnlyLookedAtMakeNoFork(t *testing.T) {
	world := solotest.NewWorld(t, 3)
	a, b := world.Open(apptest.Storage{}), world.Open(apptest.Storage{})
	episode := a.BeginSeason()
	restore(t, b, backUp(a))
	b.PlayOn(b.Load(episode.ID))
	apptest.Must(t, episode.Apply(match.Entry{Seat: 3, Move: match.Give{Target: 1, Garnets: 1}}))
	a.Keep(episode)
	restore(t, a, backUp(b))
	expectAlike(t, a, b)
}

// act does something that a player might, and returns the match that it played, if any.
func act(t *testing.T, d device) *match.Match {
	entries := d.Library.List()
	var picked *match.Match
	if len(entries) > 0 {
		picked = d.Load(entries[d.Rand.IntN(min(len(entries), 4))].ID)
	}
	running, episode := picked != nil && picked.Phase() != match.Over, d.Season()
	switch choice := d.Rand.IntN(12); {
	case choice < 2 && d.Days.Day(d.Today()).Match == "":
		return d.BeginDaily()
	case choice == 2 && episode == nil:
		return d.BeginSeason()
	case choice <= 3 && episode != nil && d.Show.GoesOn(episode):
		return goOn(d, episode)
	case choice <= 5 && running:
		return d.PlayOn(picked)
	case choice <= 8 && running:
		return d.Finish(picked)
	case choice <= 7 && picked != nil:
		d.Review(picked)
	case choice == 8 && len(d.Results.Drills()) > 0:
		drill := d.Results.Drills()[0]
		d.Results.SolveDrill(drill.Match, drill.Known)
	case choice == 9 && picked != nil:
		apptest.Must(t, d.Library.Rename(picked.ID, d.Now.String()))
	case choice == 10:
		games.Find("dmer").Solo.RememberRung(d.Library.Notes(), d.Rand.IntN(4))
		_, err := store.Shelf{Storage: d.Library.Notes()}.Add(store.Preset{Name: "Ours", Seats: 4 + d.Rand.IntN(2), Settings: cycle.Game.DefaultSettings(4)})
		apptest.Must(t, err)
	case choice == 11:
		d.Now = d.Now.AddDate(0, 0, 1)
	}
	return nil
}

// goOn answers one question of an episode's climax or, with none left, starts the next episode.
func goOn(d device, episode *match.Match) *match.Match {
	c := d.Show.Climax(episode)
	if c.Asks == season.Settled {
		return d.NextEpisode(episode)
	}
	choices := solotest.AsTheCastWould(c)
	if c.Asks == season.AskBacking {
		choices.Backing = &match.Backing{Seat: c.Sides[d.Rand.IntN(2)].Who}
	}
	d.Choose(episode, choices, d.Tick())
	return nil
}

// holds reports whether one match has every move that a human made in another, and all that led to them.
func holds(whole, part *match.Match) bool {
	end := len(part.Log())
	for end > 0 && part.Log()[end-1].Seat > 0 {
		end--
	}
	return len(whole.Log()) >= end && logOf(whole.Prefix(end)) == logOf(part.Prefix(end))
}

func TestTwoDevicesThatExchangeBackupsInAnyOrderEndAlike(t *testing.T) {
	forks := 0
	for seed := range uint64(20) {
		world := solotest.NewWorld(t, seed)
		storages := [2]apptest.Storage{{}, {}}
		devices := [2]device{world.Open(storages[0]), world.Open(storages[1])}
		var backups [][]byte
		var played []*match.Match
		for range 70 {
			i := world.Rand.IntN(2)
			switch choice := world.Rand.IntN(6); {
			case choice == 0:
				backups = append(backups, backUp(devices[i]))
			case choice == 1 && len(backups) > 0:
				backup := backups[max(len(backups)-1-world.Rand.IntN(3), 0)]
				forks += restore(t, devices[i], backup).Forked
				once := maps.Clone(storages[i])
				if restore(t, devices[i], backup); !maps.Equal(storages[i], once) {
					t.Fatalf("seed %d: restoring twice changed something", seed)
				}
			default:
				if m := act(t, devices[i]); m != nil {
					played = append(played, m)
				}
			}
		}
		restore(t, devices[0], backUp(devices[1]))
		restore(t, devices[1], backUp(devices[0]))
		t.Log("seed", seed)
		expectAlike(t, world.Open(storages[0]), world.Open(storages[1]))
		expectEachOnce(t, devices[0], played)
	}
	if forks == 0 {
		t.Error("no match was ever forked")
	}
}

func expectEachOnce(t *testing.T, d device, played []*match.Match) {
	t.Helper()
	families := map[string][]*match.Match{}
	var kept []*match.Match
	for _, stub := range d.Library.List() {
		entry := d.Library.Entry(stub.ID)
		m, family := d.Load(entry.ID), entry.Family(entry.ID)
		if slices.ContainsFunc(families[family], func(other *match.Match) bool { return holds(other, m) || holds(m, other) }) {
			t.Errorf("%s is doubled", entry.Title)
		}
		families[family] = append(families[family], m)
		kept = append(kept, m)
	}
	ended := map[string]bool{}
	for _, m := range played {
		if !slices.ContainsFunc(kept, func(other *match.Match) bool { return holds(other, m) }) {
			t.Errorf("moves of %s are lost", m.Title)
		}
		switch {
		case m.Phase() != match.Over:
		case m.Kind == match.KindEpisode:
			ended[fmt.Sprint(m.Series.Season, season.Number(m))] = true
		case !ended[string(m.Date)]:
			ended[string(m.Date)] = true
			if stands := d.Load(d.Days.Day(m.Date).Match); logOf(stands) != logOf(m) {
				t.Errorf("the first attempt to finish on %s does not stand", m.Date)
			}
		}
	}
	if got := len(d.Results.List()); got != len(ended) {
		t.Errorf("%d results of %s", got, strings.Join(slices.Sorted(maps.Keys(ended)), ", "))
	}
}

func TestAStaleCopyOfAnEpisodeDoesNotUndoItsEnd(t *testing.T) {
	world := solotest.NewWorld(t, 4)
	a, b := world.Open(apptest.Storage{}), world.Open(apptest.Storage{})
	episode := a.BeginSeason()
	restore(t, b, backUp(a))
	ended := b.Survive(b.Load(episode.ID))
	for _, play := range []func(*match.Match) *match.Match{a.PlayOn, a.Finish} {
		episode = play(episode)
		if restore(t, b, backUp(a)); logOf(b.Season()) != logOf(ended) {
			t.Error("the season has left the ending that counts")
		}
	}
}

func TestOfTwoPleasTheFirstStandsOnBothDevices(t *testing.T) {
	world := solotest.NewWorld(t, 6)
	storage := apptest.Storage{}
	a, b := world.Open(storage), world.Open(apptest.Storage{})
	episode := a.Finish(a.BeginSeason())
	for a.Show.Climax(episode).Asks != season.AskBacking {
		episode = a.Finish(a.BeginSeason())
	}
	unpleaded := backUp(a)
	restore(t, b, unpleaded)
	sides := a.Show.Climax(episode).Sides
	for i, d := range []device{a, b} {
		d.Choose(d.Season(), match.Plea{Backing: &match.Backing{Seat: sides[i].Who}}, d.Tick())
	}
	a = world.Open(storage)
	if count := restore(t, a, unpleaded); count.Continued+count.Forked > 0 {
		t.Errorf("an older backup brought %+v", count)
	}
	restore(t, a, backUp(b))
	restore(t, b, backUp(a))
	expectAlike(t, a, b)
	if c := b.Show.Climax(b.Season()); c.Asks != season.Settled || c.BackingOf(c.Me).Seat != sides[0].Who {
		t.Errorf("the plea is %+v", c.Choices())
	}
}

func TestAPleaDoesNotHandTheSeasonToALaterEnding(t *testing.T) {
	world := solotest.NewWorld(t, 7)
	a, b := world.Open(apptest.Storage{}), world.Open(apptest.Storage{})
	episode := a.BeginSeason()
	restore(t, b, backUp(a))
	first := a.Finish(episode)
	b.Finish(b.Season())
	restore(t, a, backUp(b))
	if a.Plead(a.Season()); logOf(a.Season()) != logOf(first) || a.Show.Climax(a.Season()).Asks != season.Settled {
		t.Error("the season has left the ending that counts, or lost its plea")
	}
}

func TestAHostsOlderBackupIsNoFork(t *testing.T) {
	d := solotest.NewWorld(t, 5).Open(apptest.Storage{})
	m := apptest.Played(t, cycle.Game, "cooperator", 4, 1, 1).Prefix(3)
	m.Desk = &match.Desk{Revision: 1, Deadline: 100}
	d.Keep(m)
	older := backUp(d)
	m.Desk = &match.Desk{Revision: 2, Deadline: 200}
	d.Keep(m)
	if count := restore(t, d, older); count != (store.Restored{Known: 1}) || d.Load(m.ID).Desk.Deadline != 200 {
		t.Errorf("restored %+v", count)
	}
}
