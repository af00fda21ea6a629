//go:build !js

package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
)

func fillWith(p *Page, storage apptest.Storage) {
	p.T.Helper()
	texts, err := json.Marshal(storage)
	p.check(nil, err)
	p.Run("void Object.assign(localStorage, " + string(texts) + ")")
}

func openPhoneAt(t *testing.T, moment, fragment string) *Page {
	t.Helper()
	p := New(t, Options{Width: 360, Height: 740})
	p.SetZone("America/New_York")
	p.SetClock(moment)
	p.Go(fragment)
	return p
}

func carryBackup(from, to *Page, report string) {
	from.T.Helper()
	from.Go("#/matches")
	to.Go("#/")
	to.Upload(from.Download("Back up all"))
	to.WaitText(report)
	to.Screenshot("restored")
	to.Click("OK")
}

func TestPlayGoesFromOneBrowserToAnotherAndBack(t *testing.T) {
	const noon = "2030-03-06T17:00:00Z"
	a, b := openPhoneAt(t, noon, "#/season"), openPhoneAt(t, noon, "#/")
	a.Click("Start the season")
	a.Click("Play episode 1")
	a.Go("#/daily")
	a.Click("Play today's match")
	carryBackup(a, b, "Added 2 matches")
	b.Go("#/season")
	b.Click("Play episode 1")
	playSoloOut(b, "Who leaves?")
	b.Click("Who leaves?")
	playClimax(b)
	b.Click("Continue")
	season := b.Texts(".felt")
	b.Go("#/daily")
	b.Click("Continue today's match")
	playSoloOut(b, "See my day")

	carryBackup(b, a, "Brought 2 matches up to date")
	a.WaitText("Done for today. Streak: 1.")
	a.Go("#/matches")
	expectCount(a, ".save", 2)
	a.Go("#/season")
	if here := a.Texts(".felt"); here[0] != season[0] {
		t.Errorf("the season stands at\n%s\nand in the other browser at\n%s", here, season)
	}
	a.Go("#/results")
	expectCount(a, ".form", 2)

	a.Go("#/daily")
	a.Click("Play it again, for practice")
	a.WaitText("Only your first attempt at a day counts")
	a.Audit("daily-practice")
}

func TestAFriendsEpisodeAndLinkAreNotMine(t *testing.T) {
	friend := solotest.NewWorld(t, 1).Open(apptest.Storage{})
	p := Open(t, "#/")
	importMatch(p, friend.Survive(friend.BeginSeason()))
	p.WaitText("adds nothing to your results")
	p.Audit("guest-episode")
	p.Go("#/season")
	p.WaitText("A new season")
	if p.Has("Play episode") {
		t.Errorf("the season offers %q", p.Controls())
	}

	p.Go("#/shared/" + link.Pack(friend.Finish(friend.BeginDaily())))
	p.Click("Save it in this browser")
	p.WaitFor(`location.hash.startsWith("#/replay/") && e2e.find("Viewpoint")?.selectedOptions[0].text === "As the public saw it"`)
	p.WaitText("Whose decisions")

	p.Go("#/matches")
	p.Audit("home-with-guests")
	p.Click("Episode 1 of 6")
	p.Click("It's mine")
	p.Click("Yes, count it")
	p.Click("Who leaves?")
	p.Go("#/")
	p.Click("Continue Your season")
}

func TestTheDailyMatchFollowsTheBrowsersCalendar(t *testing.T) {
	p := openPhoneAt(t, "2030-03-09T22:00:00-05:00", "#/daily")
	p.WaitText("2030-03-09")
	p.SetHidden(true)
	p.SetClock("2030-03-10T09:00:00-04:00")
	p.SetHidden(false)
	p.WaitText("2030-03-10")
	p.SetClock("2030-03-11T00:30:00-04:00")
	p.WaitText("2030-03-11")
	p.Click("Play today's match")
	p.WaitText("Daily match, 2030-03-11")
}

func TestADailyMatchBegunInFullStorageCountsOnceThereIsRoom(t *testing.T) {
	p := Open(t, "#/daily")
	p.Run(fillStorage)
	p.Click("Play today's match")
	p.WaitText(notSaved)
	playSoloOut(p, "See my day")
	p.Run(`localStorage.removeItem("junk")`)
	p.Go("#/")
	p.Reload()
	p.WaitText("Done for today. Streak: 1.")
}

func TestNearlyFullStorageIsClearedOnlyBehindABackup(t *testing.T) {
	world, storage := solotest.NewWorld(t, 1), apptest.Storage{"another site": strings.Repeat("x", 4_300_000)}
	player := world.Open(storage)
	for range 3 {
		world.Now = world.Now.AddDate(0, 0, 1)
		player.Finish(player.BeginDaily())
	}
	p := openPhoneAt(t, "2030-01-04T17:00:00Z", "#/rules")
	fillWith(p, storage)
	p.Go("#/")
	p.WaitText("Storage is 82% full. Move")
	p.Audit("nearly-full")
	const clear = "Back up and clear finished matches"
	p.Run(`{ const real = URL.createObjectURL; URL.createObjectURL = () => { URL.createObjectURL = real; throw new Error("planted fault") } }`)
	p.Click(clear)
	p.WaitText("The file was not saved")
	p.Click("OK")
	if p.Has("Yes, clear them") {
		t.Fatal("a backup that failed is taken for one that was made")
	}

	p.Go("#/matches")
	_, backup := p.Download(clear)
	expectCount(p, ".save", 3)
	p.Audit("clear-finished")
	p.Click("Yes, clear them")
	p.WaitText("Cleared 3 finished matches")
	expectCount(p, ".save", 0)
	p.Go("#/")
	p.WaitText("Streak: 3.")
	if count, err := store.New(apptest.Storage{}).Restore(backup); err != nil || count.Added != 3 {
		t.Errorf("the backup restores %+v, %v", count, err)
	}
}
