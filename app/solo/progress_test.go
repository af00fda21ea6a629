package solo_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/solo"
	"mainmatch/app/store"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

func imported(t *testing.T, d device, file []byte) *match.Match {
	t.Helper()
	in, err := d.Library.Examine(file)
	apptest.Must(t, err)
	return d.Load(d.Library.Keep(in))
}

func TestAFriendsMatchesAddNothingUntilTheyAreClaimed(t *testing.T) {
	world := solotest.NewWorld(t, 1)
	me, friend := world.Open(apptest.Storage{}), world.Open(apptest.Storage{})
	mine := me.BeginSeason()
	theirEpisode := friend.PlayOn(friend.BeginSeason())
	theirSave, _ := friend.Library.Text(friend.PlayOn(friend.BeginDaily()).ID) // its label says "mine"
	var guests []*match.Match
	for _, file := range [][]byte{theirEpisode.Encode(), []byte(theirSave)} {
		guest := me.Finish(imported(t, me, file))
		me.Review(guest)
		guests = append(guests, guest)
	}
	other := world.Open(apptest.Storage{})
	restore(t, other, backUp(me))
	for _, d := range []device{me, other} {
		if d.Season().ID != mine.ID || d.Days.Day(world.Today()).Match != "" || len(d.Results.List())+len(d.Results.Drills()) > 0 {
			t.Errorf("with a friend's matches the progress is %.80q", all(d))
		}
	}

	for _, m := range guests {
		apptest.Must(t, me.Claim(m, world.Tick()))
	}
	restore(t, other, backUp(me))
	if other.Season().ID != theirEpisode.ID || other.Days.Streak(world.Today()) != 1 || len(other.Results.List()) != 2 {
		t.Errorf("once they are claimed the progress is %.80q", all(other))
	}
}

func TestASecondAttemptAtADayIsPractice(t *testing.T) {
	d := solotest.NewWorld(t, 1).Open(apptest.Storage{})
	first := d.BeginDaily()
	again, err := games.Solo().DailyMatch(d.Today(), match.KindPractice, match.Profile{})
	apptest.Must(t, err)
	d.Finish(again)
	if day := d.Days.Day(d.Today()); day.Over || day.Match != first.ID || len(d.Results.List()) > 0 || d.StandingOf(again) != solo.Practice {
		t.Errorf("the day is %+v", day)
	}
}

func TestWhatFullStorageRefusedIsWrittenOnceThereIsRoom(t *testing.T) {
	world, storage := solotest.NewWorld(t, 1), apptest.NewLimited()
	d := world.Open(storage)
	old := d.BeginSeason()
	storage.Quota = storage.Used()
	d.Review(d.Finish(d.BeginDaily()))
	elsewhere := world.Open(apptest.Storage{})
	restore(t, elsewhere, backUp(d))
	expectAlike(t, d, elsewhere)
	if !d.Library.AnyUnsaved() {
		t.Error("the page may close without a word")
	}

	storage.Quota += 2000
	d.Library.Delete(old.ID)
	reloaded := world.Open(storage)
	if d.Library.AnyUnsaved() || reloaded.Days.Streak(world.Today()) != 1 || len(reloaded.Results.List()) != 1 || len(reloaded.Results.Drills()) != 3 {
		t.Errorf("after a reload the progress is %.80q", all(reloaded))
	}
}

func TestFiveYearsFitAndResultsOutliveTheirMatches(t *testing.T) {
	world, storage := solotest.NewWorld(t, 1), apptest.NewLimited()
	played := world.Open(storage.Storage).PlayYears(5)
	t.Logf("%d matches take %d%% of the quota", played, 100*storage.Used()/storage.Quota)
	if storage.Used() > storage.Quota*8/10 {
		t.Errorf("%d characters are past the point of the warning", storage.Used())
	}
	d := world.Open(storage)
	for _, entry := range d.Library.List() {
		text, _ := d.Library.Text(entry.ID)
		if m, err := rules.ReadMatch([]byte(text)); err != nil || m.Phase() != match.Over { // as the referee reads it
			t.Fatalf("%s does not open: %v", entry.ID, err)
		}
	}

	clearable, backup, drills := d.Clearable(), d.Library.Backup(), d.Results.Drills()
	apptest.Must(t, d.Library.Rename(clearable[0], "Changed since the backup"))
	if cleared := d.Library.Clear(clearable, backup); cleared != len(clearable)-1 || len(d.Library.List()) > 10 {
		t.Errorf("cleared %d of %d", cleared, len(clearable))
	}
	if d.Days.Streak(world.Today()) != 1826 || len(d.Results.List()) != played || d.Season() == nil || !slices.Equal(d.Results.Drills(), drills) {
		t.Errorf("clearing leaves a streak of %d and %d results", d.Days.Streak(world.Today()), len(d.Results.List()))
	}
}

// The storage was written by release 2, with ids that say what each match was.
func TestRelease2sMatchesGetTheirKindAndOwner(t *testing.T) {
	type facts struct {
		kind  match.Kind
		owner store.Owner
	}
	want := map[string]facts{
		"free":                    {match.KindFree, store.Mine},
		"step2-first":             {match.KindFirst, store.Mine},
		"practice-copy":           {match.KindPractice, store.Mine},
		"daily-2030-03-05-first":  {match.KindDaily, store.Mine},
		"daily-2030-03-05-second": {match.KindPractice, store.Mine},
		"daily-2030-03-06-friend": {match.KindDaily, store.Guest},
		"season-mine-1":           {match.KindEpisode, store.Mine},
		"season-mine-2":           {match.KindEpisode, store.Mine},
		"season-friend-1":         {match.KindEpisode, store.Guest},
		"link":                    {match.KindFree, store.Guest},
	}
	data, err := os.ReadFile("../store/testdata/kept/v2-kinds-storage.json")
	apptest.Must(t, err)
	var storage apptest.Storage
	apptest.Must(t, json.Unmarshal(data, &storage))
	world := solotest.NewWorld(t, 1)
	expectFacts := func(when string, d device) {
		t.Helper()
		for id, want := range want {
			item, m := d.Library.Item(id), d.Load(id)
			if got := (facts{item.Kind, item.Owner}); got != want || m.Kind != want.kind || item.Damage != nil {
				t.Errorf("%s, %s is %v and opens as %q, want %v", when, id, got, m.Kind, want)
			}
		}
		if d.Season().ID != "season-mine-2" || d.Load("step2-first").Rung != 2 || d.Days.Streak("2030-03-06") != 1 {
			t.Errorf("%s, the progress is %.80q", when, all(d))
		}
		if drills := d.Results.Drills(); len(drills) != 1 || drills[0].Match != "free" {
			t.Errorf("%s, the drills are %v", when, drills)
		}
	}
	d, elsewhere := world.Open(storage), world.Open(apptest.Storage{})
	expectFacts("as stored", d)
	restore(t, elsewhere, backUp(d))
	expectFacts("from a backup", elsewhere)

	before := (&apptest.Limited{Storage: storage}).Used()
	for d.Library.PackNext() {
	}
	if after := (&apptest.Limited{Storage: storage}).Used(); after > before/3 {
		t.Errorf("packing leaves %d of %d characters", after, before)
	}
	expectFacts("once packed", world.Open(storage))
	if count := restore(t, d, backUp(elsewhere)); count != (store.Restored{Known: len(want)}) {
		t.Errorf("the loose saves are restored as %+v", count)
	}
}

func TestAnAttemptThatStorageHadNoRoomForIsNotHeldAgainstThePlayer(t *testing.T) {
	world, storage := solotest.NewWorld(t, 1), apptest.NewLimited()
	storage.Quota = 300 // enough for the day's note alone
	d := world.Open(storage)
	begun := d.BeginDaily()
	if d.Days.Day(world.Today()).Match != begun.ID || world.Open(storage).Days.Day(world.Today()).Match != "" {
		t.Errorf("before and after a reload, the days are %v", storage.Storage)
	}
}

func TestClearingKeepsEverySeasonThatGoesOn(t *testing.T) {
	d := solotest.NewWorld(t, 1).Open(apptest.Storage{})
	first := d.Survive(d.BeginSeason())
	second := d.Survive(d.NextEpisode(first))
	d.BeginSeason()
	if got := d.Clearable(); !slices.Equal(got, []string{first.ID}) {
		t.Errorf("%q are clearable, of which %s is needed", got, second.ID)
	}
}

func TestDeletingAnEndedEpisodeGivesNoSecondTry(t *testing.T) {
	d := solotest.NewWorld(t, 1).Open(apptest.Storage{})
	first := d.Survive(d.BeginSeason())
	second := d.NextEpisode(first)
	if !d.GoesOn(first) {
		t.Error("the season is over before its second episode is")
	}
	d.Library.Delete(d.Finish(second).ID)
	if !d.NextIsSpent(d.Season()) || d.GoesOn(d.Season()) {
		t.Error("the second episode can be played again")
	}
}
